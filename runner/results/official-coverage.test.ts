import { expect, test } from "vitest";
import { coveredTests } from "./official-coverage.ts";

const list = { release: "1.34", tests: ["one", "both", "none"], covered: { one: ["A-1"], both: ["A-1", "A-2"] } };
const bundled = ["A-1/a", "A-1/b", "A-2/a"].map((id) => ({ id, claims: [id.slice(0, 3)] }));

test.each([
  ["all pass", ["passed", "passed", "passed"], ["one", "both"]],
  ["a scenario of the second Rule fails", ["passed", "passed", "failed"], ["one"]],
  ["a scenario is skipped", ["passed", "skipped", "passed"], []],
  ["a scenario is not selected", ["passed"], []],
])("the covered tests, when %s", (_, statuses, covered) => {
  const outcomes = statuses.map((status, index) => ({ status, scenario: bundled[index] }));
  expect(coveredTests(list, bundled, outcomes)).toEqual(covered);
});

test("a Rule of one's own does not stand for the bundled one of its id", () => {
  const outcomes = [{ status: "passed", scenario: { id: "A-1/mine", claims: ["A-1"] } }];
  expect(coveredTests(list, [], outcomes)).toEqual([]);
});
