import fc from "fast-check";
import { expect, test } from "vitest";
import { Quantity } from "./quantity.ts";

test.each([
  ["0.5", "500m"],
  ["1024Mi", "1Gi"],
  ["1.5Gi", "1536Mi"],
  ["1000", "1k"],
  ["1e3", "1e3"],
  ["0.1n", "1n"],
])("%s is written %s", (text, canonical) => expect(Quantity.parse(text).toString()).toBe(canonical));

test("the canonical form keeps the amount", () => {
  const text = fc.stringMatching(/^-?\d{1,6}(\.\d{1,3})?(|m|k|M|Ki|Gi|e2)$/);
  fc.assert(
    fc.property(text, (given) => Quantity.parse(Quantity.parse(given).toString()).compare(Quantity.parse(given)) === 0),
    { seed: 1 },
  );
});
