import { equal, isObject, type JsonObject, member, setMember } from "../../../common/json.ts";
import { Shape } from "../shape.ts";
import { deletionPrefix, identity, orderPrefix } from "./strategic-merge.ts";

function itemsBy(list: unknown, key: string | undefined): Map<unknown, unknown> {
  return new Map((Array.isArray(list) ? list : []).map((item) => [identity(item, key), item]));
}

/** The members of a patch that bring a list that merges to what is wanted. */
function listPatch(name: string, last: unknown, wanted: unknown[], live: unknown[], shape: Shape): JsonObject {
  const key = shape.mergeKey;
  const lastItems = itemsBy(last, key);
  const wantedItems = itemsBy(wanted, key);
  const liveItems = itemsBy(live, key);
  const dropped = [...lastItems.keys()].filter((id) => !wantedItems.has(id));
  const changed = [...wantedItems].flatMap(([id, item]) => {
    const present = liveItems.get(id);
    if (present === undefined) return [item];
    if (key === undefined || !isObject(item) || !isObject(present)) return [];
    const patch = threeWayPatch(lastItems.get(id), item, present, shape.item, shape.patchesBy("retainKeys"));
    return Object.keys(patch).length === 0 ? [] : [{ ...patch, [key]: id }];
  });
  const inLiveOrder = [...liveItems.keys()].filter((id) => wantedItems.has(id));
  if (changed.length + dropped.length === 0 && equal(inLiveOrder, [...wantedItems.keys()])) return {};
  const items = key === undefined ? changed : [...changed, ...dropped.map((id) => ({ $patch: "delete", [key]: id }))];
  return {
    ...(wanted.length > 0 && {
      [orderPrefix + name]: [...wantedItems.keys()].map((id) => (key === undefined ? id : { [key]: id })),
    }),
    ...(items.length > 0 && { [name]: items }),
    ...(key === undefined && dropped.length > 0 && { [deletionPrefix + name]: dropped }),
  };
}

/**
 * The patch of a client-side apply: it sets what is wanted and differs from the live object, and deletes what was applied
 * last time and is wanted no more. With a kind's shape it is a strategic merge patch, and with `Shape.free` a merge patch.
 */
export function threeWayPatch(
  last: unknown,
  wanted: JsonObject,
  live: JsonObject,
  shape: Shape,
  retainsKeys = false,
): JsonObject {
  const before = isObject(last) ? last : {};
  const patch: JsonObject = {};
  for (const key of Object.keys(before)) if (member(wanted, key) === undefined) setMember(patch, key, null);
  for (const [key, value] of Object.entries(wanted)) {
    const earlier = member(before, key);
    const present = member(live, key);
    const field = shape.field(key) ?? Shape.free;
    if (isObject(value) && isObject(present) && !field.patchesBy("replace")) {
      const inner = threeWayPatch(earlier, value, present, field, field.patchesBy("retainKeys"));
      if (Object.keys(inner).length > 0) setMember(patch, key, inner);
    } else if (Array.isArray(value) && Array.isArray(present) && field.patchesBy("merge")) {
      Object.assign(patch, listPatch(key, earlier, value, present, field));
    } else if (!equal(value, present)) {
      setMember(patch, key, value);
    }
  }
  // In a union such as a Deployment's strategy, a change also clears the members that nobody applied.
  const kept = Object.keys(wanted).filter((key) => wanted[key] !== null);
  return retainsKeys && kept.length > 0 && Object.keys(patch).length > 0
    ? { $retainKeys: kept.sort(), ...patch }
    : patch;
}
