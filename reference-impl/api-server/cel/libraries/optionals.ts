import { fail } from "../language/errors.ts";
import type { Library } from "../language/overloads.ts";
import { Duration, numberOf, Optional, sizeOf, Timestamp, type Value } from "../language/values.ts";
import { byEvaluator } from "./operators.ts";
import { parseTimestamp } from "./time.ts";

function isZero(value: Value): boolean {
  if (value instanceof Optional) return false;
  if (value instanceof Duration) return value.nanos === 0n;
  if (value instanceof Timestamp) return value.equals(parseTimestamp("0001-01-01T00:00:00Z"));
  return value === null || value === false || Number(numberOf(value) ?? sizeOf(value)) === 0;
}

function present(list: Value[]): Value[] {
  const values = list.map((item) => (item instanceof Optional ? item.value : fail("no such overload")));
  return values.filter((value) => value !== undefined);
}

export function optionals(): Library {
  return {
    "optional::of(V): optional<V>": (value: Value) => new Optional(value),
    "optional::ofNonZeroValue(V): optional<V>": (value: Value) => new Optional(isZero(value) ? undefined : value),
    "optional::none(): optional<V>": () => new Optional(),
    "optional::unwrap(list<optional<V>>): list<V>": present,
    "list<optional<V>>.unwrapOpt(): list<V>": present,
    "list<V>.first(): optional<V>": (list: Value[]) => new Optional(list[0]),
    "list<V>.last(): optional<V>": (list: Value[]) => new Optional(list.at(-1)),
    "optional<V>.hasValue(): bool": ({ value }: Optional) => value !== undefined,
    "optional<V>.value(): V": ({ value }: Optional) =>
      value === undefined ? fail("optional.none() dereference") : value,
    "optional<V>.or(optional<V>): optional<V>": byEvaluator,
    "optional<V>.orValue(V): V": byEvaluator,
    "_[?_](list<V>, int): optional<V>": byEvaluator,
    "_[?_](optional<list<V>>, int): optional<V>": byEvaluator,
    "_[?_](map<K, V>, K): optional<V>": byEvaluator,
    "_[?_](optional<map<K, V>>, K): optional<V>": byEvaluator,
    "_[_](optional<list<V>>, int): optional<V>": byEvaluator,
    "_[_](optional<map<K, V>>, K): optional<V>": byEvaluator,
  };
}
