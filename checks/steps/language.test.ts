import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { readText } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { readFeatures } from "../../runner/selection/catalog.ts";
import { runWith } from "./running.ts";

const own = (name) => packagePath("checks", "steps", name);
const feature = (body) => ({ "a.feature": `Feature: f\n${body}\n` });
const statuses = ({ scenarios }) => scenarios.map(({ status }) => status);

describe("a mistake fails with its file and line", async () => {
  const [{ scenarios }] = readFeatures([own("mistakes.feature")]);
  const ran = await runWith({ "a.feature": readText(own("mistakes.feature")) }, ".");
  test.each(scenarios.map((scenario) => [scenario.name, scenario]))("%s", (name, { id, steps }) => {
    const { reason } = ran.scenarios.find((each) => each.id === id);
    expect(reason).toContain(`a.feature:${steps.at(-1).line}: `);
    expect(reason).toContain(name);
  });
});

test("what is meant passes", async () => {
  const { scenarios } = await runWith({}, own("intentions.feature"));
  expect(scenarios.length).toBeGreaterThan(0);
  expect(scenarios.filter(({ status }) => status !== "passed")).toEqual([]);
});

test.each([
  ['Scenario: s\n\ngiven Secret "a" exists\nThen there are no Pods', "a.feature:4: Gherkin takes"],
  ['Scenario: s\nGvien Secret "a" exists\nThen there are no Pods', "a.feature:3: Gherkin takes"],
  ['Backgrund:\nGiven Secret "a" exists\nScenario: s\nThen there are no Pods', "a.feature:3: Gherkin takes"],
  ['Scenario Outline: s\nThen Pod "<nmae>" does not exist\nExamples:\n| name |\n| a |', "a.feature:3: the examples"],
])("a slip in the Gherkin fails: %j", async (body, error) => {
  expect((await runWith(feature(body), ".")).scenarios).toMatchObject([{ reason: expect.stringContaining(error) }]);
});

test.each([
  ["Scenario Outline: s\nThen there are no Pods\nExamples:\n| name |", "a.feature:4"],
  ["Scenario Outline: s\nThen there are no Pods", "a.feature:2"],
])("an outline without rows stops the run: %j", async (body, place) => {
  const stderr = expect.stringContaining(`${place}: an outline without rows`);
  expect(await runWith(feature(body), ".")).toMatchObject({ code: 2, stderr });
});

test("features and manifests may be in UTF-16", async () => {
  const saved = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const steps = 'Given the objects of the file "é.yaml" exist\nThen there is one Secret';
  const text = `Feature: f\nScenario: good\n${steps}\nScenario: bad\nThen Pod "$NONE" does not exist`;
  const files = {
    "little.feature": saved(text),
    "big.feature": saved(text.replace("f", "g")).swap16(),
    "é.yaml": saved("apiVersion: v1\nkind: List\nitems: [{apiVersion: v1, kind: Secret, metadata: {name: a}}]"),
  };
  const ran = await runWith(files, ".");
  expect(statuses(ran)).toEqual(["passed", "failed", "passed", "failed"]);
  expect(ran.scenarios[1].reason).toContain("big.feature:6: ");
});

test("--image reaches every pod", async () => {
  const body = `Scenario: s
    Given these made-up nodes:\n| name |\n| $NODE |
    And Pod "stock" exists
    And Pod "started" is started
    And Pod "submitted" is submitted
    And these pods are submitted:\n| name |\n| row |
    And Deployment "owner" exists
    Then the Pods soon are:\n| image |${"\n| mirror.example/busybox:9 |".repeat(5)}`;
  expect(statuses(await runWith(feature(body), ".", "--image=mirror.example/busybox:9"))).toEqual(["passed"]);
});

test("a state that must stay is not only reached", async () => {
  const job = `Given CronJob "a" exists with:\n"""\nspec: {schedule: "@every 1s"}\n"""`;
  const body = `Scenario: now\n${job}\nThen there are no Jobs\nScenario: still\n${job}\nThen there are still no Jobs`;
  expect(statuses(await runWith(feature(body), "."))).toEqual(["passed", "failed"]);
});

test("core leaves Kubernetes' words alone, and checks the scenario's own", async () => {
  const refusal = (answer, saying) => `
    Given these admission webhooks:\n| name | kind | answer |\n| a | validating | ${answer} |
    And ConfigMap "a" exists with:\n"""\ndata: {message: not now}\n"""
    When I create Secret "a"
    Then the response is 400, saying "${saying}"`;
  const files = feature(`
    Scenario: other words${refusal("{allowed: false, status: {message: not now}}", "it turned it down: not now")}
    Scenario: the user's are lost${refusal("{allowed: false}", "denied the request: not now")}`);
  expect(statuses(await runWith(files, ".", "--profile=core"))).toEqual(["passed", "failed"]);
  expect(statuses(await runWith(files, ".", "--profile=all"))).toEqual(["failed", "failed"]);
});

test("an area declares capabilities of its own", async () => {
  const files = feature("@requires:gpu\nScenario: s\nThen there are no Pods\nScenario: t\nThen there are no Pods");
  expect((await runWith(files, ".")).stderr).toContain("declare it in the folder's area.yaml");
  files["area.yaml"] = "capabilities: {gpu: a node with a GPU}";
  const reason = "the target reference lacks gpu: a node with a GPU";
  expect((await runWith(files, ".")).scenarios).toMatchObject([{ status: "skipped", reason }, {}]);
  expect(statuses(await runWith(files, ".", "--capability=gpu"))).toEqual(["passed", "passed"]);
  expect(statuses(await runWith(files, ".", "--require=gpu"))).toEqual(["failed", "passed"]);
});

test("a user's steps may name their parameters and words as they like, and declare their columns", async () => {
  const files = feature('Scenario: a\nThen "$MINE" weighs 3kg\nScenario: b\nThen these weigh:\n| nmae |\n| a |');
  files["steps.mjs"] = `
    import { columns, expectThat, filled, parameter, step } from "${pathToFileURL(packagePath("dist/steps/index.js"))}";
    parameter("count", /(\\d+)kg/, (kilos) => kilos * 1000);
    step("{string} weighs {count}", (_, name, grams) => expectThat(name === "$MINE" && grams === 3000, "3000", grams));
    step("these weigh:", columns({ name: filled }), () => {});`;
  expect((await runWith(files, ".", "--steps=steps.mjs")).scenarios).toMatchObject([
    { status: "passed" },
    { reason: expect.stringContaining('a.feature:5: unknown column "nmae"') },
  ]);
});

test("a client that implements nothing passes no scenario", async () => {
  const client = packagePath("dist", "checks", "steps", "unimplemented-client.js");
  const { scenarios } = await runWith(
    {},
    `--client=${client}`,
    "--tags=@subject:client",
    "--timeout-scale=0.1",
    "--profile=core",
  );
  expect(scenarios.length).toBeGreaterThan(200);
  expect(scenarios.filter(({ status }) => status === "passed").map(({ id }) => id)).toEqual([]);
});
