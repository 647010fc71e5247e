import { fail } from "../language/errors.ts";
import { forEach, type Library } from "../language/overloads.ts";
import { type Operand, type Price, scan, together } from "../language/prices.ts";
import {
  type CelMap,
  checkedInt,
  compare,
  equal,
  includes,
  type Mapping,
  sizeOf,
  typeNameOf,
  Uint,
  unorderedLists,
  type Value,
} from "../language/values.ts";

export const orderedTypes: readonly string[] = [
  "int",
  "uint",
  "double",
  "bool",
  "duration",
  "timestamp",
  "string",
  "bytes",
];
const numberTypes = ["int", "uint", "double"];

/** For operators that decide themselves which of their operands to evaluate. */
export function byEvaluator(): never {
  throw new Error("the evaluator implements this operator");
}

const onIntegers: Record<string, (a: bigint, b: bigint) => bigint> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b === 0n ? fail("division by zero") : a / b),
  "%": (a, b) => (b === 0n ? fail("modulus by zero") : a - checkedInt(a / b) * b),
};

function unsignedRemainder(a: Uint, b: Uint): Uint {
  return b.value === 0n ? fail("modulus by zero") : new Uint(a.value % b.value);
}

function arithmetic(): Library {
  const integers = Object.entries(onIntegers).map(([sign, operate]) => ({
    [`_${sign}_(int, int): int`]: (a: bigint, b: bigint) => checkedInt(operate(a, b)),
    [`_${sign}_(uint, uint): uint`]: (a: Uint, b: Uint) => new Uint(operate(a.value, b.value)),
  }));
  return {
    ...Object.assign({}, ...integers),
    "_%_(uint, uint): uint": unsignedRemainder,
    "_+_(double, double): double": (a: number, b: number) => a + b,
    "_-_(double, double): double": (a: number, b: number) => a - b,
    "_*_(double, double): double": (a: number, b: number) => a * b,
    "_/_(double, double): double": (a: number, b: number) => a / b,
    "-_(int): int": (a: bigint) => checkedInt(-a),
    "-_(double): double": (a: number) => -a,
  };
}

const comparing: Price = { bySize: (a, b) => scan(Math.min(a, b)), needsTypes: true };

/** Kubernetes knows that its own types other than URLs are small, but only for `==`. */
function estimateEquality(a: Operand, b: Operand): number {
  if (a.type.name !== b.type.name || !/^(net|kubernetes)\.(?!URL)/.test(a.type.name))
    return scan(Math.min(a.max, b.max));
  return a.type.name === "kubernetes.NamedFormat" ? scan(64) : 1;
}

function countEquality(a: Value, b: Value): number {
  return typeNameOf(a).startsWith("net.") ? 1 : scan(Math.min(sizeOf(a), sizeOf(b)));
}

function comparisons(): Library {
  const ordering = (left: string, right: string): Library => {
    const price = left === "string" || left === "bytes" ? comparing : {};
    return {
      [`_<_(${left}, ${right}): bool`]: [(a: Value, b: Value) => compare(a, b) < 0, price],
      [`_<=_(${left}, ${right}): bool`]: [(a: Value, b: Value) => compare(a, b) <= 0, price],
      [`_>_(${left}, ${right}): bool`]: [(a: Value, b: Value) => compare(a, b) > 0, price],
      [`_>=_(${left}, ${right}): bool`]: [(a: Value, b: Value) => compare(a, b) >= 0, price],
    };
  };
  return {
    "_==_(A, A): bool": [equal, { ...comparing, estimate: estimateEquality, count: countEquality }],
    "_!=_(A, A): bool": [(a: Value, b: Value) => !equal(a, b), comparing],
    ...forEach(orderedTypes, (type) => ordering(type, type)),
    ...forEach(numberTypes, (left) => forEach(numberTypes, (right) => ordering(left, right))),
  };
}

/** In a set or a keyed list, an item takes the place of the one with the same key. */
function concatenate(a: Value[], b: Value[]): Value[] {
  const keyOf = unorderedLists.get(a);
  if (keyOf === undefined) return a.concat(b);
  const merged = [...new Map(a.concat(b).map((item) => [keyOf(item), item])).values()];
  unorderedLists.set(merged, keyOf);
  return merged;
}

function insert(map: CelMap, entries: [Value, Value][]): CelMap {
  for (const [key, value] of entries) {
    if (map.get(key) !== undefined) fail(`insert failed: key ${key} already exists`);
    map.set(key, value);
  }
  return map;
}

function containers(): Library {
  const joining: Price = { bySize: (a, b) => scan(a + b), resultSize: together, needsTypes: true };
  const size = (value: Value): bigint => BigInt(sizeOf(value));
  return {
    "_+_(string, string): string": [(a: string, b: string) => a + b, joining],
    "_+_(bytes, bytes): bytes": [(a: Uint8Array, b: Uint8Array) => Buffer.concat([a, b]), joining],
    "_+_(list<A>, list<A>): list<A>": [concatenate, { resultSize: together }],
    "_[_](list<A>, int): A": byEvaluator,
    "_[_](map<K, V>, K): V": byEvaluator,
    "@in(A, list<A>): bool": [
      (item: Value, list: Value[]) => includes(list, item),
      { bySize: (_, items) => items, needsTypes: true },
    ],
    "@in(K, map<K, V>): bool": (key: Value, map: Mapping) => map.get(key) !== undefined,
    "cel::@mapInsert(map<K, V>, K, V): map<K, V>": (map: CelMap, key: Value, value: Value) =>
      insert(map, [[key, value]]),
    "cel::@mapInsert(map<K, V>, map<K, V>): map<K, V>": (map: CelMap, more: Mapping) => insert(map, more.entries()),
    ...forEach(["string", "bytes", "list<A>", "map<K, V>"], (type) => ({
      [`size(${type}): int`]: size,
      [`${type}.size(): int`]: size,
    })),
  };
}

export function operators(): Library {
  return {
    "_&&_(bool, bool): bool": byEvaluator,
    "_||_(bool, bool): bool": byEvaluator,
    "_?_:_(bool, A, A): A": byEvaluator,
    "@not_strictly_false(bool): bool": byEvaluator,
    "!_(bool): bool": (value: boolean) => !value,
    ...arithmetic(),
    ...comparisons(),
    ...containers(),
  };
}
