import { type JsonObject, valueAt } from "../../common/json.ts";
import { Recorder } from "../client/recorder.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { list } from "../language/nouns.ts";
import { fieldAt } from "../language/paths.ts";
import { anyOf, ofKind, record, type Shape } from "../language/shapes.ts";
import { pass, settle } from "../language/waiting.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference, type Using, withQuery } from "./addresses.ts";
import { Session } from "./session.ts";

/** That of the container `app`, before which a cluster may have put a sidecar, or else of the first. */
function imageOf(item: JsonObject): unknown {
  const containers = (fieldAt(item, "spec.containers") ??
    fieldAt(item, "spec.template.spec.containers") ??
    []) as JsonObject[];
  return (containers.find(({ name }) => name === "app") ?? containers[0])?.image;
}

/** Each item also has `name`, `image` and `owner`, to keep tables short. */
export async function objectsOf(world: World, kinds: Reference, using: Using): Promise<JsonObject[]> {
  const { collection } = await world.state(Addresses).of(kinds);
  const { items } = await world.state(Session).must({ method: "GET", path: withQuery(collection, using) });
  return (items as JsonObject[]).map((item) => ({
    ...item,
    name: valueAt(item, ["metadata", "name"]),
    image: imageOf(item),
    owner: fieldAt(item, "metadata.ownerReferences[0]"),
  }));
}

/** What an item has beside its own fields. */
const shortcuts = record("name image", { owner: ofKind("v1", "Pod", "metadata", "ownerReferences") });

export async function shapeOfKinds(world: World, { kind, version }: Reference): Promise<Shape> {
  const type = await world.state(Addresses).typeOf(kind, version);
  return ofKind(type.apiVersion, type.kind);
}

async function shapeOfItems(world: World, kinds: Reference, _: Using): Promise<Shape> {
  return anyOf(await shapeOfKinds(world, kinds), shortcuts);
}

list("{kind}{using}", shapeOfItems, objectsOf);

// An event's name ends in its time, so a list has one object's events in order.
list("event(s) about {object}", ofKind("v1", "Event"), async (world, { kind, name, namespace }: Reference) => {
  const query = `fieldSelector=involvedObject.kind=${kind},involvedObject.name=${name}`;
  const { namespaced } = await world.state(Addresses).typeOf(kind);
  return objectsOf(world, { kind: "Event", namespace: namespaced ? namespace : "" }, { query });
});

step(
  "{placeholder} is the name of one of the {kinds}{using}",
  (world, { name }: { name: string }, kinds: Reference, using: Using) =>
    world.state(Session).eventually(async () => {
      const [first] = await objectsOf(world, kinds, using);
      expectThat(first, "at least one", undefined);
      world.define(name, String(first?.name));
    }),
);

// Plays the scheduler.
step("{object} is bound to Node {string}", async (world, pod: Reference, node: string) => {
  const { path } = await world.state(Addresses).of({ ...pod, subresource: "binding" });
  await world
    .state(Session)
    .must({ method: "POST", path, body: { metadata: { name: pod.name }, target: { kind: "Node", name: node } } });
});

step("things have settled", async (world) =>
  settle(await world.state(Session).time(), () => world.state(Recorder).answered),
);
step("{int} seconds pass", async (world, seconds: number) => pass(await world.state(Session).time(), seconds * 1000));
