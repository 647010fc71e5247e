import { existsSync, readdirSync, readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test } from "vitest";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { execute } from "../../common/programs.ts";

let scratch = null;

const passes = 'Then Secret "a" does not exist';
const fails = 'When I read Secret "a"\nThen the response is 200';
const run = (...args) =>
  execute(process.execPath, [packagePath("bin", "kube-tck.js"), "run", "own.feature", "--out=out", ...args], {
    cwd: scratch.path,
  });
const read = (name) => readFileSync(scratch.pathOf(`out/${name}`), "utf8");
const statuses = () => JSON.parse(read("result.json")).scenarios.map(({ status }) => status);
const junit = () =>
  /<testsuites name="kube-tck" (tests="\d+" failures="\d+" errors="\d+") time="[\d.]+">/.exec(read("junit.xml"))?.[1];
const writeScenarios = (...all) =>
  scratch.write({
    "own.feature": `Feature: Own\n${all.map((steps, index) => `Scenario: S${index}\n${steps}\n`).join("")}`,
  });

beforeEach(() => {
  scratch = new Scratch();
  scratch.write({
    "steps.mjs": `import { step } from "${packagePath("dist/steps/index.js")}";
step("I exit", () => process.exit(0));
step("I am killed", () => process.kill(process.pid, "SIGKILL"));
step("I spin", () => { for (;;); });
step("I give up", () => "skipped");`,
  });
  writeScenarios(passes);
});
afterEach(() => scratch.remove());

test.each([
  ["throws", 'throw new Error("stuck")', "stuck"],
  ["never returns", "return new Promise(() => {})", "has not returned"],
  ["ends the process", "process.exit(0)", "was ended"],
])("an adapter whose stop() %s leaves the results, and exit 2", async (_, body, cause) => {
  scratch.write({
    "target.mjs": `import { target as example } from "${packagePath("examples/target.js")}";
export const target = { ...example, stop() { ${body} } };`,
  });
  expect(await run("--target=./target.mjs", "--timeout-scale=0.1")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(statuses()).toEqual(["passed"]);
});

test.each([
  ["I exit", "process.exit(0)"],
  ["I am killed", "SIGKILL"],
])("after the step %j, the results so far are written, with exit 2", async (step, cause) => {
  writeScenarios(passes, `Then ${step}`, passes);
  expect(await run("--steps=steps.mjs")).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(JSON.parse(read("result.json"))).toMatchObject({ complete: false, scenarios: [{ status: "passed" }] });
  expect(junit()).toBe('tests="2" failures="0" errors="1"');
});

test("an endless loop fails its scenario, and the run goes on in a new process", async () => {
  writeScenarios(passes, "Then I spin", passes);
  expect(await run("--steps=steps.mjs", "--timeout-scale=0.03")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("its process hung for 5.4 s"),
  });
  expect(statuses()).toEqual(["passed", "failed", "passed"]);
});

test.each(["--tags=@nothing", "--workers=0", "--target=cluster --kubeconfig=missing"])(
  "a run that %s keeps from starting leaves no earlier result",
  async (flags) => {
    const names = ["result.json", "junit.xml", "summary.md", "report.html", "notes.txt"];
    scratch.write(Object.fromEntries(names.map((name) => [`out/${name}`, "green"])));
    expect((await run(...flags.split(" "))).code).toBe(2);
    expect(names.filter((name) => existsSync(scratch.pathOf(`out/${name}`)))).toEqual(["notes.txt"]);
  },
);

test('a step that returns "skipped" skips its scenario, and --max-skipped counts it', async () => {
  writeScenarios(passes, `Given I give up\n${fails}`);
  expect((await run("--steps=steps.mjs", "--max-skipped=50")).code).toBe(0);
  expect(statuses()).toEqual(["passed", "skipped"]);
  expect(await run("--steps=steps.mjs", "--max-skipped=49%")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("1 of 2 scenarios were skipped"),
  });
  expect(junit()).toBe('tests="3" failures="1" errors="0"');
});

test("junit.xml fails exactly where the expectations are not met", async () => {
  writeScenarios(fails, passes);
  scratch.write({
    "known.yaml": "failures: {own/s0: known}",
    "stale.yaml": "failures: {own/s0: known, own/s1: mended since}",
  });
  expect([(await run("--expect=known.yaml")).code, junit()]).toEqual([0, 'tests="2" failures="0" errors="0"']);
  expect([(await run("--expect=stale.yaml")).code, junit()]).toEqual([1, 'tests="2" failures="1" errors="0"']);
  expect(read("junit.xml")).toMatch(/name="own\/s1"[^>]*><failure message="passed, and was expected to have failed"/);
});

test("failures in set-up are errors in junit.xml and broken in Allure, with one message for one cause", async () => {
  writeScenarios(`Given Secret "A" exists\n${passes}`, `Given Secret "A" exists\n${fails}`, fails);
  expect([(await run()).code, junit()]).toEqual([1, 'tests="3" failures="1" errors="2"']);
  expect(read("junit.xml")).toMatch(/name="own\/s0"[^>]*><error message="Failed in set-up: 422 Invalid/);
  const results = readdirSync(scratch.pathOf("out/allure-results"))
    .filter((name) => name.endsWith("-result.json"))
    .map((name) => JSON.parse(read(`allure-results/${name}`)));
  const broken = results.filter(({ status }) => status === "broken");
  expect(broken.map(({ fullName }) => fullName).sort()).toEqual(["own/s0", "own/s1"]);
  expect(new Set(broken.map(({ statusDetails }) => statusDetails.message)).size).toBe(1);
});

test("--fail-fast passes a known failure, and stops at the first other with exit 1", async () => {
  writeScenarios(fails, passes, fails, ...Array(200).fill(passes));
  scratch.write({ "known.yaml": "failures: {own/s0: known}" });
  expect((await run("--fail-fast", "--expect=known.yaml", "--workers=1")).code).toBe(1);
  expect(statuses()).toEqual(["failed", "passed", "failed"]);
});

test("a client program that crashes is reported as crashed, although its child keeps its output open", async () => {
  const script = `#!/bin/sh
grep -q describe && echo '{"name": "mine", "version": "v1"}' && exit
(while [ -d "$HOME" ]; do sleep 0.1; done) &
kill -SEGV $$`;
  scratch.write({ "client.sh": script }, 0o755);
  writeScenarios("When the client runs `kubectl get --raw /ping`\nThen the client fails");
  expect(await run("--client=./client.sh")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("it crashed with SIGSEGV"),
  });
});
