import { isObject } from "../../common/json.ts";
import { type Arrangement, compareFields, compareRows, type Judge } from "../language/comparing.ts";
import { namesAlong, parsePath } from "../language/paths.ts";
import { meets, parseCell } from "../language/relations.ts";
import { dataIn } from "../language/script.ts";
import { anything, follow, itemsOf, membersOf, type Shape } from "../language/shapes.ts";
import type { Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { Schemas } from "./schemas.ts";
import { gapMistake } from "./sent-fields.ts";

/** The shapes at the end of a path. One that the schema lacks is a mistake, unless the scenario sent that field. */
export async function shapesAt(world: World, shape: Shape, roots: readonly unknown[], path: string): Promise<Shape[]> {
  const moves = parsePath(path);
  const found = await world.state(Schemas).consult(
    (shapeOf) => follow([shape], roots, moves, shapeOf),
    (result) => !Array.isArray(result),
  );
  if (Array.isArray(found)) return found;
  // Nearly every kind has these two, so it is worth saying that one has not.
  if (path === "spec" || path === "status") return [anything];
  if (world.script.hasWritten(namesAlong(moves))) return [anything];
  throw gapMistake(found);
}

/** The value, with each message in it worded as the wanted one is, wherever the profile allows that. */
function reworded(world: World, value: unknown, wanted: unknown, shapes: Shape[]): unknown {
  if (typeof wanted === "string" && shapes.some(({ isProse }) => isProse))
    return world.wording.meets(value, wanted) ? wanted : value;
  if (Array.isArray(value) && Array.isArray(wanted))
    return value.map((item, index) => reworded(world, item, wanted[index], itemsOf(shapes)));
  if (!isObject(value) || !isObject(wanted)) return value;
  const members = Object.entries(value).map(([name, item]) => [
    name,
    reworded(world, item, wanted[name], membersOf(shapes, name)),
  ]);
  return Object.fromEntries(members);
}

async function judgeOf(world: World, shape: Shape, roots: readonly unknown[], paths: string[]): Promise<Judge> {
  const ends = new Map<string, Shape[]>();
  for (const path of paths) ends.set(path, await shapesAt(world, shape, roots, path));
  return (value, cell, path) => {
    const shapes = ends.get(path) ?? [];
    if (shapes.some(({ isProse }) => isProse)) return world.wording.meets(value, cell);
    if (meets(value, cell)) return true;
    const isStructure = parseCell(cell).relation === undefined && /^[[{]/.test(cell);
    return isStructure && meets(reworded(world, value, dataIn(cell)[0], shapes), cell);
  };
}

/** Checks a table of paths and values against something of this shape. */
export async function judgeFields(world: World, root: unknown, shape: Shape, table: Table): Promise<void> {
  const paths = table.raw().map(([path = ""]) => path);
  compareFields(root, table, await judgeOf(world, shape, [root], paths));
}

/** Checks a table with a row for each item of this shape. */
export async function judgeRows(
  world: World,
  items: readonly unknown[],
  shape: Shape,
  table: Table,
  arrangement: Arrangement,
): Promise<void> {
  // An item that is still to come may be of another kind than those that are there.
  const roots = items.length < table.hashes().length ? [] : items;
  compareRows(items, table, arrangement, await judgeOf(world, shape, roots, table.raw()[0] ?? []));
}
