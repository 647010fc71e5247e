import { isObject, type JsonObject, member, setMember } from "../../../common/json.ts";
import { plain } from "../go-text.ts";
import { Shape } from "../shape.ts";
import { PatchError } from "./patch-error.ts";

export const orderPrefix = "$setElementOrder/";
export const deletionPrefix = "$deleteFromPrimitiveList/";

/** What tells a list's items apart: the merge key's value, or a scalar itself. */
export function identity(item: unknown, key: string | undefined): unknown {
  if (key === undefined || !isObject(item)) return item;
  const value = member(item, key);
  if (value === undefined) throw new PatchError(`map: ${plain(item)} does not contain declared merge key: ${key}`);
  return value;
}

/** A value that the patch adds. There is nothing for its nulls and directives to act on. */
function added(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(added).filter((item) => item !== undefined);
  if (!isObject(value)) return value;
  if ("$patch" in value) return undefined;
  const result: JsonObject = {};
  for (const [key, item] of Object.entries(value)) {
    const kept = item === null ? undefined : added(item);
    if (kept !== undefined) setMember(result, key, kept);
  }
  return result;
}

function positions(items: readonly unknown[], key: string | undefined): Map<unknown, number> {
  const found = new Map<unknown, number>();
  for (const [index, item] of items.entries()) {
    const id = identity(item, key);
    if (!found.has(id)) found.set(id, index);
  }
  return found;
}

/** Puts the items that `order` names in its order. Each other item stays ahead of those it preceded in `live`. */
function arrange(items: unknown[], order: unknown[], live: unknown[], key: string | undefined): unknown[] {
  const wanted = positions(order, key);
  const before = positions(live, key);
  const rank = (item: unknown, among: Map<unknown, number>): number => among.get(identity(item, key)) ?? -1;
  const named = items.filter((item) => rank(item, wanted) >= 0).sort((a, b) => rank(a, wanted) - rank(b, wanted));
  const others = items.filter((item) => rank(item, wanted) < 0);
  const result: unknown[] = [];
  let next = 0;
  for (const item of named) {
    for (; next < others.length; next++) {
      const place = rank(others[next], before);
      if (place < 0 || place >= rank(item, before)) break;
      result.push(others[next]);
    }
    result.push(item);
  }
  return result.concat(others.slice(next));
}

function mergeList(live: unknown[], patch: unknown[], shape: Shape): unknown[] {
  const all = [...live, ...patch];
  if (all.some(Array.isArray)) throw new PatchError("lists of lists are not supported");
  if (!all.some(isObject)) return arrange([...new Set(all)], patch, live, undefined);
  if (!all.every(isObject)) throw new PatchError(`list element types are not identical: ${plain([live, patch])}`);
  const key = shape.mergeKey;
  if (key === undefined) throw new PatchError("cannot merge lists without merge key");
  const deleted = new Set<unknown>();
  const changes: JsonObject[] = [];
  let replaces = false;
  for (const item of patch as JsonObject[]) {
    if (item.$patch === undefined) changes.push(item);
    else if (item.$patch === "delete") deleted.add(identity(item, key));
    else if (item.$patch === "replace") replaces = true;
    else if (item.$patch === "merge") throw new PatchError("merging lists cannot yet be specified in the patch");
    else throw new PatchError(`unknown patch type: ${plain(item.$patch)} in map: ${plain(item)}`);
  }
  if (replaces) return changes;
  const kept = live.filter((item) => !deleted.has(identity(item, key)));
  const merged = [...kept];
  const places = positions(merged, key);
  for (const item of changes) {
    const id = identity(item, key);
    const place = places.get(id);
    if (place === undefined) places.set(id, merged.push(item) - 1);
    else merged[place] = strategicMerge(merged[place] as JsonObject, item, shape.item);
  }
  return arrange(merged, changes, kept, key);
}

function retainKeys(result: JsonObject, patch: JsonObject): void {
  const keys = patch.$retainKeys;
  const strays = (key: string): boolean => !key.startsWith("$") && patch[key] !== null;
  if (!Array.isArray(keys) || Object.keys(patch).some((key) => strays(key) && !keys.includes(key))) {
    throw new PatchError("invalid patch format of retainKeys", true);
  }
  for (const key of Object.keys(result)) if (!keys.includes(key)) delete result[key];
}

function checkOrder(patch: unknown, order: unknown[], key: string | undefined): void {
  if (!Array.isArray(patch) || order.length === 0) return;
  const wanted = positions(order, key);
  let last = -1;
  for (const item of patch) {
    if (isObject(item) && item.$patch !== undefined) continue;
    const place = wanted.get(identity(item, key)) ?? -1;
    if (place < 0 || place < last) {
      const lists = `${plain(patch)}\n doesn't match $setElementOrder list:\n${plain(order)}\n`;
      throw new PatchError(`The order in patch list:\n${lists}`);
    }
    last = place;
  }
}

function mergeValue(live: unknown, patch: unknown, shape: Shape): unknown {
  if (isObject(live) && isObject(patch)) return shape.patchesBy("replace") ? patch : strategicMerge(live, patch, shape);
  if (!Array.isArray(live) || !Array.isArray(patch)) return added(patch);
  return shape.patchesBy("merge") ? mergeList(live, patch, shape) : patch;
}

/** Applies a strategic merge patch. The result may share parts with both arguments. */
export function strategicMerge(live: JsonObject, patch: JsonObject, shape: Shape): JsonObject {
  if ("$patch" in patch) {
    const { $patch, ...rest } = patch;
    if ($patch === "replace") return rest;
    if ($patch === "delete") return {};
    throw new PatchError(`unknown patch type: ${plain($patch)} in map: ${plain(patch)}`);
  }
  const result = { ...live };
  if ("$retainKeys" in patch) retainKeys(result, patch);
  const directives: [string, unknown][] = [];
  for (const [key, value] of Object.entries(patch)) {
    if (key.startsWith(orderPrefix) || key.startsWith(deletionPrefix)) {
      directives.push([key, value]);
    } else if (key !== "$retainKeys" && value !== undefined) {
      const merged =
        value === null ? undefined : mergeValue(member(result, key), value, shape.field(key) ?? Shape.free);
      if (merged === undefined) delete result[key];
      else setMember(result, key, merged);
    }
  }
  for (const [directive, values] of directives) {
    const orders = directive.startsWith(orderPrefix);
    const key = directive.slice(directive.indexOf("/") + 1);
    if (!Array.isArray(values)) {
      throw new PatchError(`invalid patch format of ${orders ? "setElementOrder list" : "primitive list"}`, !orders);
    }
    const items = member(result, key);
    const before = member(live, key);
    if (!Array.isArray(items)) continue;
    const mergeKey = shape.field(key)?.mergeKey;
    if (orders) checkOrder(member(patch, key), values, mergeKey);
    const changed = orders
      ? arrange(items, values, Array.isArray(before) ? before : [], mergeKey)
      : items.filter((item) => !values.includes(item));
    setMember(result, key, changed);
  }
  return result;
}
