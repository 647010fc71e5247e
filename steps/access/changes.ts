// The `at` and `with` cells of a table of dry runs: a small change somewhere in a larger manifest.
import { isObject, type JsonObject, member } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { Mistake } from "../language/mistakes.ts";
import { type Move, parsePath } from "../language/paths.ts";
import type { Row } from "../language/tables.ts";
import { writtenValue } from "../language/written-yaml.ts";
import { fieldsIn } from "../objects/manifests.ts";

/** `(3 × ab)` stands for `ababab`, so that a row can reach a limit. A `#` in it counts from 1. */
export function spelledOut(text: string): string {
  return text.replace(/\((\d+) × ([^()]+)\)/g, (_, count: string, part: string) =>
    part.includes("#")
      ? Array.from({ length: Number(count) }, (_, index) => part.replaceAll("#", String(index + 1))).join("")
      : part.repeat(Number(count)),
  );
}

/** A map, whose outer braces may be left out, or a list that takes the place of the one at `at`. */
function changeOf({ at, with: cell = "" }: Row): unknown {
  const text = spelledOut(cell);
  if (at && text.startsWith("[")) return writtenValue(text);
  return fieldsIn(text.startsWith("{") || text.includes("\n") ? text : `{${text}}`);
}

function mergedAt(value: unknown, [move, ...rest]: Move[], change: unknown): unknown {
  if (move === undefined) return mergePatch(value, change);
  if (move.to === "member") {
    const holder = isObject(value) ? value : {};
    return { ...holder, [move.name]: mergedAt(member(holder, move.name), rest, change) };
  }
  const items = Array.isArray(value) ? [...value] : [];
  const index = Number(/^\[(\d+)\]$/.exec(move.text)?.[1]);
  if (!(index <= items.length)) throw new Mistake(`${move.text} is neither an item of its list nor the next one`);
  items[index] = mergedAt(items[index], rest, change);
  return items;
}

/** The manifest with the row's change merged in. */
export function changed(manifest: JsonObject, row: Row): JsonObject {
  return mergedAt(manifest, row.at ? parsePath(row.at) : [], changeOf(row)) as JsonObject;
}

/** The row's change as a merge patch, which keeps its nulls. */
export function patchOf(row: Row): unknown {
  if (row.at) throw new Mistake("a patch starts at the root, so it takes no `at`");
  return changeOf(row);
}
