import { isObject, type JsonObject, member, setMember } from "./json.ts";

/** Applies a JSON merge patch (RFC 7386). The result may share parts with both arguments. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const result: JsonObject = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else if (value !== undefined) setMember(result, key, mergePatch(member(result, key), value));
  }
  return result;
}
