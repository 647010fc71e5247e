// The sentences that every noun shares: a noun, when it holds, and one relation to a table or a number.
import { printValue } from "../../common/json-path.ts";
import { Recorder } from "../client/recorder.ts";
import { type Arrangement, expectThat, mismatch } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { listNamed, type Mention, thingNamed } from "../language/nouns.ts";
import { choice, type Placeholder, parameter } from "../language/parameters.ts";
import { fieldAt } from "../language/paths.ts";
import { meets, parseCell } from "../language/relations.ts";
import { fieldTable, itemTable, pairs, type Table, type Takes, wholeItemTable } from "../language/tables.ts";
import { repeatedly, throughout } from "../language/waiting.ts";
import type { World } from "../language/world.ts";
import { judgeFields, judgeRows, shapesAt } from "./judging.ts";
import { Session } from "./session.ts";

export type When = "now" | "soon" | "still";

parameter("when", /(?: (soon|still))?/, (word): When => (word as When | undefined) ?? "now");
parameter("count", /no|one|some|\d+/, (word = "") => ({ no: 0, one: 1, some: "some" })[word] ?? Number(word));
choice<Arrangement>("relation", {
  "are, in order": { isOrdered: true },
  are: { isOrdered: false },
  "include, in order": { isOrdered: true, isPart: true },
  include: { isOrdered: false, isPart: true },
});

/** `soon` waits for a state that lasts three looks. With `still` it must hold now, and for as long as things take to settle. */
export async function checkWhen(world: World, when: When, check: () => Promise<void> | void): Promise<void> {
  if (when === "now") return check();
  const session = world.state(Session);
  const time = await session.time();
  if (when === "soon") return session.eventually(() => repeatedly(time, check));
  return throughout(time, () => world.state(Recorder).answered, check);
}

const tableOfThing: Takes = {
  isExpectation: true,
  checkTable(table, args) {
    const thing = thingNamed(args[0] as Mention);
    const checkFigure = (name: string, cell: string): void => {
      if ("checkName" in thing) thing.checkName(name);
      parseCell(cell);
    };
    ("shape" in thing ? fieldTable : pairs(checkFigure)).checkTable?.(table, args);
  },
};

const tableOfList: Takes = {
  isExpectation: true,
  checkTable(table, args) {
    const mayBeEmpty = listNamed(args[0] as Mention).takesEmptyTable && !(args[2] as Arrangement).isPart;
    (mayBeEmpty ? wholeItemTable : itemTable).checkTable?.(table, args);
  },
};

async function expectThing(world: World, mention: Mention, table: Table): Promise<void> {
  const thing = thingNamed(mention);
  if ("shape" in thing) return judgeFields(world, await thing.read(world, ...mention.args), thing.shape, table);
  const figureOf = await thing.read(world, ...mention.args);
  for (const [name = "", cell = ""] of table.raw()) {
    const figure = await figureOf(name);
    if (!meets(figure, cell)) throw new Error(mismatch(name, cell, figure));
  }
}

async function expectList(world: World, mention: Mention, arrangement: Arrangement, table: Table): Promise<void> {
  const { read, shape } = listNamed(mention);
  const items = await read(world, ...mention.args);
  const own = typeof shape === "function" ? await shape(world, ...mention.args) : shape;
  await judgeRows(world, items, own, table, arrangement);
}

async function valueIn(world: World, mention: Mention, path: string): Promise<unknown> {
  const thing = thingNamed(mention);
  if ("checkName" in thing) {
    thing.checkName(path);
    return (await thing.read(world, ...mention.args))(path);
  }
  const root = await thing.read(world, ...mention.args);
  await shapesAt(world, thing.shape, [root], path);
  return fieldAt(root, path);
}

step("{thing}{when} has:/have:", tableOfThing, (world, mention: Mention, when: When, table: Table) =>
  checkWhen(world, when, () => expectThing(world, mention, table)),
);

step(
  "the {list}{when} {relation}:",
  tableOfList,
  (world, mention: Mention, when: When, arrangement: Arrangement, table: Table) =>
    checkWhen(world, when, () => expectList(world, mention, arrangement, table)),
);

step("there is/are{when} {count} {list}", (world, when: When, count: number | "some", mention: Mention) =>
  checkWhen(world, when, async () => {
    const items = await listNamed(mention).read(world, ...mention.args);
    const names = items.map((item) => fieldAt(item, "name") ?? item);
    expectThat(count === "some" ? items.length > 0 : items.length === count, String(count), names);
  }),
);

step("{placeholder} is the {string} of {thing}", (world, { name }: Placeholder, path: string, mention: Mention) =>
  world.state(Session).eventually(async () => {
    const value = await valueIn(world, mention, path);
    expectThat(meets(value, "(present)") && printValue(value) !== "[]", path, value);
    world.define(name, printValue(value));
  }),
);
