import type { JsonObject } from "../../common/json.ts";
import { isOpenNode } from "../../common/objects.ts";
import { parseYaml } from "../../common/yaml.ts";
import { type Placeholder, step, type Table } from "../language/define.ts";
import { expectFields, expectRows, expectThat, fieldAt, fits } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Addresses } from "../objects/addresses.ts";
import { createAll } from "../objects/requests.ts";
import { Session } from "../objects/session.ts";
import { Snapshots } from "../objects/snapshots.ts";

/** Ends at once on TERM, which a process 1 without a handler would ignore. */
const idle = "trap 'exit 0' TERM; sleep 1d & wait";

/** What every pod of the scenario gets in its spec, such as the scenario's own node. */
export class Placement {
  spec: JsonObject = {};
}

/** `web` or `web/proxy`: a pod, and one of its containers. */
export function containerNamed(text: string): { pod: string; container: string } {
  const [pod = "", container = "app"] = text.split("/");
  return { pod, container };
}

export async function podPath(world: World, name: string, subresource?: string): Promise<string> {
  return (await world.state(Addresses).of({ kind: "Pod", name, subresource })).path;
}

export async function readPod(world: World, name: string): Promise<JsonObject> {
  return world.state(Session).must({ method: "GET", path: await podPath(world, name) });
}

/** A pod's spec in short: a container is busybox, is called `app`, and runs its `script` and then idles, unless it says otherwise. */
export function podOf(world: World, name: string, { labels, ...spec }: JsonObject): JsonObject {
  const whole = (list: unknown): unknown =>
    (list as JsonObject[] | undefined)?.map(({ script, ...rest }) => ({
      name: "app",
      image: world.expand("$IMAGE"),
      command: ["sh", "-c", `${script ?? ""}\n${idle}`.trim()],
      ...rest,
    }));
  const containers = { containers: whole(spec.containers ?? [{}]), initContainers: whole(spec.initContainers) };
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name, labels },
    spec: { ...world.state(Placement).spec, ...spec, ...containers },
  };
}

export async function startPod(world: World, name: string, spec: JsonObject): Promise<void> {
  await createAll(world, [podOf(world, name, spec)]);
}

export function awaitReady(world: World, name: string): Promise<void> {
  return world.state(Session).eventually(async () => {
    const pod = await readPod(world, name);
    expectThat(
      String(fieldAt(pod, 'status.conditions[?(@.type=="Ready")].status')) === "True",
      `${name} to be ready`,
      pod.status,
    );
    await world.state(Snapshots).take({ kind: "Pod", name }, pod);
  });
}

function createPod(world: World, name: string, spec = "{}"): Promise<void> {
  return startPod(world, name, parseYaml(spec) as JsonObject);
}

async function runPod(world: World, name: string, spec?: string): Promise<void> {
  await createPod(world, name, spec);
  await awaitReady(world, name);
}

async function expectContainer(world: World, text: string, table: Table): Promise<void> {
  const { pod, container } = containerNamed(text);
  const status = (await readPod(world, pod)).status as Record<string, JsonObject[] | undefined>;
  expectFields(
    [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])].find(
      ({ name }) => name === container,
    ),
    table,
  );
}

step("I start a pod {string}", createPod);
step("(I start )a pod {string} with:", createPod);
step("a ready pod {string}", runPod);
step("a ready pod {string} with:", runPod);
step("the pod {string} is soon ready", awaitReady);
step("the container {string} has:", expectContainer);
step("the container {string} soon has:", (world, name: string, table: Table) =>
  world.state(Session).eventually(() => expectContainer(world, name, table)),
);

step("the pod {string} soon has these conditions:", (world, name: string, table: Table) =>
  world.state(Session).eventually(async () => {
    const conditions = (fieldAt(await readPod(world, name), "status.conditions") ?? []) as JsonObject[];
    expectRows(
      table.hashes().map(({ type }) => conditions.find((each) => each.type === type) ?? { type }),
      table,
    );
  }),
);

// An event's name ends in its time, so a list has one pod's events in order.
step("the pod {string} soon has had these events, among others:", (world, name: string, table: Table) =>
  world.state(Session).eventually(async () => {
    const { collection } = await world.state(Addresses).of({ kind: "Event" });
    const events = (
      await world
        .state(Session)
        .must({ method: "GET", path: `${collection}?fieldSelector=involvedObject.name=${name}` })
    ).items as JsonObject[];
    const awaited = table.hashes();
    for (const event of events) if (awaited[0] && fits(event, awaited[0])) awaited.shift();
    expectThat(
      awaited.length === 0,
      `then an event ${JSON.stringify(awaited[0])}`,
      events.map(({ reason, message }) => `${reason}: ${String(message).slice(0, 70)}`),
    );
  }),
);

step("{placeholder} is the pod {string}'s {string}", (world, { name }: Placeholder, pod: string, path: string) =>
  world.state(Session).eventually(async () => {
    const value = fieldAt(await readPod(world, pod), path);
    expectThat(value, path, value);
    world.define(name, String(value));
  }),
);

export async function openNodes(world: World): Promise<JsonObject[]> {
  const { items } = await world.state(Session).must({ method: "GET", path: "/api/v1/nodes" });
  return (items as JsonObject[]).filter(isOpenNode);
}

step("a node $NODE", async (world) =>
  world.define("NODE", String(fieldAt((await openNodes(world))[0], "metadata.name"))),
);
