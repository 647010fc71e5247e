import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { execute } from "../../common/programs.ts";
import { Expectations } from "../results/expectations.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

const cli = (...args) => execute(process.execPath, [packagePath("bin", "kube-tck.js"), ...args], { cwd: scratch.path });
const read = (name, encoding = "utf8") => readFileSync(scratch.pathOf(name), encoding);
const scenario = (id, ...tags) => ({ id, tags });
const known = [scenario("A/one", "@was:A/first"), scenario("A/two"), scenario("A/three")];
const outcomes = (...statuses) =>
  statuses.map((status, index) => ({ scenario: known[index], status, reason: "why\nand more" }));

function expectations(content) {
  scratch.write({ "known.yaml": content });
  return new Expectations(scratch.pathOf("known.yaml"), known);
}

const listing = "# ours\nfailures:\n  # see the tracker\n  A/first: a bug # for now\n  A/two: another\nskips: {}\n";

test.each([
  [["failed", "failed", "passed"], []],
  [["passed", "failed", "passed"], ["A/one"]],
  [
    ["skipped", "failed", "failed"],
    ["A/one", "A/three"],
  ],
  [["failed", "failed", "skipped"], ["A/three"]],
])("the outcomes %j surprise in %j", (statuses, ids) => {
  expect(
    expectations(listing)
      .surprises(outcomes(...statuses))
      .map(({ outcome }) => outcome.scenario.id),
  ).toEqual(ids);
});

test.each([
  ["plainly", (text) => text, "utf8"],
  ["with a BOM and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf8"],
  ["as UTF-16", (text) => `\uFEFF${text}`, "utf16le"],
])("an update keeps the comments, reasons and form of a file saved %s", (_, saved, encoding) => {
  expectations(Buffer.from(saved(listing), encoding)).update(outcomes("passed", "failed", "skipped"));
  expect(read("known.yaml", encoding)).toBe(
    saved("# ours\nfailures:\n  # see the tracker\n  # for now\n  A/two: another\nskips:\n  A/three: why\nformat: 1\n"),
  );
});

test.each(["", "# nothing yet\n", "---\n# nothing yet\n", "failures:\n# nothing yet\n"])(
  "%j is an empty list, which an update fills",
  (content) => {
    expectations(content).update(outcomes("failed"));
    expect(read("known.yaml").includes("# nothing yet")).toBe(content !== "");
    expect(expectations(read("known.yaml")).surprises(outcomes("failed", "passed"))).toEqual([]);
  },
);

test.each([
  ["failures:\n  A/two: a\n  A/four: b\n", "known.yaml:3: no scenario has the id A/four"],
  ["failures:\n  A/one: a\nskips:\n  A/first: b\n", "known.yaml:4: A/one is listed twice"],
  ["format: 1\nfailed: {}\n", 'known.yaml:2: unknown key "failed"'],
  ["failures: [A/one]\n", "known.yaml:1: failures must map"],
  ["format: 2\n", "known.yaml:1: format 2"],
  ["failures:\n  A/one: [\n", "known.yaml:3:"],
])("%j is refused by its line", (content, message) => expect(() => expectations(content)).toThrow(message));

scratch.write({
  "mine/a.feature":
    'Feature: A\n  Scenario: Passes\n    Then I wave\n  Scenario: Fails\n    Then I read Secret "a|b"\n',
  "steps.js": `import { step } from "${packagePath("dist/steps/index.js")}";\nstep("I wave", () => {});\n`,
  "syntax.mjs": "export const target = {\n  start(, {}\n};\n",
  "throws.mjs": "export const target = {\n  open() {}, stop() {},\n  start: () => missing,\n};\n",
  "partial.mjs": "export const client = { describe() {} };\n",
  "package.json": '{"type": "module"}',
});
scratch.write({ "hangs.sh": "#!/bin/sh\nexec sleep 60\n", "mumbles.sh": "#!/bin/sh\necho hello\n" }, 0o755);

test("shards merge into one verdict, which a file of expectations and a rerun build on", async () => {
  const run = (...args) => cli("run", "mine", "--steps=steps.js", ...args);
  await Promise.all([1, 2].map((shard) => run(`--shard=${shard}/2`, `--out=part${shard}`)));
  expect(await cli("merge", "part1", "--out=all")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("missing: 2/2"),
  });
  expect(await cli("merge", "part1", "part2", "--out=all")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("1 passed, 1 failed"),
  });
  expect(read("all/summary.md")).toContain("a&#124;b");
  expect(await cli("compare", "part1", "all")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("a/fails: not run → failed"),
  });
  expect(await cli("compare", "all", "all/result.json")).toMatchObject({ code: 0 });
  expect(await run("--expect=new.yaml", "--update-expect")).toMatchObject({ code: 0 });
  expect(await run("--expect=new.yaml", "--failed=all")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("0 passed, 1 failed"),
  });
});

test.each([
  ["--target=./syntax.mjs", "./syntax.mjs:2: Unexpected token"],
  ["--target=./throws.mjs", "./throws.mjs:3: missing is not defined"],
  ["--client=./partial.mjs", "./partial.mjs:1: it must export `client`"],
  ["--client=./absent.js", "no such file: ./absent.js"],
  ["--client=./hangs.sh", './hangs.sh: no answer to "describe" within 1 s'],
  ["--client=./mumbles.sh", "is no JSON object"],
])("%s is refused, by its file", async (flag, message) => {
  expect(await cli("run", "mine", flag, "--timeout-scale=0.05")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

test("the example target is one", async () => {
  const { code, stdout } = await cli(
    "run",
    `--target=${packagePath("examples/target.js")}`,
    "--tags=@API-009",
    "--workers=2",
  );
  expect([code, stdout]).toEqual([0, expect.stringContaining("2 passed")]);
});
