import { createInterface } from "node:readline";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { expectSame, expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { provided } from "../language/mistakes.ts";
import { list } from "../language/nouns.ts";
import { anyOf, ofKind, record, type Shape } from "../language/shapes.ts";
import { itemTable, type Table, wholeItemTable } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { Transcript } from "../recording/transcript.ts";
import { Addresses, type Reference, type Using, withQuery } from "./addresses.ts";
import { shapeOfKinds } from "./collections.ts";
import { judgeRows } from "./judging.ts";
import { withoutSecretData } from "./secret-data.ts";
import { Session } from "./session.ts";

/** The scenario's latest watch. An event's columns are `type`, `name`, and any path into its object. */
class Watch {
  events: JsonObject[] = [];
  hasEnded = false;
  shape: Shape | undefined;
}

/** All of them, in the order in which they were opened. */
class Watches {
  readonly opened: { kinds: Reference; query: string; events: JsonObject[]; shape: Shape }[] = [];
}

function rowOf(line: string): JsonObject {
  try {
    const { type, object } = JSON.parse(line);
    withoutSecretData(object, "");
    return { ...object, type, name: valueAt(object, ["metadata", "name"]) };
  } catch {
    return { type: `not JSON: ${line.slice(0, 80)}` };
  }
}

async function watch(world: World, kinds: Reference, { query }: Using): Promise<void> {
  const { collection } = await world.state(Addresses).of(kinds);
  const stop = new AbortController();
  world.defer(() => stop.abort());
  const path = withQuery(collection, { query: ["watch=true", query].filter(Boolean).join("&") });
  const { stream } = await world.state(Session).stream({ method: "GET", path }, stop.signal);
  const events: JsonObject[] = [];
  world.state(Transcript).noteOutput({ source: "The watch delivered", content: events });
  const shape = anyOf(await shapeOfKinds(world, kinds), ofKind("v1", "Status"), record("type name"));
  world.state(Watches).opened.push({ kinds, query, events, shape });
  const current = Object.assign(world.state(Watch), { events, hasEnded: false, shape });
  stream.on("end", () => {
    current.hasEnded ||= current.events === events;
  });
  createInterface({ input: stream })
    .on("line", (line) => events.push(rowOf(line)))
    .on("error", () => {});
}

async function expectEvents(world: World, table: Table, untilEnd: boolean): Promise<void> {
  const current = world.state(Watch);
  const shape = provided(current.shape, "started a watch");
  const compare = (): Promise<void> => judgeRows(world, [...current.events], shape, table, { isOrdered: true });
  await world.state(Session).eventually(async () => {
    const isDecided = current.hasEnded || (!untilEnd && current.events.length >= table.hashes().length);
    if (!isDecided) await compare();
    expectThat(isDecided, "the watch to end", "that it is still open");
  });
  await compare();
}

step("I watch {kinds}{using}", watch);
step("the watch delivers:", itemTable, (world, table: Table) => expectEvents(world, table, false));
step("the watch ends, having delivered:", wholeItemTable, (world, table: Table) => expectEvents(world, table, true));

step("I open {int} watches of {kinds}", async (world, count: number, kinds: Reference) => {
  for (let opened = 0; opened < count; opened++) await watch(world, kinds, { query: "" });
});

function watchNumbered(world: World, number: number): Watches["opened"][number] {
  return provided(world.state(Watches).opened[number - 1], `opened ${number} watches`);
}

list(
  "event(s) of watch {int}",
  (world, number: number) => watchNumbered(world, number).shape,
  (world, number: number) => [...watchNumbered(world, number).events],
);

step("a watch from each event of watch {int} delivers the events after that one", async (world, number: number) => {
  const { kinds, query, events } = watchNumbered(world, number);
  const selectors = query.split("&").filter((pair) => pair.includes("Selector="));
  const versionsOf = (some: JsonObject[]): unknown[] =>
    some.map((each) => valueAt(each, ["metadata", "resourceVersion"]));
  const versions = versionsOf(events);
  expectThat(versions.length > 1, "several events", versions);
  for (const [index, version] of versions.slice(0, -1).entries()) {
    await watch(world, kinds, { query: [...selectors, `resourceVersion=${version}`].join("&") });
    await world
      .state(Session)
      .eventually(() => expectSame(versions.slice(index + 1), versionsOf(world.state(Watch).events)));
  }
});
