import { expect, onTestFinished, test } from "vitest";
import { Scratch } from "../../common/files.ts";
import { readFeatures } from "../../runner/selection/catalog.ts";
import { columns, filled, yaml } from "../../steps/language/tables.ts";
import { sizeProblems, stepProblems } from "./step-problems.ts";
import { suiteProblems } from "./suite-problems.ts";

const rule = (id, body) => `@A-${id}\nRule: r\n${body}\n`;
const sound = rule(1, "Scenario: one\nThen it works");
const works = { pattern: "it works", takes: yaml };

function problemsOf(body, others = []) {
  const scratch = new Scratch();
  onTestFinished(() => scratch.remove());
  scratch.write({ "area/a.feature": `@area\nFeature: f\n${body}`, "area/area.yaml": "order: 1" });
  const features = readFeatures([scratch.path]);
  return [...stepProblems(features, { definitions: [works, ...others] }), ...suiteProblems(features)].join("\n");
}

test("a sound suite has no problems", () => expect(problemsOf(sound)).toBe(""));

test.each([
  ["unused step", sound, [{ pattern: "it rests" }]],
  ["ambiguous step", sound, [{ pattern: "it {word}" }]],
  ["undefined step", `${sound}And it flies`],
  [
    'a.feature:7: a former wording, which is now "it works"',
    `${sound}And it runs`,
    [{ pattern: "it runs", isFormer: true, rephrase: () => [{ text: "it works" }] }],
  ],
  [
    'a.feature:7: unknown column "nmae"',
    `${sound}And these:\n| nmae |\n| a |`,
    [{ pattern: "these:", takes: columns({ name: filled }) }],
  ],
  ["a.feature:6: Gherkin takes", rule(1, "Scenario: one\ngiven it works\nThen it works")],
  ["unknown tag @speedy", rule(1, "@speedy\nScenario: one\nThen it works")],
  ["a Rule with no scenario", sound + rule(2, "")],
  ["a Rule with a duplicate id", sound + rule(1, "Scenario: two\nThen it works")],
  ["no Then", rule(1, "Scenario: one\nWhen it works")],
  ["a case column", rule(1, "Scenario Outline: one\nThen it works\nExamples:\n| a |\n| 1 |")],
])("finds %s", (problem, body, others = undefined) => expect(problemsOf(body, others)).toContain(problem));

test("a duplicate scenario id is refused", () => {
  expect(() => problemsOf(`${sound}Scenario: One\nThen it works`)).toThrow("the id A-1/one is already");
});

test("each step form needs six scenarios", () => {
  expect(sizeProblems({ written: 60, forms: 10 })).toEqual([]);
  expect(sizeProblems({ written: 59, forms: 10 })).toHaveLength(1);
});
