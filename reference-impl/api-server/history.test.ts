import fc from "fast-check";
import { expect, test } from "vitest";
import { History } from "./history.ts";

const limits = { milliseconds: 50, least: 3, most: 20, bundledAfter: 5, bundleSize: 4 };
const moves = fc.array(fc.record({ pause: fc.nat(6), compactsBack: fc.nat(15) }), {
  maxLength: 80,
  size: "max",
});

test("every change after the horizon is told whole, and the horizon keeps to the limits", () => {
  const property = fc.property(moves, fc.boolean(), (steps, compacts) => {
    const history = new History(limits);
    const all = [];
    let compacted = 0;
    for (const [index, { pause, compactsBack }] of steps.entries()) {
      const revision = index + 1;
      const time = (all.at(-1)?.time ?? 0) + pause;
      const after = { metadata: { name: "ü" }, spec: { revision, large: 2n ** 60n, none: null } };
      all.push({ revision, time, key: "a", before: all.at(-1)?.after, after });
      history.add(all.at(-1));
      if (compacts && index % 20 === 19) {
        compacted = Math.max(compacted, revision - compactsBack);
        history.compact(revision - compactsBack);
      }
      const kept = all.slice(history.horizon);
      expect(history.copy().since(history.horizon)).toEqual(kept);
      expect(history.since(Math.max(history.horizon, revision - pause))).toEqual(pause ? kept.slice(-pause) : []);
      expect(kept.length).toBeLessThanOrEqual(limits.most);
      expect(kept.length).toBeGreaterThanOrEqual(Math.min(limits.least, revision - compacted));
      const young = all.slice(compacted).filter((change) => change.time >= time - limits.milliseconds);
      expect(kept.length).toBeGreaterThanOrEqual(Math.min(young.length, limits.most - limits.bundleSize));
      expect(kept.length).toBeLessThanOrEqual(Math.max(young.length + limits.bundleSize, limits.least));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
