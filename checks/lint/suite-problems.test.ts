import { expect, onTestFinished, test } from "vitest";
import { Scratch } from "../../common/files.ts";
import { readFeatures } from "../../runner/selection/catalog.ts";
import { suiteProblems } from "./suite-problems.ts";

const rule = (id, body) => `@A-${id}\nRule: r\n${body}\n`;
const sound = rule(1, "Scenario: one\nThen it works");

function problemsOf(body, patterns = ["it works"]) {
  const scratch = new Scratch();
  onTestFinished(() => scratch.remove());
  scratch.write({ "area/a.feature": `@area\nFeature: f\n${body}` });
  const vocabulary = { definitions: patterns.map((pattern) => ({ pattern })), parameterTypes: [] };
  return suiteProblems(readFeatures([scratch.path]), vocabulary).join("\n");
}

test("a sound suite has no problems", () => expect(problemsOf(sound)).toBe(""));

test.each([
  ["unused step", sound, ["it works", "it rests"]],
  ["ambiguous step", sound, ["it works", "it {word}"]],
  ["undefined step", `${sound}And it flies`],
  ["unknown tag @quick", rule(1, "@quick\nScenario: one\nThen it works")],
  ["a Rule with no scenario", sound + rule(2, "")],
  ["a Rule with a duplicate id", sound + rule(1, "Scenario: two\nThen it works")],
  ["no Then", rule(1, "Scenario: one\nWhen it works")],
  ["a case column", rule(1, "Scenario Outline: one\nThen it works\nExamples:\n| a |\n| 1 |")],
])("finds %s", (problem, body, patterns = undefined) => expect(problemsOf(body, patterns)).toContain(problem));

test("a duplicate scenario id is refused", () => {
  expect(() => problemsOf(`${sound}Scenario: One\nThen it works`)).toThrow("the id A-1/one is already");
});
