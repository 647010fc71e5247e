import { fail } from "./errors.ts";

/** A `bigint` is an int, and a `number` is a double. */
export type Value = null | boolean | bigint | number | string | Uint8Array | Value[] | Instance;

/** A value of a type that JavaScript lacks. */
export abstract class Instance {
  abstract readonly typeName: string;
  abstract equals(other: Value): boolean;

  /** What the value weighs in the cost of a call. */
  get size(): number {
    return 1;
  }
}

export class Uint extends Instance {
  readonly typeName = "uint";

  constructor(readonly value: bigint) {
    super();
    if (BigInt.asUintN(64, value) !== value) fail("unsigned integer overflow");
  }

  equals(other: Value): boolean {
    return compareNumbers(this, other) === 0;
  }
}

export function checkedInt(value: bigint): bigint {
  return BigInt.asIntN(64, value) === value ? value : fail("integer overflow");
}

export const nanosPerSecond = 1_000_000_000n;

export class Duration extends Instance {
  readonly typeName = "google.protobuf.Duration";

  constructor(readonly nanos: bigint) {
    super();
    checkedInt(nanos);
  }

  equals(other: Value): boolean {
    return other instanceof Duration && other.nanos === this.nanos;
  }
}

const startOfYear1 = -62_135_596_800n * nanosPerSecond;
const startOfYear10000 = 253_402_300_800n * nanosPerSecond;

export class Timestamp extends Instance {
  readonly typeName = "google.protobuf.Timestamp";

  /** `zone` is the offset that it was written with, and is printed with. */
  constructor(
    readonly nanos: bigint,
    readonly zone = "Z",
  ) {
    super();
    if (nanos < startOfYear1 || nanos >= startOfYear10000) fail("timestamp overflow");
  }

  equals(other: Value): boolean {
    return other instanceof Timestamp && other.nanos === this.nanos;
  }
}

export class TypeValue extends Instance {
  readonly typeName = "type";

  constructor(readonly name: string) {
    super();
  }

  equals(other: Value): boolean {
    return other instanceof TypeValue && other.name === this.name;
  }
}

export class Optional extends Instance {
  readonly typeName = "optional_type";

  constructor(readonly value?: Value) {
    super();
  }

  override get size(): number {
    return this.value === undefined ? 1 : sizeOf(this.value);
  }

  equals(other: Value): boolean {
    if (!(other instanceof Optional)) return false;
    if (this.value === undefined || other.value === undefined) return this.value === other.value;
    return equal(this.value, other.value);
  }
}

/** A map or an object. */
export abstract class Mapping extends Instance {
  readonly typeName: string = "map";
  abstract keys(): Value[];
  abstract get(key: Value): Value | undefined;

  override get size(): number {
    return this.keys().length;
  }

  entries(): [Value, Value][] {
    return this.keys().map((key) => [key, this.get(key) ?? null]);
  }

  equals(other: Value): boolean {
    if (!(other instanceof Mapping) || other.size !== this.size) return false;
    const theirs = new CelMap(other.entries());
    return this.entries().every(([key, value]) => {
      const counterpart = theirs.get(key);
      return counterpart !== undefined && equal(value, counterpart);
    });
  }
}

/** Numbers that are equal are one key, whatever their types. */
function identityOf(key: Value): unknown {
  if (key instanceof Uint) return key.value;
  return typeof key === "number" && Number.isInteger(key) ? BigInt(key) : key;
}

export class CelMap extends Mapping {
  readonly #entries = new Map<unknown, [Value, Value]>();

  /** A struct literal gives its own type's name. */
  constructor(
    entries: Iterable<[Value, Value]> = [],
    override readonly typeName: string = "map",
  ) {
    super();
    for (const [key, value] of entries) this.set(key, value);
  }

  override get size(): number {
    return this.#entries.size;
  }

  keys(): Value[] {
    return Array.from(this.#entries.values(), ([key]) => key);
  }

  get(key: Value): Value | undefined {
    return this.#entries.get(identityOf(key))?.[1];
  }

  set(key: Value, value: Value): void {
    this.#entries.set(identityOf(key), [key, value]);
  }
}

/** The lists whose order means nothing, each with what tells its items apart. */
export const unorderedLists: WeakMap<Value[], (item: Value) => string> = new WeakMap();

export function typeNameOf(value: Value): string {
  switch (typeof value) {
    case "boolean":
      return "bool";
    case "bigint":
      return "int";
    case "number":
      return "double";
    case "string":
      return "string";
  }
  if (value === null) return "null_type";
  if (Array.isArray(value)) return "list";
  return value instanceof Uint8Array ? "bytes" : value.typeName;
}

/** Strings count in code points. */
export function sizeOf(value: Value): number {
  if (typeof value === "string") return value.length - (value.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
  if (Array.isArray(value) || value instanceof Uint8Array) return value.length;
  return value instanceof Instance ? value.size : 1;
}

export function numberOf(value: Value): bigint | number | undefined {
  if (value instanceof Uint) return value.value;
  return typeof value === "bigint" || typeof value === "number" ? value : undefined;
}

export function order<T>(a: T, b: T): number {
  if (a === b) return 0;
  if (a < b) return -1;
  return a > b ? 1 : Number.NaN;
}

/** NaN unless both are numbers. An integer is rounded when it meets a double. */
function compareNumbers(left: Value, right: Value): number {
  const a = numberOf(left);
  const b = numberOf(right);
  if (a === undefined || b === undefined) return Number.NaN;
  return typeof a === typeof b ? order(a, b) : order(Number(a), Number(b));
}

export function compare(a: Value, b: Value): number {
  if (numberOf(a) !== undefined && numberOf(b) !== undefined) {
    const result = compareNumbers(a, b);
    return Number.isNaN(result) ? fail("NaN values cannot be ordered") : result;
  }
  if (typeNameOf(a) !== typeNameOf(b)) fail("no such overload");
  if (typeof a === "boolean") return order<Value>(a, b);
  // JavaScript orders strings by UTF-16, and CEL by code points.
  if (typeof a === "string") return Buffer.compare(Buffer.from(a), Buffer.from(b as string));
  if (a instanceof Uint8Array) return Buffer.compare(a, b as Uint8Array);
  if (a instanceof Duration || a instanceof Timestamp) return order(a.nanos, (b as Duration).nanos);
  return fail("no such overload");
}

function equalLists(a: Value[], b: Value[]): boolean {
  if (a.length !== b.length) return false;
  const keyOf = unorderedLists.get(a);
  if (keyOf === undefined) return a.every((item, index) => equal(item, b[index] as Value));
  const byKey = new Map(a.map((item) => [keyOf(item), item]));
  return b.every((item) => {
    const counterpart = byKey.get(keyOf(item));
    return counterpart !== undefined && equal(counterpart, item);
  });
}

export function equal(a: Value, b: Value): boolean {
  if (a === null || typeof a === "string" || typeof a === "boolean") return a === b;
  if (typeof a !== "object") return compareNumbers(a, b) === 0;
  if (Array.isArray(a)) return Array.isArray(b) && equalLists(a, b);
  if (a instanceof Uint8Array) return b instanceof Uint8Array && Buffer.compare(a, b) === 0;
  return a.equals(b);
}

export function includes(list: Value[], wanted: Value): boolean {
  return list.some((item) => equal(wanted, item));
}
