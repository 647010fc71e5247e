import fc from "fast-check";
import { expect, test } from "vitest";
import { Pace } from "./pace.ts";

test("whatever is wanted, the count keeps to its range, and moves by no more than its policy in any period", () => {
  const count = fc.integer({ min: 1, max: 40 });
  const property = fc.property(fc.array(count, { minLength: 10 }), fc.integer({ min: 1, max: 5 }), (wishes, value) => {
    const rules = { stabilizationWindowSeconds: 0, policies: [{ type: "Pods", value, periodSeconds: 60 }] };
    const spec = { minReplicas: 2, maxReplicas: 20, behavior: { scaleUp: rules, scaleDown: rules } };
    const counts = [10];
    const pace = new Pace(10, 0);
    for (const wish of wishes) {
      const [current, now] = [counts.at(-1), counts.length * 15_000];
      const [next] = pace.limit(spec, current, pace.stabilize(spec, current, wish, now), now);
      pace.noteChange(next - current, now);
      expect(next).toBeGreaterThanOrEqual(Math.max(2, Math.min(current, wish)));
      expect(next).toBeLessThanOrEqual(Math.min(20, Math.max(current, wish)));
      expect(Math.sign(next - current) * (next - (counts.at(-4) ?? 10))).toBeLessThanOrEqual(value);
      counts.push(next);
    }
  });
  fc.assert(property, { seed: 1 });
});
