// Takes a bundled scenario for each step and each noun, spoils that one sentence, and sees the scenario fail there.
import { beforeAll, describe, expect, test } from "vitest";
import { loadVocabulary } from "../../runner/cucumber/vocabulary.ts";
import { readFeatures } from "../../runner/selection/catalog.ts";
import { definitionsOf, readSentence } from "../../steps/language/define.ts";
import { runWith } from "./running.ts";

const { parameterTypes } = await loadVocabulary();

/** The step's pattern, with the noun that it has in this sentence. */
function formOf(step) {
  const [definition] = definitionsOf(step.text);
  const args = readSentence(step, definition);
  const names = [...definition.pattern.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  const place = names.findIndex((name) => name === "thing" || name === "list");
  if (place < 0) return definition.pattern;
  const { phrases } = parameterTypes.find(({ name }) => name === names[place]);
  return definition.pattern.replace(`{${names[place]}}`, phrases[args[place].index]);
}

/** For each form, the shortest scenario that has it, split at that step. */
function examplesOf(isWanted) {
  const examples = new Map();
  const scenarios = readFeatures([]).flatMap((feature) => feature.scenarios);
  for (const { steps, tags } of scenarios.toSorted((a, b) => a.steps.length - b.steps.length)) {
    // The reference skips these.
    if (tags.some((tag) => /^@(until:|requires:component-metrics)/.test(tag))) continue;
    for (const [index, step] of steps.entries()) {
      const { keyword } = steps.slice(0, index + 1).findLast((each) => !/And|But/.test(each.keyword)) ?? step;
      const form = formOf(step);
      if (isWanted(step, keyword) && !examples.has(form))
        examples.set(form, { form, tags, before: steps.slice(0, index), step, after: steps.slice(index + 1) });
    }
  }
  return examples;
}

function written({ text, argument }) {
  if (typeof argument === "string") return `* ${text}\n"""\n${argument}\n"""\n`;
  const escaped = (cell) => cell.replace(/[\\|]/g, "\\$&").replaceAll("\n", "\\n");
  return `* ${text}\n${(argument ?? []).map((row) => `| ${row.map(escaped).join(" | ")} |\n`).join("")}`;
}

/** By form, the outcome of the steps that `change` makes of its example. */
async function outcomesOf(examples, change) {
  const scenarios = [...examples.values()].map((example, index) => {
    const { tags } = example;
    const needs = tags.filter((tag) => /^@(requires|since):/.test(tag));
    return `${needs.join(" ")}\nScenario: ${index}\n${change(example).map(written).join("")}`;
  });
  const ran = await runWith(
    { "a.feature": `Feature: f\n${scenarios.join("")}` },
    ".",
    "--timeout-scale=0.3",
    "--workers=3",
  );
  expect(ran.stderr).toBe("");
  const byId = new Map(ran.scenarios.map((outcome) => [outcome.id, outcome]));
  return new Map([...examples.keys()].map((form, index) => [form, byId.get(`f/${index}`)]));
}

const proxy = "the client reaches the cluster through a recording proxy";
const scheduled = ["these made-up nodes:", [["name"], ["$NODE"]]];

/** Whole scenarios for the sentences that have nothing in them to change. A step with a table or a text is a pair. */
const refutations = {
  "the $TOKEN is signed by one of the keys in the response": [
    'I ask for a $TOKEN of ServiceAccount "default"',
    "the $TOKEN is changed after signing",
    'I send GET "/openid/v1/jwks"',
    "the $TOKEN is signed by one of the keys in the response",
  ],
  "a watch from each event of watch {int} delivers the events after that one": [
    // The first events of a watch come by name, and so are not in the order of their versions.
    'Secret "b" exists',
    'Secret "a" exists',
    "I watch Secrets",
    "there are soon 2 events of watch 1",
    "a watch from each event of watch 1 delivers the events after that one",
  ],
  "the response has all that was written": [
    ['I create Secret "a" with:', "stringData: {a: b}"],
    "the response has all that was written",
  ],
  "{object} {absence}": ['Secret "a" exists', 'Secret "a" does not exist'],
  "{object} is{when} unchanged": [
    'Secret "a" exists',
    ['I send Secret "a" this merge patch:', "metadata: {labels: {a: b}}"],
    'Secret "a" is unchanged',
  ],
  "{object}{when} has no condition {word}": ['Pod "a" is started and ready', 'Pod "a" has no condition Ready'],
  "{object}{when} has the condition {word}{withReason}": ['Pod "a" exists', 'Pod "a" has the condition Ready'],
  "{placeholder} is the {string} of {object}": ['Secret "a" exists', '$NAME is the "data.none" of Secret "a"'],
  "a shell in {string} gives this transcript:": [
    'Pod "a" is started and ready',
    ['a shell in "a" gives this transcript:', "$ echo a\nb"],
  ],
  "Pod {string} is soon ready": ['Pod "a" exists', 'Pod "a" is soon ready'],
  "Pod {string}{when} runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress": [
    ['Pod "a" is started and ready with:', "spec: {containers: [{resources: {requests: {cpu: 2m}}}]}"],
    'I resize "a" to "requests: {cpu: 1000}"',
    'Pod "a" soon runs with the resources in its spec, and neither PodResizePending nor PodResizeInProgress',
  ],
  "{placeholder} is the name of one of the {kinds}{using}": ["$NAME is the name of one of the Secrets"],
  "the client fails{saying}": [proxy, "the client runs `kubectl get configmaps`", "the client fails"],
  "the client sends no {requests}": [proxy, "the client runs `kubectl get configmaps`", "the client sends no requests"],
  "the client falls back to localhost:8080, with no token": [
    proxy,
    "the client runs `kubectl get configmaps`",
    "the client falls back to localhost:8080, with no token",
  ],
  // A fast machine would outrun a higher rate too, but one request outruns nothing.
  "its {requests} {pace} a burst of {int} and then {int} a second": [
    proxy,
    "the client runs `kubectl get configmaps`",
    "its resource requests outrun a burst of 10 and then 5 a second",
  ],
  "no pod has left {place}": [
    "a cluster of its own, with no nodes and no scheduler",
    scheduled,
    "a scheduler starts",
    'Pod "a" is submitted',
    'Pod "a" is soon placed on "$NODE"',
    "no pod has left the API server",
  ],
};

/** Changes the last thing that a sentence expects. */
function untrue({ text, argument }) {
  const other = (value) =>
    /^\d+$/.test(value) ? String(Number(value) + 70) : `${/^\S+ = /.exec(value)?.[0] ?? ""}untrue`;
  if (Array.isArray(argument)) {
    const row = argument.length > 1 || argument[0].length === 2 ? argument.at(-1) : argument[0].map(() => "untrue");
    const column = row.findLastIndex(Boolean);
    const rows = row === argument.at(-1) ? argument.slice(0, -1) : argument;
    return { text, argument: [...rows, row.with(column, other(row[column]))] };
  }
  if (text.startsWith("there ")) return { text: text.replace(/ (no|one|some|\d+) /, " 77 ") };
  if (text.startsWith("the pod moves")) return { text: `${text.replace(/,.*/, "")}, on "Untrue"` };
  if (text.includes("pauses")) return { text: text.replace(/"\d+( to \d+)?/, '"99000') };
  const last = [...text.matchAll(/"[^"]*"|'[^']*'|\b\d+\b|(?<=reason )\w+/g)].at(-1);
  const value = /^["']/.test(last?.[0]) ? '"untrue"' : other(last?.[0]);
  return { text: last ? text.slice(0, last.index) + value + text.slice(last.index + last[0].length) : text };
}

function refuted({ form, before, step }) {
  const own = refutations[form]?.map((each) =>
    Array.isArray(each) ? { text: each[0], argument: each[1] } : { text: each },
  );
  return own ?? [...before, untrue(step)];
}

const mistake = /^a\.feature:\d+: /;

describe("a checking step", () => {
  const isAction = /^I (?!note)|^things have settled/;
  const examples = examplesOf(({ text }, keyword) => keyword === "Then " && !isAction.test(text));
  let asWritten = new Map();
  let madeUntrue = new Map();
  beforeAll(async () => {
    asWritten = await outcomesOf(examples, ({ before, step, after }) => [...before, step, ...after]);
    madeUntrue = await outcomesOf(examples, refuted);
  }, 600_000);

  test.each([...examples.keys()])("passes and fails: %s", (form) => {
    expect(asWritten.get(form)).toMatchObject({ status: "passed" });
    expect(madeUntrue.get(form)).toMatchObject({ status: "failed", reason: expect.stringMatching(/expected|differ/) });
    expect(madeUntrue.get(form).reason).not.toMatch(mistake);
  });
});

describe.each([
  ["a misspelt name", (rows) => [rows[0].with(0, `x${rows[0][0].replace(/^\[/, ".[")}`), ...rows.slice(1)]],
  ["a doc string in its place", () => "a: b"],
])("a table with %s", (_, spoil) => {
  // Any header may be asked for, and any metric, which is then found to have no value.
  const isOpenEnded = /headers|metrics/;
  const examples = examplesOf(({ text, argument }) => Array.isArray(argument) && !isOpenEnded.test(text));
  let outcomes = new Map();
  beforeAll(async () => {
    outcomes = await outcomesOf(examples, ({ before, step }) => [
      ...before,
      { ...step, argument: spoil(step.argument) },
    ]);
  }, 600_000);

  test.each([...examples.keys()])("is a mistake in: %s", (form) => {
    expect(outcomes.get(form)).toMatchObject({ status: "failed", reason: expect.stringMatching(mistake) });
  });
});
