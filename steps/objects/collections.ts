import { type JsonObject, valueAt } from "../../common/json.ts";
import { Recorder } from "../client/recorder.ts";
import { parameter, step, type Table } from "../language/define.ts";
import { expectRows, expectThat, fieldAt } from "../language/expectations.ts";
import { pass, settle } from "../language/waiting.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference, type Using, withQuery } from "./addresses.ts";
import type { Soon } from "./responses.ts";
import { Session } from "./session.ts";

const podStates: Record<string, JsonObject> = {
  "become ready": { phase: "Running", conditions: [{ type: "Ready", status: "True" }] },
  succeed: { phase: "Succeeded" },
  fail: { phase: "Failed" },
};

parameter("podChange", /becomes? ready|succeeds?|fails?/, (change = "") => change.replace(/s\b/, ""));

/** Each item also has `name`, `image` and `owner`, to keep tables short. */
async function itemsOf(world: World, kinds: Reference, using: Using): Promise<JsonObject[]> {
  const { collection } = await world.state(Addresses).of(kinds);
  const { items } = await world.state(Session).must({ method: "GET", path: withQuery(collection, using) });
  return (items as JsonObject[]).map((item) => ({
    ...item,
    name: valueAt(item, ["metadata", "name"]),
    image: fieldAt(item, "spec.containers[0].image") ?? fieldAt(item, "spec.template.spec.containers[0].image"),
    owner: fieldAt(item, "metadata.ownerReferences[0]"),
  }));
}

function expectCount(world: World, { isSoon }: Soon, count: number, kinds: Reference, using: Using): Promise<void> {
  const check = async (): Promise<void> => {
    const names = (await itemsOf(world, kinds, using)).map(({ name }) => name);
    expectThat(names.length === count, String(count), names);
  };
  return isSoon ? world.state(Session).eventually(check) : check();
}

step("there are{soon} {int} {kinds}{using}", expectCount);
step("there are{soon} no {kinds}{using}", (world, soon: Soon, kinds: Reference, using: Using) =>
  expectCount(world, soon, 0, kinds, using),
);
step("there is{soon} one {word}{using}", (world, soon: Soon, kind: string, using: Using) =>
  expectCount(world, soon, 1, { kind }, using),
);

step("the {kinds}{using} soon are:", (world, kinds: Reference, using: Using, table: Table) =>
  world.state(Session).eventually(async () => expectRows(await itemsOf(world, kinds, using), table, false)),
);

step(
  "{placeholder} is the name of one of the {kinds}{using}",
  (world, { name }: { name: string }, kinds: Reference, using: Using) =>
    world.state(Session).eventually(async () => {
      const [first] = await itemsOf(world, kinds, using);
      expectThat(first, "at least one", undefined);
      world.define(name, String(first?.name));
    }),
);

// Plays the kubelet, for pods that no scheduler takes.
step("{int} Pod(s) of the image {string} {podChange}", async (world, count: number, image: string, change: string) => {
  const session = world.state(Session);
  let waiting: JsonObject[] = [];
  await session.eventually(async () => {
    const pending = await itemsOf(world, { kind: "Pod" }, { query: "fieldSelector=status.phase=Pending" });
    waiting = pending.filter((pod) => pod.image === image && !valueAt(pod, ["metadata", "deletionTimestamp"]));
    expectThat(waiting.length >= count, `${count} pending`, waiting.length);
  });
  for (const { name } of waiting.slice(0, count)) {
    const { path } = await world.state(Addresses).of({ kind: "Pod", name: String(name), subresource: "status" });
    await session.must({
      method: "PATCH",
      path,
      body: { status: podStates[change] },
      contentType: "application/merge-patch+json",
    });
  }
});

// Plays the scheduler.
step("{object} is bound to Node {string}", async (world, pod: Reference, node: string) => {
  const { path } = await world.state(Addresses).of({ ...pod, subresource: "binding" });
  await world
    .state(Session)
    .must({ method: "POST", path, body: { metadata: { name: pod.name }, target: { name: node } } });
});

step("things have settled", async (world) =>
  settle(await world.state(Session).time(), () => world.state(Recorder).answered),
);
step("{int} seconds pass", async (world, seconds: number) => pass(await world.state(Session).time(), seconds * 1000));
