/** A JSON object whose members have not been looked at yet. */
export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Sets an own member, also where the key is `__proto__`: users' keys are data. */
export function setMember(target: JsonObject, key: string, value: unknown): void {
  if (key === "__proto__") {
    Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
  } else {
    target[key] = value;
  }
}

/** Reads an own member, so that `constructor` or `toString` is absent unless it was set. */
export function member<T>(source: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return source !== undefined && Object.hasOwn(source, key) ? source[key] : undefined;
}

/** A deep copy of JSON data, several times faster than `structuredClone`. */
export function clone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  const copy: JsonObject = {};
  for (const key in value) {
    if (value[key] !== undefined) setMember(copy, key, clone(value[key]));
  }
  return copy as T;
}

/** Deep equality of JSON data. Key order is ignored, and an `undefined` member counts as absent. */
export function equal(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (Array.isArray(left)) {
    return Array.isArray(right) && left.length === right.length && left.every((item, i) => equal(item, right[i]));
  }
  if (!isObject(left) || !isObject(right)) return false;
  for (const key in left) {
    if (!equal(left[key], member(right, key))) return false;
  }
  for (const key in right) {
    if (right[key] !== undefined && !Object.hasOwn(left, key)) return false;
  }
  return true;
}

/** The value at a path of member names, or `undefined` where the path ends early. */
export function valueAt(root: unknown, path: readonly string[]): unknown {
  let value = root;
  for (const key of path) value = isObject(value) ? member(value, key) : undefined;
  return value;
}

/** Orders strings by code unit, whatever the locale. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

/** A deep copy with the members of every object in key order, as Go writes a map. */
export function sortKeys<T>(value: T): T {
  if (Array.isArray(value)) return value.map(sortKeys) as T;
  if (!isObject(value)) return value;
  const sorted: JsonObject = {};
  for (const key of Object.keys(value).sort()) setMember(sorted, key, sortKeys(value[key]));
  return sorted as T;
}

/** The JSON object in a body, if it holds one. */
export function objectIn(body: Buffer | string): JsonObject | undefined {
  try {
    const data: unknown = JSON.parse(body.toString());
    return isObject(data) ? data : undefined;
  } catch {
    return undefined;
  }
}
