import { equal, isObject, type JsonObject, member, sortKeys } from "../../../common/json.ts";
import { FieldSet } from "../../core/field-set.ts";
import { goJson } from "../../core/go-text.ts";
import { Shape } from "../../core/shape.ts";

/** The step that names an item of a keyed list or a set. A key that is left out counts as its default. */
export function stepOf(item: unknown, list: Shape): string {
  const keys = list.listKeys ?? [];
  if (keys.length === 0 || !isObject(item)) return `v:${goJson(sortKeys(item))}`;
  const values = keys.toSorted().map((key) => [key, member(item, key) ?? list.item.field(key)?.schema.default]);
  return `k:${goJson(Object.fromEntries(values))}`;
}

/** Items that share a key cannot be told apart, so they stand together as one list, which is owned as a whole. */
export function itemsByStep(items: unknown[], list: Shape): Map<string, unknown> {
  const found = new Map<string, unknown>();
  for (const item of items) {
    const step = stepOf(item, list);
    found.set(step, found.has(step) ? [found.get(step), item].flat() : item);
  }
  return found;
}

/** The parts of a value that can have owners of their own, by step, or `undefined` if it is owned as a whole. */
function partsOf(value: unknown, shape: Shape): Map<string, unknown> | undefined {
  if (Array.isArray(value)) {
    return shape.listKeys === undefined ? undefined : itemsByStep(value, shape);
  }
  if (!isObject(value) || shape.isAtomicMap) return undefined;
  const parts = new Map<string, unknown>();
  for (const key in value) if (value[key] !== undefined) parts.set(`f:${key}`, value[key]);
  return parts;
}

function shapeAt(shape: Shape, step: string): Shape {
  return step[0] === "f" ? (shape.field(step.slice(2)) ?? Shape.free) : shape.item;
}

function isDeclaredField(shape: Shape, step: string): boolean {
  return step[0] === "f" && shape.declares(step.slice(2));
}

/** The fields that a manifest speaks of: its leaves, its list items and its map entries. */
export function fieldsOf(value: unknown, shape: Shape): FieldSet {
  const parts = partsOf(value, shape);
  if (parts === undefined) return FieldSet.leaf;
  const children = Array.from(parts, ([step, part]): [string, FieldSet] => {
    const fields = fieldsOf(part, shapeAt(shape, step));
    const named = !isDeclaredField(shape, step) || (isObject(part) && Object.keys(part).length === 0);
    return [step, named && !fields.isMember ? new FieldSet(true, fields.children) : fields];
  });
  return new FieldSet(false, children);
}

/** The set, with every declared field that leads to one of its members. */
export function withParents(set: FieldSet, shape: Shape, isMember = set.isMember): FieldSet {
  if (set.children.size === 0) return set;
  return new FieldSet(
    isMember,
    Array.from(set.children, ([step, child]) => [
      step,
      withParents(child, shapeAt(shape, step), child.isMember || isDeclaredField(shape, step)),
    ]),
  );
}

/** Where a schema has turned atomic since the set was recorded, its owner comes to own the whole value. */
export function fitToShape(set: FieldSet, shape: Shape): FieldSet {
  if (set.children.size === 0) return set;
  if (shape.isAtomicMap || (shape.schema.type === "array" && shape.listKeys === undefined)) return FieldSet.leaf;
  return new FieldSet(
    set.isMember,
    Array.from(set.children, ([step, child]) => [step, fitToShape(child, shapeAt(shape, step))]),
  );
}

export interface Difference {
  /** Added or modified. */
  changed: FieldSet;
  removed: FieldSet;
}

const same: Difference = { changed: FieldSet.empty, removed: FieldSet.empty };

/** What a write did to each path. `undefined` stands for a value that is absent. */
export function difference(before: unknown, after: unknown, shape: Shape): Difference {
  if (before === after) return same;
  const old = partsOf(before, shape);
  const now = partsOf(after, shape);
  const changed: [string, FieldSet][] = [];
  const removed: [string, FieldSet][] = [];
  const visit = (step: string): void => {
    const inner = difference(old?.get(step), now?.get(step), shapeAt(shape, step));
    changed.push([step, inner.changed]);
    removed.push([step, inner.removed]);
  };
  for (const step of now?.keys() ?? []) visit(step);
  for (const step of old?.keys() ?? []) if (!now?.has(step)) visit(step);
  const isLeaf =
    changed.length === 0 || (now === undefined && after !== null) || (old === undefined && before !== null);
  const modified = after !== undefined && (before === undefined || (isLeaf && !equal(before, after)));
  return { changed: new FieldSet(modified, changed), removed: new FieldSet(after === undefined, removed) };
}

/** The value without the set's members. A map or list that this empties becomes `null`. */
export function without(value: unknown, set: FieldSet, shape: Shape): unknown {
  const parts = set.children.size === 0 ? undefined : partsOf(value, shape);
  if (parts === undefined || parts.size === 0) return value;
  const entries = Array.isArray(value) ? value.map((item) => [stepOf(item, shape), item] as const) : [...parts];
  const kept = entries
    .filter(([step]) => !set.child(step).isMember)
    .map(([step, part]) => [step.slice(2), without(part, set.child(step), shapeAt(shape, step))] as const);
  if (kept.length === 0) return null;
  return Array.isArray(value) ? kept.map(([, part]) => part) : (Object.fromEntries(kept) as JsonObject);
}
