import type { JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step, type Table } from "../language/define.ts";
import { expectThat, fieldAt } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Addresses, manifestOf } from "../objects/addresses.ts";
import { Components } from "../objects/components.ts";
import { createAll } from "../objects/requests.ts";
import { Session } from "../objects/session.ts";

type Row = Record<string, string>;

const fence = "kube-tck.example/scenario";

class PriorityClasses {
  readonly made = new Set<string>();
}

/** In a cluster that others use, a taint keeps their pods off the scenario's nodes, and a selector keeps its pods on them. */
function fenceOf(world: World): { labels: Row; taints: JsonObject[] } {
  const id = world.expand("$ID");
  return world.state(Components).configured
    ? { labels: {}, taints: [] }
    : { labels: { [fence]: id }, taints: [{ key: fence, value: id, effect: "NoSchedule" }] };
}

function mapOf(cell: string | undefined): JsonObject {
  return parseYaml(`{${cell ?? ""}}`) as JsonObject;
}

async function makeNode(world: World, name: string, row: Row): Promise<void> {
  const own = fenceOf(world);
  const spec = mapOf(row.spec);
  const allocatable = { cpu: row.cpu || "4", memory: "16Gi", pods: row.pods || "110" };
  const labels = { "kubernetes.io/hostname": name, ...own.labels, ...mapOf(row.labels) };
  const status = {
    capacity: allocatable,
    allocatable,
    conditions: [{ type: "Ready", status: "True" }],
    ...mapOf(row.status),
  };
  const taints = [...own.taints, ...((spec.taints ?? []) as JsonObject[])];
  await createAll(world, [{ kind: "Node", metadata: { name, labels }, spec: { ...spec, taints }, status }]);
  // Admission has marked the new node as not ready.
  await world.state(Session).must({
    method: "PATCH",
    path: `/api/v1/nodes/${name}`,
    body: { spec: { taints } },
    contentType: "application/merge-patch+json",
  });
}

export async function priorityClassFor(world: World, value: string, preemptionPolicy?: string): Promise<string> {
  const { made } = world.state(PriorityClasses);
  const name = world.expand(`$ID-${value}${preemptionPolicy ? "-patient" : ""}`);
  if (made.has(name)) return name;
  made.add(name);
  await createAll(world, [{ kind: "PriorityClass", metadata: { name }, value: Number(value), preemptionPolicy }]);
  const session = world.state(Session);
  const address = await world.state(Addresses).of({ kind: "Pod" });
  const body = manifestOf(address, "trial", `spec: {priorityClassName: ${name}}`);
  await session.eventually(
    async () => void (await session.must({ method: "POST", path: `${address.collection}?dryRun=All`, body })),
  );
  return name;
}

async function submit(world: World, row: Row, manifest: unknown = {}): Promise<void> {
  const own = fenceOf(world);
  const given = mapOf(row.spec);
  const container = {
    name: "app",
    image: "busybox:1.35",
    resources: { requests: row.cpu ? { cpu: row.cpu } : {} },
    ...mapOf(row.container),
  };
  const spec = {
    containers: [container],
    nodeName: row["already on"] || undefined,
    priorityClassName: row.priority && (await priorityClassFor(world, row.priority, given.preemptionPolicy as string)),
    ...given,
  };
  const pod = mergePatch({ kind: "Pod", metadata: { name: row.name, labels: mapOf(row.labels) }, spec }, manifest);
  // A made-up node has no heartbeat, so after 50 s it counts as unreachable.
  const tolerations = [
    { key: "node.kubernetes.io/unreachable", operator: "Exists" },
    ...own.taints,
    ...((fieldAt(pod, "spec.tolerations") ?? []) as JsonObject[]),
  ];
  await createAll(world, [mergePatch(pod, { spec: { nodeSelector: own.labels, tolerations } })]);
}

async function expectPlacement(world: World, { pod: name, node, because = "" }: Row): Promise<void> {
  const pod = await world
    .state(Session)
    .must({ method: "GET", path: (await world.state(Addresses).of({ kind: "Pod", name })).path });
  const [message] = fieldAt(pod, 'status.conditions[?(@.type=="PodScheduled")].message') as (string | undefined)[];
  const found = fieldAt(pod, "spec.nodeName");
  // What follows the first sentence is about preemption, and may repeat reasons.
  const relevant = message?.split(". ")[0];
  const holds = node === "none" ? !found && relevant?.includes(because) : found === node;
  expectThat(
    holds,
    node === "none" ? `${name} to be unschedulable: ${because}` : `${name} on ${node}`,
    found ?? message,
  );
}

/** A shared scheduler hears of nodes a little later, and in order. It knows them all once it has bound a pod to the last. */
async function awaitScheduler(world: World, node: string): Promise<void> {
  const spec = `nodeSelector: {kubernetes.io/hostname: ${node}}, tolerations: [{key: node.kubernetes.io/unschedulable, operator: Exists}, {key: dedicated, operator: Exists}]`;
  await submit(world, { name: "scout", spec });
  await world.state(Session).eventually(() => expectPlacement(world, { pod: "scout", node }));
  const { path } = await world.state(Addresses).of({ kind: "Pod", name: "scout" });
  await world.state(Session).must({ method: "DELETE", path: `${path}?gracePeriodSeconds=0` });
}

step("these made-up nodes( join):", async (world, table: Table) => {
  let name = "";
  for (const row of table.hashes()) {
    const [, placeholder] = /^\$([A-Z]\w*)$/.exec(row.name ?? "") ?? [];
    if (placeholder === undefined) throw new Error("a made-up node's name is a new placeholder, such as $NODE");
    name = world.expand(`$ID-${placeholder.toLowerCase().replaceAll("_", "-")}`);
    world.define(placeholder, name);
    await makeNode(world, name, row);
  }
  if (!world.state(Components).configured) await awaitScheduler(world, name);
});

step("{int} made-up nodes", async (world, count: number) => {
  for (let number = 1; number <= count; number++) await makeNode(world, world.expand(`$ID-${number}`), {});
});

step("these pods are submitted:", async (world, table: Table) => {
  for (const row of table.hashes()) await submit(world, row);
});

step("the pod {string} is submitted", (world, name: string) => submit(world, { name }));
step("the pod {string} is submitted with:", (world, name: string, fields: string) =>
  submit(world, { name }, parseYaml(fields)),
);

function placed(world: World, rows: Row[]): Promise<void> {
  return world.state(Session).eventually(async () => {
    for (const row of rows) await expectPlacement(world, row);
  });
}

step("the pods are soon placed like this:", (world, table: Table) => placed(world, table.hashes()));
step("the pod {string} is soon placed on {string}", (world, pod: string, node: string) =>
  placed(world, [{ pod, node }]),
);
step("the pod {string} soon finds no node, because of {string}", (world, pod: string, because: string) =>
  placed(world, [{ pod, node: "none", because }]),
);

// Plays the volume controller.
step(
  "the claims {string} are bound to volumes of the CSI driver {string}",
  async (world, names: string, driver: string) => {
    for (const name of names.split(", ")) {
      const volumeName = world.expand(`$ID-${name}`);
      const accessModes = ["ReadWriteOnce"];
      const size = { storage: "1Gi" };
      await createAll(world, [
        {
          kind: "PersistentVolume",
          metadata: { name: volumeName },
          spec: { accessModes, capacity: size, csi: { driver, volumeHandle: volumeName } },
        },
        {
          kind: "PersistentVolumeClaim",
          metadata: { name, annotations: { "pv.kubernetes.io/bind-completed": "yes" } },
          spec: { accessModes, volumeName, resources: { requests: size } },
        },
      ]);
    }
  },
);
