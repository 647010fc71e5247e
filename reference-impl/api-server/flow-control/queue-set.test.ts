import fc from "fast-check";
import { expect, test } from "vitest";
import { JumpingClock } from "../../core/clock.ts";
import { handOf, QueueSet } from "./queue-set.ts";

test("a hand is distinct queues of the deck", () => {
  const property = fc.property(fc.string(), fc.integer({ min: 1, max: 8 }), fc.nat(100), (flow, handSize, more) => {
    const hand = handOf(flow, { queues: handSize + more, handSize });
    expect(new Set(hand.filter((card) => card >= 0 && card < handSize + more)).size).toBe(handSize);
  });
  fc.assert(property, { seed: 1 });
});

test("seats are never overbooked nor idle beside a queue, and every request is answered", async () => {
  const steps = fc.array(fc.constantFrom("a", "b", "c", "finish", "wait"), { maxLength: 60, size: "max" });
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 4 }), steps, async (seats, actions) => {
    const clock = new JumpingClock();
    const set = new QueueSet(clock);
    const running = [];
    const entered = [];
    set.configure(seats, { queues: 4, handSize: 2, queueLengthLimit: 2 });
    for (const action of actions) {
      if (action === "finish") running.shift()?.();
      else if (action !== "wait")
        entered.push(Promise.resolve(set.enter(action, 5000)).then((ticket) => ticket.call && running.push(ticket)));
      await clock.advance(action === "wait" ? 2000 : 0);
      expect(running.length).toBe(set.waiting > 0 ? seats : Math.min(seats, set.executing));
    }
    await clock.advance(5000);
    await Promise.all(entered);
    expect(set.dispatched + set.rejected).toBe(entered.length);
    clock.stop();
  });
  await fc.assert(property, { seed: 1 });
});
