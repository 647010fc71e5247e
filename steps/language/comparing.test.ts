import fc from "fast-check";
import { expect, test } from "vitest";
import { compareRows, expectFields, expectRows, expectSame } from "./comparing.ts";
import { Mistake } from "./mistakes.ts";
import { meets } from "./relations.ts";
import { tableOf } from "./tables.ts";

test.each([
  ["12", "12", "13"],
  ["{a: [1]}", { a: [1] }, { a: [1], b: 2 }],
  ["(absent)", undefined, null],
  ["(present)", 0, ""],
  ["(not) a", "b", undefined],
  ["(contains) b", "abc", ["abc"]],
  ["(lacks) b", ["abc"], undefined],
  ["(between) 0 2", "1", null],
  ["(starts with) a", "ab", "ba"],
  ["(in any order) [a, b]", ["b", "a"], ["a", "b", "b"]],
])("%s holds for %j and not for %j", (cell, right, wrong) => {
  expect(meets(right, cell)).toBe(true);
  expect(meets(wrong, cell)).toBe(false);
});

test.each(["(Absent)", "(contains)", "(not) (absent)", "(between) 1", "(in any order) a, b"])(
  "%s is a mistake",
  (cell) => {
    expect(() => meets("a", cell)).toThrow(Mistake);
  },
);

test("a filter that finds nothing is not present", () => {
  expect(() => expectFields({ list: [] }, tableOf([["list[?(@.a)]", "(present)"]]))).toThrow("expected (present)");
});

test("structures that differ are shown line by line", () => {
  expect(() => expectFields({ spec: { a: 1, b: 3 } }, tableOf([["spec", "{a: 1, b: 2}"]]))).toThrow(
    "spec differs (- expected, + found):\n    a: 1\n  - b: 2\n  + b: 3",
  );
  expect(() => expectSame({ a: 1 }, { a: 1, b: 2 })).toThrow("    a: 1\n  + b: 2");
});

test("rows that differ are marked", () => {
  expect(() => expectRows([{ name: "a" }, { name: "c" }], tableOf([["name"], ["a"], ["b"]]))).toThrow(
    "    | name |\n  - | b    |\n    | a    |\n  + | c    |",
  );
});

test("rows in any order find their items, even where a vague row could take a precise one's", () => {
  const rows = fc.array(fc.record({ size: fc.nat(3), isVague: fc.boolean(), place: fc.nat() }), { maxLength: 7 });
  const property = fc.property(rows, (all) => {
    const table = tableOf([["size"], ...all.map(({ size, isVague }) => [isVague ? "(present)" : String(size)])]);
    const items = all.toSorted((a, b) => a.place - b.place);
    expectRows(items, table, false);
    expect(() => expectRows([...items, { size: 0 }], table, false)).toThrow();
  });
  fc.assert(property, { seed: 1 });
});

test("a part in order allows other items, and no other order", () => {
  const items = [{ name: "a" }, { name: "b" }, { name: "c" }];
  const compare = (...names) =>
    compareRows(items, tableOf([["name"], ...names.map((name) => [name])]), { isOrdered: true, isPart: true }, meets);
  compare("a", "c");
  expect(() => compare("c", "a")).toThrow("out of order");
});
