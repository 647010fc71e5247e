import fc from "fast-check";
import { expect, test } from "vitest";
import { JumpingClock } from "../../core/clock.ts";
import { WorkQueue } from "./work-queue.ts";

const step = fc.tuple(fc.constantFrom("add", "addRateLimited", "get", "done"), fc.constantFrom("a", "b", "c"));

test("a key is never with two workers, and is worked on after each add", async () => {
  const property = fc.asyncProperty(fc.array(step, { maxLength: 60, size: "max" }), async (steps) => {
    const clock = new JumpingClock();
    const queue = new WorkQueue(clock);
    const working = new Set();
    const owed = new Set();
    const take = async () => {
      const key = await queue.get();
      expect(working).not.toContain(key);
      working.add(key);
      owed.delete(key);
    };
    for (const [action, key] of steps) {
      if (action === "get") await (queue.length > 0 && take());
      else if (action !== "done") owed.add(key);
      if (action.startsWith("add") || (action === "done" && working.delete(key))) queue[action](key);
      expect(queue.length).toBeLessThanOrEqual(3);
    }
    for (const key of working) queue.done(key);
    working.clear();
    await clock.advance(1_000_000);
    while (queue.length > 0) await take();
    expect([...owed]).toEqual([]);
    clock.stop();
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
});
