// Traffic that expects nothing. It catches no mutant, and can only show that a client would see one.
import { Wire } from "../../adapters/connection.ts";
import type { Cluster, ConfiguredCluster } from "../../adapters/target.ts";
import { messageOf } from "../../common/errors.ts";
import type { JsonObject } from "../../common/json.ts";
import { builtInEntries } from "../../reference-impl/api-server/description.ts";
import { Random } from "../../reference-impl/core/random.ts";
import { caseOf } from "../differential/validation/cases.ts";
import { type Sample, samples, serverFlags } from "../differential/validation/samples.ts";
import { Server } from "../differential/validation/server.ts";
import { RandomWorkloads } from "../random-workloads.ts";
import type { Sightings } from "./sightings.ts";

type Workload = (cluster: ConfiguredCluster, sightings: Sightings) => Promise<void>;

const writesForSample = 60;
const asTable = { accept: "application/json;as=Table;v=v1;g=meta.k8s.io" };

function nameOf({ kind }: Sample, seed: number): string {
  return `writes ${seed} to ${kind}`;
}

function generatedWrites(sample: Sample, seed: number): Workload {
  return async ({ connection }, sightings) => {
    const server = new Server(connection);
    const random = new Random(seed);
    const write = async (door: string, original: JsonObject, count: number): Promise<void> => {
      for (let index = 0; index < count; index++) {
        const sent = caseOf({ index, sample, door, seed: random.below(2 ** 32) }, original);
        sightings.note(`${door} with ${sent.changes.join(", ")}`, await server.judge(sent));
      }
    };
    await server.furnish([sample]);
    await write("create", sample.object, writesForSample / 2);
    if (!sample.isStored) return;
    const stored = await server.store(sample);
    const doors = ["update", ...sample.parts];
    for (const door of doors) await write(door, stored, writesForSample / 2 / doors.length);
    sightings.note("table", await new Wire(connection).read({ path: sample.path, headers: asTable }));
  };
}

function scheduling(seed: number): Workload {
  return async (cluster) => {
    const wire = new Wire(cluster.connection);
    const random = new RandomWorkloads(new Random(seed));
    await wire.json("/api/v1/namespaces/default/serviceaccounts", "POST", { metadata: { name: "default" } });
    for (const node of ["n0", "n1", "n2", "n3", "n4"].map((name) => random.node(name))) {
      // The update takes off the taint that admission has put on.
      const made = await wire.json("/api/v1/nodes", "POST", node);
      await wire.json(`/api/v1/nodes/${node.metadata.name}`, "PUT", { ...made, spec: node.spec });
    }
    await cluster.startScheduler({ configuration: {}, flags: [] });
    for (let index = 0; index < 25; index++) {
      await wire.json("/api/v1/namespaces/default/pods", "POST", random.pod(`pod-${index}`));
      await cluster.time?.idle();
    }
  };
}

/** Discovery, and all that a new cluster holds. */
const inventory: Workload = async (cluster, sightings) => {
  await cluster.start("kube-controller-manager");
  const wire = new Wire(cluster.connection);
  const paths = Object.entries(builtInEntries).flatMap(([version, entries]) => {
    const root = version === "v1" ? "/api/v1" : `/apis/${version}`;
    return [root, ...entries.filter(({ verbs }) => verbs.includes("list")).map(({ name }) => `${root}/${name}`)];
  });
  for (const path of ["/", "/version", "/api", "/apis", "/readyz?verbose", ...paths])
    sightings.note(path, await wire.json(path).catch(messageOf));
};

/** By name, the texts whose words tell what a workload is about. */
export const subjects = new Map<string, string>(
  samples.map((sample, seed) => [nameOf(sample, seed), JSON.stringify(sample.object)]),
);

export const workloads = new Map<string, Workload>([
  ["discovery and lists", inventory],
  ...samples.map((sample, seed) => [nameOf(sample, seed), generatedWrites(sample, seed)] as const),
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((seed) => [`scheduling ${seed}`, scheduling(seed)] as const),
]);

export function configured(cluster: Cluster): Promise<ConfiguredCluster> {
  return (cluster as Required<Cluster>).configure({ flags: { "kube-apiserver": serverFlags }, exclusive: true });
}
