import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { Wire } from "../../adapters/connection.ts";
import type { ConfiguredCluster, Target } from "../../adapters/target.ts";
import { target as reference } from "../../adapters/targets/reference/index.ts";
import { target as upstream } from "../../adapters/targets/upstream/index.ts";
import { poll } from "../../common/polling.ts";
import type { Node, Pod } from "../../reference-impl/core/api.generated.ts";
import { Random } from "../../reference-impl/core/random.ts";
import { RandomWorkloads } from "../random-workloads.ts";

const rounds = 10;
const nodeCount = 6;
const residents = 8;
const probes = 40;
const pods = "/api/v1/namespaces/default/pods";

/** Rejects each node that reaches it, by name, so that a failure's message also tells which nodes were feasible. */
const extender = createServer(async (request, response) => {
  const { NodeNames } = (await json(request)) as { NodeNames: string[] };
  response.end(
    JSON.stringify({
      NodeNames: [],
      FailedNodes: Object.fromEntries(NodeNames.map((name) => [name, `${name} is feasible`])),
    }),
  );
});

async function verdictsOf(cluster: ConfiguredCluster, seed: number): Promise<string[]> {
  const wire = new Wire(cluster.connection);
  const workloads = new RandomWorkloads(new Random(seed));
  const verdicts: string[] = [];
  const names = Array.from({ length: nodeCount }, (_, index) => `n${index}`);
  await wire
    .json("/api/v1/namespaces/default/serviceaccounts", "POST", { metadata: { name: "default" } })
    .catch(() => {});
  for (const node of names.map((name) => workloads.node(name))) {
    // The update takes off the taint that admission has put on.
    await wire.json(`/api/v1/nodes/${node.metadata.name}`, "PUT", {
      ...(await wire.json<Node>("/api/v1/nodes", "POST", node)),
      spec: node.spec,
    });
  }
  for (let index = 0; index < residents; index++)
    await wire.json(pods, "POST", workloads.pod(`old-${index}`, { nodeName: workloads.pick(...names) }));
  const urlPrefix = `http://127.0.0.1:${(extender.address() as AddressInfo).port}`;
  await cluster.startScheduler({
    configuration: { extenders: [{ urlPrefix, filterVerb: "filter", nodeCacheCapable: true }] },
    flags: [],
  });
  for (let index = 0; index < probes; index++) {
    await wire.json(pods, "POST", workloads.pod(`probe-${index}`));
    const message = await poll(
      30_000,
      async () =>
        (await wire.json<Pod>(`${pods}/probe-${index}`)).status.conditions?.[0]?.message ??
        Promise.reject(new Error("no verdict")),
    );
    verdicts.push(`seed ${seed}, probe-${index}: ${message}`);
    await wire.json(`${pods}/probe-${index}`, "DELETE");
  }
  for (const path of [`${pods}?gracePeriodSeconds=0`, "/api/v1/nodes"]) await wire.json(path, "DELETE");
  wire.close();
  return verdicts;
}

async function transcriptOf<Shared>(target: Target<Shared>): Promise<string[]> {
  const verdicts: string[] = [];
  try {
    const own = await target.open(await target.start({}), { seed: 1 });
    for (let seed = 1; seed <= rounds; seed++) {
      const cluster = (await own.configure?.({ flags: {}, exclusive: true, reusable: true })) as ConfiguredCluster;
      verdicts.push(...(await verdictsOf(cluster, seed).finally(() => cluster.close())));
    }
    await own.close();
    return verdicts;
  } finally {
    await target.stop();
  }
}

/** Gives both schedulers the same random nodes and pods. Resolves with whether they said the same of each pod. */
export async function compareSchedulers(): Promise<boolean> {
  await once(extender.listen(0, "127.0.0.1").unref(), "listening");
  const real = await transcriptOf(upstream);
  const own = await transcriptOf(reference);
  const differences = real.flatMap((line, index) => (line === own[index] ? [] : `- ${line}\n+ ${own[index]}`));
  console.log(
    [`${differences.length === 0 ? "same" : "DIFFERENT"}: scheduler, ${real.length} pods`, ...differences].join("\n"),
  );
  return differences.length === 0;
}
