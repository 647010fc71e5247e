import { messageOf } from "../../common/errors.ts";
import { equal, sortKeys } from "../../common/json.ts";
import { printValue } from "../../common/json-path.ts";
import { Mistake, unknownName } from "./mistakes.ts";
import { writtenValue } from "./written-yaml.ts";

interface Relation {
  /** What may follow the relation's name, and that in words. */
  takes: [RegExp, string];
  holds(value: unknown, operand: string): boolean;
}

/** A cell of a table that checks something. Without a relation, the operand is the value itself. */
interface Cell {
  relation: string | undefined;
  operand: string;
}

/** A cell that looks like data is read as YAML. */
function dataOf(text: string): unknown {
  return /^([[{"'\d-]|true$|false$|null$)/.test(text) ? writtenValue(text) : text;
}

/** A text is also met by the cell as it stands, so that 12 meets "12". */
function equals(value: unknown, operand: string): boolean {
  if (value === operand) return true;
  try {
    return value !== undefined && equal(value, dataOf(operand));
  } catch (error) {
    if (typeof value === "string") return false;
    throw new Mistake(`${operand} is not YAML: ${messageOf(error)}`);
  }
}

function contains(value: unknown, operand: string): boolean {
  if (Array.isArray(value)) return value.some((item) => equals(item, operand));
  return value !== undefined && printValue(value).includes(operand);
}

function isBetween(value: unknown, operand: string): boolean {
  const [least = 0, most = 0] = operand.split(" ").map(Number);
  const number = typeof value === "number" || (typeof value === "string" && value !== "") ? Number(value) : Number.NaN;
  return least <= number && number <= most;
}

function sorted(list: unknown): unknown {
  return Array.isArray(list) ? list.map((item) => JSON.stringify(sortKeys(item))).sort() : list;
}

const nothing: Relation["takes"] = [/^$/, "no value"];
const aValue: Relation["takes"] = [
  /^(?!\((absent|present|not|contains|lacks|between|starts with|in any order)\))./s,
  "a value",
];

const relations: Record<string, Relation> = {
  absent: { takes: nothing, holds: (value) => value === undefined },
  present: { takes: nothing, holds: (value) => value !== undefined && value !== null && value !== "" },
  not: { takes: aValue, holds: (value, operand) => value !== undefined && !equals(value, operand) },
  contains: { takes: aValue, holds: contains },
  lacks: { takes: aValue, holds: (value, operand) => value !== undefined && !contains(value, operand) },
  between: { takes: [/^(-?[\d.e]+|\$\w+) (-?[\d.e]+|\$\w+)$/, "two numbers"], holds: isBetween },
  "starts with": { takes: aValue, holds: (value, operand) => typeof value === "string" && value.startsWith(operand) },
  "in any order": {
    takes: [/^(\[.*\]|\$\w+)$/s, "a list"],
    holds: (value, operand) => equal(sorted(value), sorted(writtenValue(operand))),
  },
};

export function parseCell(text: string): Cell {
  const [, relation, operand = text] = /^\(([a-z -]+)\) ?(.*)$/is.exec(text) ?? [];
  if (relation === undefined) return { relation, operand };
  if (!Object.hasOwn(relations, relation)) throw unknownName("relation", relation, Object.keys(relations));
  const [pattern, wanted] = (relations[relation] as Relation).takes;
  if (!pattern.test(operand)) throw new Mistake(`(${relation}) takes ${wanted}, and the cell is "${text}"`);
  return { relation, operand };
}

/** Whether a value is what a table's cell says: a value, or a relation such as `(absent)` or `(contains) text`. */
export function meets(value: unknown, text: string): boolean {
  const { relation, operand } = parseCell(text);
  return relation === undefined ? equals(value, operand) : (relations[relation] as Relation).holds(value, operand);
}
