import fc from "fast-check";
import { expect, test } from "vitest";
import { parseExactly, stringifyExactly } from "./exact-integers.ts";

test("any integer of 64 bits comes back digit for digit, and a text that holds one stays a text", () => {
  const property = fc.property(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), (integer) => {
    const text = `{"a":[${integer},0.5],"b":"\\":${integer}"}`;
    expect(stringifyExactly(parseExactly(text))).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});
