import fc from "fast-check";
import { expect, test } from "vitest";
import { choose } from "./choice.ts";

test("a run stays within its allowance, takes a small change whole, and reaches every item in turn", () => {
  const property = fc.property(
    fc.array(fc.boolean(), { maxLength: 60, size: "max" }),
    fc.integer({ min: 1, max: 10 }),
    (touched, third) => {
      const items = touched.map((_, index) => index);
      const runs = [...items, 0].map((_, turn) =>
        choose(items, { most: third * 3, turn, isTouched: (item) => touched[item] }),
      );
      const changed = items.filter((item) => touched[item]);
      for (const run of runs) {
        expect(run.length).toBeLessThanOrEqual(third * 3 + 1);
        if (changed.length <= third * 2) expect(run).toEqual(expect.arrayContaining(changed));
      }
      expect(new Set(runs.flat()).size).toBe(items.length);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
