import type { JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { fieldAt } from "../language/paths.ts";
import { columns, filled, free, type Row, type Table, type Takes, wholeNumber } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { writtenValue } from "../language/written-yaml.ts";
import { Addresses } from "../objects/addresses.ts";
import { checkWhen } from "../objects/checks.ts";
import { Components } from "../objects/components.ts";
import { conditionsOf } from "../objects/conditions.ts";
import { createAll, fieldsIn, manifestOf } from "../objects/manifests.ts";
import { Session } from "../objects/session.ts";
import { startPod } from "../pods/building.ts";
import { readPod } from "../pods/pods.ts";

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
  return writtenValue(`{${cell ?? ""}}`) as JsonObject;
}

async function makeNode(world: World, name: string, row: Row): Promise<void> {
  const own = fenceOf(world);
  const spec = mapOf(row.spec);
  const allocatable = { cpu: row.cpu || "4", memory: "16Gi", pods: row.pods || "110" };
  const labels = { "kubernetes.io/hostname": name, "kubernetes.io/os": "linux", ...own.labels, ...mapOf(row.labels) };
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
  const body = manifestOf(world, address, "trial", { spec: { priorityClassName: name } });
  await session.eventually(
    async () => void (await session.must({ method: "POST", path: `${address.collection}?dryRun=All`, body })),
  );
  return name;
}

/** Starts a pod that only the made-up nodes can take. */
async function submit(world: World, name: string, fields: JsonObject): Promise<void> {
  const { labels, taints } = fenceOf(world);
  // A made-up node has no heartbeat, so after 50 s it counts as unreachable.
  const tolerations = [
    { key: "node.kubernetes.io/unreachable", operator: "Exists" },
    ...taints,
    ...((fieldAt(fields, "spec.tolerations") ?? []) as JsonObject[]),
  ];
  await startPod(world, name, mergePatch(fields, { spec: { nodeSelector: labels, tolerations } }) as JsonObject);
}

async function manifestOfRow(world: World, row: Row): Promise<JsonObject> {
  const given = mapOf(row.spec);
  const spec = {
    containers: [{ resources: { requests: row.cpu ? { cpu: row.cpu } : {} }, ...mapOf(row.container) }],
    nodeName: row["already on"] || undefined,
    priorityClassName: row.priority && (await priorityClassFor(world, row.priority, given.preemptionPolicy as string)),
    ...given,
  };
  return { metadata: { labels: mapOf(row.labels) }, spec };
}

async function expectPlacement(world: World, { pod: name = "", node, because }: Row): Promise<void> {
  const pod = await readPod(world, name);
  const scheduled = conditionsOf(pod).find(({ type }) => type === "PodScheduled");
  const found = fieldAt(pod, "spec.nodeName");
  if (node !== "none") return expectThat(found === node, `${name} on ${node}`, found ?? scheduled);
  expectThat(!found && scheduled?.reason === "Unschedulable", `${name} to be Unschedulable`, found ?? scheduled);
  // What follows the first sentence is about preemption, and may repeat reasons.
  const [relevant] = String(scheduled?.message).split(". ");
  expectThat(
    !because || world.wording.says(relevant, because),
    `${name} to find no node because of ${because}`,
    relevant,
  );
}

/** A shared scheduler hears of nodes a little later, and in order. It knows them all once it has bound a pod to the last. */
async function awaitScheduler(world: World, node: string): Promise<void> {
  const tolerations = ["node.kubernetes.io/unschedulable", "dedicated"].map((key) => ({ key, operator: "Exists" }));
  await submit(world, "scout", { spec: { nodeSelector: { "kubernetes.io/hostname": node }, tolerations } });
  let found: unknown;
  await world.state(Session).eventually(async () => {
    const scout = await readPod(world, "scout");
    found = fieldAt(scout, "spec.nodeName");
    expectThat(Boolean(found), "a first pod to be placed on the new node", conditionsOf(scout));
  });
  if (found !== node) throw new Error("the scheduler ignores nodeSelector, which keeps pods to the made-up nodes");
  const { path } = await world.state(Addresses).of({ kind: "Pod", name: "scout" });
  await world.state(Session).must({ method: "DELETE", path: `${path}?gracePeriodSeconds=0` });
}

const nodeTable: Takes = {
  ...columns({
    name: [/^\$[A-Z][A-Z0-9_]*$/, "a new placeholder, such as $NODE"],
    "cpu?": free,
    "pods?": free,
    "labels?": free,
    "spec?": free,
    "status?": free,
  }),
  ownPlaceholders: (table) => (table as Table).hashes().map(({ name = "" }) => name.slice(1)),
};

step("these made-up nodes( join):", nodeTable, async (world, table: Table) => {
  let name = "";
  for (const row of table.hashes()) {
    const [, placeholder] = /^\$([A-Z]\w*)$/.exec(row.name ?? "") ?? [];
    if (placeholder === undefined) throw new Mistake(`the node ${row.name} is there already`);
    name = world.expand(`$ID-${placeholder.toLowerCase().replaceAll("_", "-")}`);
    world.define(placeholder, name);
    await makeNode(world, name, row);
  }
  if (!world.state(Components).configured) await awaitScheduler(world, name);
});

step("{int} made-up nodes", async (world, count: number) => {
  for (let number = 1; number <= count; number++) await makeNode(world, world.expand(`$ID-${number}`), {});
});

const podTable = columns({
  name: filled,
  "cpu?": free,
  "priority?": wholeNumber,
  "already on?": free,
  "labels?": free,
  "container?": free,
  "spec?": free,
});

step("these pods are submitted:", podTable, async (world, table: Table) => {
  for (const row of table.hashes()) await submit(world, row.name ?? "", await manifestOfRow(world, row));
});

step("Pod {string} is submitted( with:)", (world, name: string, fields?: string) =>
  submit(world, name, fieldsIn(fields)),
);

function placed(world: World, rows: Row[]): Promise<void> {
  return checkWhen(world, "soon", async () => {
    for (const row of rows) await expectPlacement(world, row);
  });
}

const placementTable = columns({ pod: filled, node: filled, "because?": free });

step("the pods are soon placed like this:", placementTable, (world, table: Table) => {
  // An outline's cause is for those of its examples in which there is no node.
  const idle = table.hashes().find(({ node, because }) => because && node !== "none");
  if (idle && !world.script.current.isOfOutline) throw new Mistake(`${idle.pod} has a node, so "because" says nothing`);
  return placed(world, table.hashes());
});
step("Pod {string} is soon placed on {string}", (world, pod: string, node: string) => placed(world, [{ pod, node }]));
step("Pod {string} soon finds no node, because of {string}", (world, pod: string, because: string) =>
  placed(world, [{ pod, node: "none", because }]),
);
