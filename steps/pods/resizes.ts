import type { JsonObject } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { expectSame, expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { fieldAt } from "../language/paths.ts";
import { columns, filled, oneOf, type Table, wholeNumber } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { checkWhen, type When } from "../objects/checks.ts";
import { conditionsOf } from "../objects/conditions.ts";
import { Session } from "../objects/session.ts";
import { priorityClassFor } from "../scheduler/placement.ts";
import { startPod } from "./building.ts";
import { awaitReady, containerNamed, openNodes, podPath, readPod } from "./pods.ts";

/** The CPU of one node that was free when the scenario began, in millicores. */
class Room {
  free = 0;
  readonly guaranteed = new Set<string>();

  share(percent: number): string {
    return `${Math.floor((this.free * percent) / 100)}m`;
  }
}

function millicores(text: unknown): number {
  return Number.parseFloat(String(text)) * (String(text).endsWith("m") ? 1 : 1000);
}

async function resize(world: World, target: string, resources: unknown): Promise<void> {
  const { pod, container } = containerNamed(target);
  const isInit = (fieldAt(await readPod(world, pod), "spec.initContainers[*].name") as string[]).includes(container);
  const body = { spec: { [isInit ? "initContainers" : "containers"]: [{ name: container, resources }] } };
  await world.state(Session).act({
    method: "PATCH",
    path: await podPath(world, pod, "resize"),
    body,
    contentType: "application/strategic-merge-patch+json",
  });
}

function resourcesOf(room: Room, name: string, percent: number): JsonObject {
  const size = { cpu: room.share(percent) };
  return room.guaranteed.has(name) ? { requests: size, limits: { ...size, memory: "32Mi" } } : { requests: size };
}

/** The kubelet must have let go of the room before the next scenario counts it. */
async function vacate(world: World, names: string[]): Promise<void> {
  const session = world.state(Session);
  const paths = await Promise.all(names.map((name) => podPath(world, name)));
  for (const path of paths) await session.send({ method: "DELETE", path });
  for (const path of paths)
    await session.eventually(async () =>
      expectThat((await session.send({ method: "GET", path })).status === 404, `${path} to go`, undefined),
    );
}

step("I resize {string} to {string}", (world, target: string, resources: string) =>
  resize(world, target, parseYaml(`{${resources}}`)),
);
step("I resize {string} to {int}% of the room", (world, name: string, percent: number) =>
  resize(world, name, resourcesOf(world.state(Room), name, percent)),
);

const shareTable = columns({
  name: filled,
  share: [/^\d+%?$/, "a percentage"],
  "priority?": wholeNumber,
  "class?": oneOf("Guaranteed", "Burstable"),
});

step("these ready pods share the free CPU of one node:", shareTable, async (world, table: Table) => {
  const room = world.state(Room);
  const [node] = await openNodes(world);
  const rows = table.hashes();
  const nodeName = fieldAt(node, "metadata.name");
  const others = await world
    .state(Session)
    .must({ method: "GET", path: `/api/v1/pods?fieldSelector=spec.nodeName=${nodeName},status.phase=Running` });
  const taken = fieldAt(others, "items[*].status.containerStatuses[*].resources.requests.cpu") as string[];
  room.free = taken.reduce(
    (left, each) => left - millicores(each),
    millicores(fieldAt(node, "status.allocatable.cpu")),
  );
  world.defer(() =>
    vacate(
      world,
      rows.map(({ name = "" }) => name),
    ),
  );
  for (const { name = "", share = "", priority, class: qos } of rows) {
    if (qos === "Guaranteed") room.guaranteed.add(name);
    const priorityClassName = priority && (await priorityClassFor(world, priority));
    const containers = [{ resources: resourcesOf(room, name, Number.parseInt(share, 10)) }];
    await startPod(world, name, { spec: { nodeName, priorityClassName, containers } });
  }
  for (const { name = "" } of rows) await awaitReady(world, name);
});

function sizesIn(pod: JsonObject, path: string): JsonObject {
  const sizes = ((fieldAt(pod, path) ?? []) as JsonObject[]).map(({ name, resources }) => {
    const paths = ["requests.cpu", "requests.memory", "limits.cpu", "limits.memory"];
    return [name, Object.fromEntries(paths.map((each) => [each, fieldAt(resources, each) ?? null]))];
  });
  return Object.fromEntries(sizes);
}

step(
  "Pod {string}{when} runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress",
  (world, name: string, when: When) =>
    checkWhen(world, when, async () => {
      const pod = await readPod(world, name);
      const conditions = conditionsOf(pod).filter(({ type }) => /^PodResize(Pending|InProgress)$/.test(String(type)));
      expectThat(conditions.length === 0, "neither condition", conditions);
      expectSame(sizesIn(pod, "spec.containers"), sizesIn(pod, "status.containerStatuses"));
    }),
);
