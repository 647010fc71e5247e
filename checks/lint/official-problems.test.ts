import { expect, test } from "vitest";
import { officialProblems } from "./official-problems.ts";

const features = [{ scenarios: [{ claims: ["A-1"] }] }];

test.each([
  [["a"], { a: ["A-1"] }, []],
  [["a"], { b: ["A-1"] }, ["b is not an official test"]],
  [["a"], { a: ["A-1", "A-2"] }, ["a names A-2, which is not a Rule"]],
  [["a"], { a: [] }, ["a has no Rule"]],
  [["a", "a"], {}, ["a is listed twice"]],
])("the list %j with the map %j", (tests, covered, problems) => {
  const found = officialProblems({ tests, covered }, features);
  expect(found).toEqual(problems.map((problem) => `fixtures/official-tests.yaml: ${problem}`));
});
