import { fail } from "../language/errors.ts";
import { forEach, type Library } from "../language/overloads.ts";
import { type Operand, type Price, scan } from "../language/prices.ts";
import { parameterOf } from "../language/types.ts";
import {
  checkedInt,
  compare,
  Duration,
  equal,
  includes,
  Mapping,
  typeNameOf,
  Uint,
  type Value,
} from "../language/values.ts";
import { orderedTypes } from "./operators.ts";

function traversalCost(value: Value): number {
  if (typeof value === "string" || value instanceof Uint8Array) return Math.floor(Buffer.byteLength(value) * 0.1);
  if (value instanceof Mapping) return traversalCost(value.entries());
  return Array.isArray(value) ? value.reduce((sum: number, item) => sum + traversalCost(item), 0) : 1;
}

function estimateTraversal({ type, max, longestItem }: Operand): number {
  if (type.parameters.length === 0) return scan(max);
  return max * (/^(string|bytes)$/.test(parameterOf(type).name) ? 1 + scan(longestItem) : 1);
}

/** For a function that goes once through its receiver. */
export const traversing: Price = { estimate: estimateTraversal, count: traversalCost };

function extreme(list: Value[], name: string, sign: number): Value {
  if (list.length === 0) fail(`${name} called on empty list`);
  return list.reduce((best, item) => (compare(item, best) * sign > 0 ? item : best));
}

function summing<T extends Value>(zero: T, add: (a: T, b: T) => T): Library[string] {
  const addChecked = (sum: T, item: T): T =>
    typeNameOf(item) === typeNameOf(zero) ? add(sum, item) : fail("no such overload");
  return [(list: T[]) => list.reduce(addChecked, zero), traversing];
}

function isSorted(list: Value[]): boolean {
  return list.every((item, index) => index === 0 || compare(list[index - 1] as Value, item) <= 0);
}

export function lists(): Library {
  return {
    ...forEach(orderedTypes, (type) => ({
      [`list<${type}>.isSorted(): bool`]: [isSorted, traversing],
      [`list<${type}>.min(): ${type}`]: [(list: Value[]) => extreme(list, "min", -1), traversing],
      [`list<${type}>.max(): ${type}`]: [(list: Value[]) => extreme(list, "max", 1), traversing],
    })),
    "list<int>.sum(): int": summing(0n as bigint, (a, b) => checkedInt(a + b)),
    "list<uint>.sum(): uint": summing(new Uint(0n), (a, b) => new Uint(a.value + b.value)),
    "list<double>.sum(): double": summing(0 as number, (a, b) => a + b),
    "list<duration>.sum(): duration": summing(new Duration(0n), (a, b) => new Duration(a.nanos + b.nanos)),
    "list<A>.indexOf(A): int": [
      (list: Value[], wanted: Value) => BigInt(list.findIndex((item) => equal(item, wanted))),
      traversing,
    ],
    "list<A>.lastIndexOf(A): int": [
      (list: Value[], wanted: Value) => BigInt(list.findLastIndex((item) => equal(item, wanted))),
      traversing,
    ],
  };
}

function containsAll(list: Value[], wanted: Value[]): boolean {
  return wanted.every((item) => includes(list, item));
}

export function sets(): Library {
  const pairwise: Price = { bySize: (a, b) => 1 + a * b };
  return {
    "sets::contains(list<A>, list<A>): bool": [containsAll, pairwise],
    "sets::intersects(list<A>, list<A>): bool": [
      (a: Value[], b: Value[]) => a.some((item) => includes(b, item)),
      pairwise,
    ],
    "sets::equivalent(list<A>, list<A>): bool": [
      (a: Value[], b: Value[]) => containsAll(a, b) && containsAll(b, a),
      { bySize: (a, b) => 1 + 2 * a * b },
    ],
  };
}
