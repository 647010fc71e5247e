import { createInterface } from "node:readline";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { step, type Table } from "../language/define.ts";
import { expectRows, expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference, type Using, withQuery } from "./addresses.ts";
import { withoutSecretData } from "./secret-data.ts";
import { Session } from "./session.ts";

/** The scenario's latest watch. An event's columns are `type`, `name`, and any path into its object. */
class Watch {
  events: JsonObject[] = [];
  hasEnded = false;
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
  const current = Object.assign(world.state(Watch), { events, hasEnded: false });
  stream.on("end", () => {
    current.hasEnded ||= current.events === events;
  });
  createInterface({ input: stream })
    .on("line", (line) => events.push(rowOf(line)))
    .on("error", () => {});
}

async function expectEvents(world: World, table: Table, untilEnd: boolean): Promise<void> {
  const current = world.state(Watch);
  let isDecided = false;
  await world.state(Session).eventually(() => {
    isDecided = current.hasEnded || (!untilEnd && current.events.length >= table.hashes().length);
    if (!isDecided) expectRows(current.events, table);
    expectThat(isDecided, "the watch to end", "that it is still open");
  });
  expectRows(current.events, table);
}

step("I watch {kinds}{using}", watch);
step("the watch delivers:", (world, table: Table) => expectEvents(world, table, false));
step("the watch ends, having delivered:", (world, table: Table) => expectEvents(world, table, true));

step("I open {int} watches of {kinds}", async (world, count: number, kinds: Reference) => {
  for (let opened = 0; opened < count; opened++) await watch(world, kinds, { query: "" });
});
