import {
  type Cluster,
  type ClusterKeys,
  type ClusterSetup,
  ComponentRefused,
  type ConfiguredCluster,
  type TargetCapability,
  targetCapabilities,
} from "../../adapters/target.ts";
import { Unsupported } from "../../common/errors.ts";
import { step, type Table } from "../language/define.ts";
import { expectFields, expectRows, expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Session } from "./session.ts";

type Sharing = Pick<ClusterSetup, "exclusive" | "reusable">;

export class Components {
  readonly files: Record<string, string> = {};
  readonly metrics = new Map<string, number>();
  configured: ConfiguredCluster | undefined;
  refusal: string | undefined;
}

export function offered<T>(feature: T | undefined, capability: TargetCapability): T {
  if (feature === undefined)
    throw new Unsupported(capability, `the target lacks ${capability}: ${targetCapabilities[capability]}`);
  return feature;
}

async function configure(world: World, flags: string[], sharing: Sharing): Promise<ConfiguredCluster> {
  const own: Cluster = await world.stage.open();
  world.defer(() => own.close());
  const { files } = world.state(Components);
  return offered(
    own.configure?.bind(own),
    "component-flags",
  )({ flags: { "kube-apiserver": flags }, files, ...sharing });
}

async function use(world: World, flags: string[], sharing: Sharing): Promise<void> {
  const configured = await configure(world, flags, sharing);
  world.state(Components).configured = configured;
  await world.state(Session).use(Promise.resolve(configured));
}

export function configuredOf(world: World): ConfiguredCluster {
  const { configured } = world.state(Components);
  if (configured === undefined) throw new Error("no earlier step gave the scenario an API server of its own");
  return configured;
}

export async function keysOf(world: World): Promise<ClusterKeys> {
  return offered((await world.state(Session).connect()).cluster.keys, "keys");
}

async function metric(world: World, name: string): Promise<number> {
  const { cluster } = await world.state(Session).connect();
  const lines = (await offered(cluster.metrics?.bind(cluster), "component-metrics")("etcd")).split("\n");
  const line = lines.find((each) => each.startsWith(`${name} `));
  expectThat(line, `the metric ${name}`, undefined);
  return Number(line?.split(" ")[1]);
}

step("the API server's file {string} holds:", async (world, name: string, content: string) => {
  const { files, configured } = world.state(Components);
  files[name] = `${content}\n`;
  await configured?.writeFile(name, files[name]);
});

step("the API server runs with {string}", (world, flags: string) => use(world, flags.split(" "), {}));
step("an API server that nothing else uses runs with {string}", (world, flags: string) =>
  use(world, flags.split(" "), { exclusive: true }),
);
step("an API server that nothing else uses", (world) => use(world, [], { exclusive: true }));

step("the API server restarts", async (world) => {
  // Connections that are kept open would lead to the server that is gone.
  (await world.state(Session).connect()).channel.wire.hangUp();
  await configuredOf(world).restart("kube-apiserver");
});

step("a cluster of its own, with no nodes and no scheduler", (world) =>
  use(world, [], { exclusive: true, reusable: true }),
);

export async function noteRefusal(world: World, starting: Promise<unknown>): Promise<void> {
  await starting.catch((error) => {
    if (!(error instanceof ComponentRefused)) throw error;
    world.state(Components).refusal = error.message;
  });
}

step("I start an API server with {string}", (world, flags: string) =>
  noteRefusal(
    world,
    configure(world, flags.split(" "), {}).then((cluster) => cluster.close()),
  ),
);

step("it refuses to start, saying {string}", (world, text: string) => {
  const { refusal } = world.state(Components);
  expectThat(refusal?.includes(text), `a refusal with "${text}"`, refusal ?? "that it started");
});

function expectAudited(world: World, file: string, mark: string, table: Table): Promise<void> {
  return world.state(Session).eventually(async () => {
    const lines = (await configuredOf(world).readFile(file)).split("\n").filter((line) => line.includes(mark));
    expectRows(
      lines.map((line) => JSON.parse(line)),
      table,
    );
  });
}

step("the audit log {string} soon holds, for the request {string}:", expectAudited);
step(
  "the audit log {string} soon holds, for the client {string}:",
  (world, file: string, agent: string, table: Table) => expectAudited(world, file, `"userAgent":"${agent}`, table),
);

step("the storage key {string} holds:", async (world, key: string, table: Table) => {
  const { cluster } = await world.state(Session).connect();
  const entries = await offered(cluster.storage?.bind(cluster), "storage")(key);
  const entry = entries.find((each) => each.key === key);
  expectThat(
    entry,
    `the key ${key}`,
    entries.map((each) => each.key),
  );
  const text = Buffer.from(entry?.value ?? []).toString("latin1");
  const format = text.startsWith("k8s\0") ? "protobuf" : text.startsWith("{") ? "JSON" : "unknown";
  // A protobuf value starts with its apiVersion and kind, each after a tag and a length.
  const [apiVersion, kind] = text.slice(8).match(/[\w./]{2,}/g) ?? [];
  const value = format === "JSON" ? JSON.parse(text) : { apiVersion, kind };
  expectFields({ format, revision: entry?.modRevision, value }, table);
});

step("I note etcd's metric {string}", async (world, name: string) => {
  world.state(Components).metrics.set(name, await metric(world, name));
});

step("etcd's metric {string} has not risen", async (world, name: string) => {
  const before = world.state(Components).metrics.get(name) ?? Number.NaN;
  const now = await metric(world, name);
  expectThat(now <= before, `at most ${before}`, now);
});

step("the controller manager starts", (world) => configuredOf(world).start("kube-controller-manager"));
