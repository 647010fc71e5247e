import { describe, expect, test } from "vitest";
import { Baseline, fateOf, sharesOf } from "./judgement.ts";
import { hashOf, Sightings } from "./sightings.ts";

function run(answer: object): number[] {
  const sightings = new Sightings();
  sightings.note("GET /a 200", answer);
  return sightings.lines().map(hashOf);
}

function fateWith(original: object[], mutant: object[], wasTriggered = true) {
  const [first = [], ...others] = original.map(run);
  const baseline = new Baseline(first);
  for (const other of others) baseline.add(other);
  return fateOf({ differences: Object.values(baseline.differences(mutant.map(run))).flat(), wasTriggered });
}

describe("a survivor", () => {
  test.each([
    ["another value", { replicas: 1 }, { replicas: 2 }],
    ["a lost field", { a: 1, b: 1 }, { a: 1 }],
    ["a new field", { a: 1 }, { a: 1, b: 1 }],
    ["a lost uid", { uid: "a" }, { uid: "" }],
    ["another order of values", { args: ["a", "b"] }, { args: ["b", "a"] }],
    ["another reason beside another message", { reason: "A", message: "a" }, { reason: "B", message: "b" }],
  ])("is seen by %s", (_, original, mutant) => {
    expect(fateWith([original], [mutant])).toBe("seen");
  });

  test("is reworded if only a message differs", () => {
    expect(fateWith([{ message: "a" }], [{ message: "b" }])).toBe("reworded");
  });

  test("is harmless if only uids, times and generated names differ", () => {
    const original = { uid: "a", name: "web-x7k2p", at: "2030-01-01T00:00:00Z" };
    expect(fateWith([original], [{ uid: "b", name: "web-b9zzq", at: "2030-01-01T00:00:07Z" }])).toBe("harmless");
  });

  test("is not seen by what differs among the original's own runs", () => {
    expect(fateWith([{ n: 1 }, { n: 2 }], [{ n: 3 }, { n: 4 }])).toBe("harmless");
    expect(fateWith([{ n: 1 }, { n: 2 }], [{ n: 3 }, { n: 3 }])).toBe("seen");
  });

  test("is never harmless unless a scenario has triggered it", () => {
    expect(fateWith([{ a: 1 }], [{ a: 1 }], false)).toBe("untried");
  });
});

test("only the harmless are left out of the visible", () => {
  expect(sharesOf(["caught", "fatal", "seen", "reworded", "untried", "harmless"])).toEqual({
    raw: { caught: 2, of: 6 },
    visible: { caught: 2, of: 5 },
    shown: { caught: 2, of: 4 },
  });
});
