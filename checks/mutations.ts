import { clone, isObject, type JsonObject, setMember } from "../common/json.ts";
import type { Random } from "../reference-impl/core/random.ts";

const oddTexts = [
  "",
  " ",
  "-",
  "~",
  "/",
  "a/b/c",
  "-1",
  "0",
  "1e999",
  "9".repeat(40),
  "5%",
  "1.5Gi",
  "é\0\n",
  "\ud800",
  "a".repeat(300),
];
const oddKeys = [
  "__proto__",
  "constructor",
  "",
  "name",
  "$patch",
  "$retainKeys",
  "$setElementOrder/containers",
  "$deleteFromPrimitiveList/finalizers",
];
const oddValues: unknown[] = [
  ...oddTexts,
  "delete",
  "replace",
  null,
  true,
  0,
  -1,
  1.5,
  2 ** 31,
  1e30,
  [],
  {},
  [null],
  [{}],
  [[]],
  ["a"],
  { a: null },
];

export function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[random.below(choices.length)] as T;
}

function placesIn(value: unknown): [JsonObject, string][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [value as JsonObject, key] as [JsonObject, string],
    ...placesIn(inner),
  ]);
}

/** A copy of JSON data in which a few members are gone, doubled, or something that nobody expects. */
export function mutatedData(random: Random, data: unknown): unknown {
  const root = { data: clone(data) };
  for (let changes = 1 + random.below(2); changes > 0; changes--) {
    const [holder, key] = pick(random, placesIn(root));
    const inner = holder[key];
    const odd = clone(pick(random, oddValues));
    const manner = random.below(6);
    if (manner === 0 && holder !== root) delete holder[key];
    else if (manner === 1 && Array.isArray(inner)) inner.push(clone(inner[0] ?? odd));
    else if (manner === 2 && isObject(inner)) setMember(inner, pick(random, oddKeys), odd);
    else if (manner === 3 && typeof inner === "string")
      holder[key] = mutatedBytes(random, Buffer.from(inner)).toString();
    else setMember(holder, key, odd);
  }
  return root.data;
}

/** A copy in which a few bytes are changed, dropped, repeated or added. */
export function mutatedBytes(random: Random, bytes: Buffer): Buffer {
  let result = bytes;
  for (let changes = 1 + random.below(3); changes > 0; changes--) {
    const at = random.below(result.length + 1);
    const inserts = [
      Buffer.from([random.below(256)]),
      Buffer.from(pick(random, [...'()[]{},:=!<>"\\&*. \n-e09'])),
      result.subarray(at, at + 8),
      Buffer.alloc(0),
    ];
    result = Buffer.concat([result.subarray(0, at), pick(random, inserts), result.subarray(at + random.below(3))]);
  }
  return result;
}
