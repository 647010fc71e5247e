import fc from "fast-check";
import { expect, test } from "vitest";
import { contains, countOf, formatIntervals, gapsIn, intersection, intervalsIn, withNumbers } from "./intervals.ts";

const numbers = fc.array(fc.nat(20));
const all = [...Array(21).keys()];
const membersOf = (set) => all.filter((number) => contains(set, number));

test("intervals behave as sets of numbers, also after being written and read", () => {
  const property = fc.property(numbers, numbers, fc.nat(21), (some, others, end) => {
    const set = intervalsIn(formatIntervals(withNumbers([], some)));
    expect(countOf(set)).toBe(new Set(some).size);
    expect(membersOf(withNumbers(set, others))).toEqual(all.filter((each) => [...some, ...others].includes(each)));
    expect(membersOf(intersection(set, withNumbers([], others)))).toEqual(
      all.filter((each) => some.includes(each) && others.includes(each)),
    );
    expect([...gapsIn(set, end)]).toEqual(all.filter((each) => each < end && !some.includes(each)));
  });
  fc.assert(property, { seed: 1 });
});

test("only a run of three is written as a range", () => {
  expect(formatIntervals(withNumbers([], [5, 0, 2, 1, 4, 7]))).toBe("0-2,4,5,7");
});
