import { isObject, type JsonObject, member, setMember } from "../../../common/json.ts";
import { type FieldSet, showStep } from "../../core/field-set.ts";
import { plain } from "../../core/go-text.ts";
import { Shape } from "../../core/shape.ts";
import { fieldsOf, itemsByStep, stepOf, without, withParents } from "./fields.ts";

/** Applied items come in the applied order. Each other item stays behind the applied ones that preceded it. */
function mergeItems(live: unknown[], applied: unknown[], shape: Shape): unknown[] {
  const liveSteps = live.map((item) => stepOf(item, shape));
  const liveItems = itemsByStep(live, shape);
  const appliedItems = new Map(applied.map((item) => [stepOf(item, shape), item]));
  const shared = [...appliedItems.keys()].filter((step) => liveItems.has(step));
  const result: unknown[] = [];
  let nextLive = 0;
  let nextShared = 0;
  const takeOthersUpTo = (awaited: string | undefined): void => {
    for (; nextLive < live.length && liveSteps[nextLive] !== awaited; nextLive++) {
      if (!appliedItems.has(liveSteps[nextLive] as string)) result.push(live[nextLive]);
    }
  };
  for (const [step, item] of appliedItems) {
    takeOthersUpTo(shared[nextShared]);
    result.push(merge(liveItems.get(step), item, shape.item));
    if (step === shared[nextShared]) nextShared++;
  }
  takeOthersUpTo(undefined);
  return result;
}

/** Lays a manifest over the live value, removing nothing. The result shares parts with both. */
export function merge(live: unknown, applied: unknown, shape: Shape): unknown {
  if (Array.isArray(live) && shape.listKeys !== undefined && live.length > 0) {
    return applied === null ? live : Array.isArray(applied) ? mergeItems(live, applied, shape) : applied;
  }
  if (!isObject(live) || shape.isAtomicMap) return applied;
  if (!isObject(applied)) return applied === null && Object.keys(live).length > 0 ? live : applied;
  const result: JsonObject = { ...live };
  for (const [key, value] of Object.entries(applied)) {
    setMember(result, key, merge(member(live, key), value, shape.field(key) ?? Shape.free));
  }
  return result;
}

/** Removes what a manager applied last time, unless somebody, the manager included, still owns it. */
export function prune(merged: unknown, lastApplied: FieldSet, owned: FieldSet, shape: Shape): unknown {
  const last = withParents(lastApplied, shape);
  const kept = withParents(owned, shape);
  if (last.minus(kept).isEmpty) return merged;
  const present = (value: unknown): FieldSet => withParents(fieldsOf(value, shape), shape);
  const all = present(merged);
  const unowned = all.minus(present(without(merged, last, shape)).union(kept));
  // Fields that nobody ever owned, such as defaults, go only with the item or struct around them.
  return without(merged, all.minus(present(without(merged, unowned, shape))).intersection(last), shape);
}

const scalarNames: Record<string, string> = {
  string: "string",
  boolean: "boolean",
  integer: "number",
  number: "number",
};

function unexpected(value: unknown, shape: Shape): string | undefined {
  const { type, oneOf, format } = shape.schema;
  const boxed = `&value.valueUnstructured{Value:${JSON.stringify(value)}}`;
  if (type === "object") return isObject(value) ? undefined : `expected map, got &{${plain(value)}}`;
  if (type === "array") return Array.isArray(value) ? undefined : `expected list, got &{${plain(value)}}`;
  if (type === undefined || oneOf !== undefined || format === "date-time") return undefined;
  if (typeof value === scalarNames[type]) return undefined;
  if (type === "string") return `expected string, got ${boxed}`;
  if (type === "boolean") return `expected boolean, got &{${plain(value)}}`;
  return `expected numeric (int or float), got ${typeof value === "boolean" ? "bool" : typeof value}`;
}

function itemProblems(items: unknown[], shape: Shape, path: string): string[] {
  const keys = shape.listKeys;
  const seen = new Set<string>();
  return items.flatMap((item, index) => {
    if (keys === undefined) return manifestProblems(item, shape.item, `${path}[${index}]`);
    const problem = (text: string): string[] => [`${path}: element ${index}: associative list ${text}`];
    if (keys.length > 0 && !isObject(item)) {
      return problem(`with keys may not have ${item === null ? "a null element" : "non-map elements"}`);
    }
    const step = stepOf(item, shape);
    if (step === "k:{}") {
      const listed = keys.map((key) => JSON.stringify(key)).join(" ");
      return problem(
        `with keys has an element that omits all key fields [${listed}] (and doesn't have default values for any key fields)`,
      );
    }
    const repeated = seen.has(step) ? [`${path}: duplicate entries for key ${showStep(step)}`] : [];
    seen.add(step);
    return [...repeated, ...manifestProblems(item, shape.item, path + showStep(step))];
  });
}

/** Why a manifest cannot be merged by its schema: wrong types, undeclared fields, and list items without a name. */
export function manifestProblems(value: unknown, shape: Shape, path = ""): string[] {
  if (value === null || shape === Shape.free) return [];
  const mismatch = unexpected(value, shape);
  if (mismatch !== undefined) return [`${path}: ${mismatch}`];
  if (Array.isArray(value)) return itemProblems(value, shape, path);
  const problems: string[] = [];
  for (const [key, item] of isObject(value) ? Object.entries(value) : []) {
    const field = shape.field(key);
    if (field === undefined) return [...problems, `${path}.${key}: field not declared in schema`];
    problems.push(...manifestProblems(item, field, `${path}.${key}`));
  }
  return problems;
}
