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
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { provided } from "../language/mistakes.ts";
import { list } from "../language/nouns.ts";
import { optional } from "../language/parameters.ts";
import { ofKind } from "../language/shapes.ts";
import { anyText } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { Session } from "./session.ts";

type Sharing = Pick<ClusterSetup, "exclusive" | "reusable">;

export class Components {
  readonly files: Record<string, string> = {};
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
  return provided(world.state(Components).configured, "gave the scenario an API server of its own");
}

export async function keysOf(world: World): Promise<ClusterKeys> {
  return offered((await world.state(Session).connect()).cluster.keys, "keys");
}

optional("withFlags", " runs with {string}");

step("the API server's file {string} holds:", anyText, async (world, name: string, content: string) => {
  const { files, configured } = world.state(Components);
  files[name] = `${content}\n`;
  await configured?.writeFile(name, files[name]);
});

step("the API server runs with {string}", (world, flags: string) => use(world, flags.split(" "), {}));
step("an API server that nothing else uses{withFlags}", (world, flags?: string) =>
  use(world, flags?.split(" ") ?? [], { exclusive: true }),
);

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
    const isExpected = world.script.later.some(({ text }) => text.startsWith("it refuses to start"));
    if (!isExpected) throw error;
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
  expectThat(world.wording.says(refusal, text), `a refusal with "${text}"`, refusal ?? "that it started");
});

async function audited(world: World, file: string, mark: string): Promise<unknown[]> {
  const lines = (await configuredOf(world).readFile(file)).split("\n");
  return lines.filter((line) => line.includes(mark)).map((line) => JSON.parse(line));
}

const auditEvent = ofKind("audit.k8s.io/v1", "Event");

list("event(s) in the audit log {string} for the request {string}", auditEvent, audited);
list("event(s) in the audit log {string} for the client {string}", auditEvent, (world, file: string, agent: string) =>
  audited(world, file, `"userAgent":"${agent}`),
);

step("the controller manager starts", (world) => configuredOf(world).start("kube-controller-manager"));
