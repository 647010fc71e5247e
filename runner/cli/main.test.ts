import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { Query } from "@cucumber/query";
import { Ajv } from "ajv";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { kubeconfigOf } from "../../adapters/connection.ts";
import { startServe } from "../../checks/served-reference.ts";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { execute } from "../../common/programs.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

const cli = (args, env) =>
  execute(process.execPath, [packagePath("bin", "kube-tck.js"), ...args], {
    cwd: scratch.path,
    env: { HOME: scratch.path, PATH: "", ...env },
  });
const read = (name) => readFileSync(scratch.pathOf(name), "utf8");

const nasty = `<img src=x onerror="document.title='owned'"> & ]]>`;
const own = "odd [name] (x)/my.feature";
scratch.write({
  [own]: `\uFEFFFeature: Mine
  Scenario: Passes
    Given ConfigMap "a" exists
    Then ConfigMap "a" is unchanged
  Scenario: Fails ${nasty}
    Given ConfigMap "a" exists
    Then ConfigMap "a" has:
      | data.colour | ${nasty} |
  @requires:component-metrics
  Scenario: Skips
    Then ConfigMap "a" does not exist
  Scenario: Ignores a refusal
    When I read ConfigMap "missing"
  Scenario: Says something unknown
    Then pigs fly
`.replaceAll("\n", "\r\n"),
  "broken.feature": "Feature: a\n  Scenario: b\n    Given c\n  nonsense\n",
  "tagged.feature": "@requires:wings\nFeature: a\n  Scenario: b\n    Given c\n",
  "broken.yaml": "clusters: [",
});

test.each([
  [["run", "--nope"], "unknown option '--nope'"],
  [["run", "--target", "moon"], 'unknown target "moon"'],
  [["run", "--client", "curl"], 'unknown client "curl"'],
  [["run", "--tags", "@api and"], "bad tag expression"],
  [["run", "--tags", "api"], "a tag starts with @"],
  [["run", "--tags", "@nothing"], "no scenario matches"],
  [["run", "--shard", "3/2"], "bad shard"],
  [["run", "--workers", "0"], "--workers"],
  [["run", "--require", "wings"], 'unknown capability "wings"'],
  [["run", "missing"], "no such file or folder"],
  [["run", "broken.feature"], "broken.feature: (4:3)"],
  [["run", "tagged.feature"], "bad tag @requires:wings"],
  [["run", "--kubeconfig", "broken.yaml"], "need --target cluster"],
  [["run", "--target", "cluster"], "no kubeconfig at"],
  [["run", "--target", "cluster", "--kubeconfig", "broken.yaml"], "cannot read the kubeconfig broken.yaml"],
  [["run", "--target", "upstream"], "micromamba create"],
  [["run", "--client", "kubectl"], "kubectl is not in"],
  [["run", "--tags", "@API-043"], "every one was skipped"],
  [["serve", "--kubeconfig", "broken.yaml"], "name a new file"],
  [["report", "--out", "nowhere"], "no results in nowhere"],
])("%j exits 2 with one line", async (args, cause) => {
  const { code, stderr } = await cli(args);
  expect({ code, lines: stderr.trim().split("\n") }).toEqual({ code: 2, lines: [expect.stringContaining(cause)] });
});

test("a cluster that never answers exits 2", async () => {
  const silent = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => silent.close());
  await once(silent, "listening");
  scratch.write({ "silent.yaml": kubeconfigOf({ server: `https://127.0.0.1:${silent.address().port}` }, "silent") });
  expect(await cli(["run", "--target", "cluster", "--kubeconfig", "silent.yaml"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no answer in 5 s"),
  });
});

test("shards split the list without loss, and the core profile leaves details out", async () => {
  const list = async (...args) => JSON.parse((await cli(["list", "--json", ...args])).stdout);
  const [all, first, second, core] = await Promise.all([
    list(),
    list("--shard", "1/2"),
    list("--shard", "2/2"),
    list("--profile", "core"),
  ]);
  expect([...first, ...second].map(({ id }) => id).sort()).toEqual(all.map(({ id }) => id).sort());
  expect(core).toEqual(all.filter(({ tags }) => !tags.includes("@detail") && !tags.includes("@subject:bundled")));
  expect(all).toContainEqual({
    id: "API-009/post-with-a-new-name-creates-the-object",
    claims: ["API-009"],
    tags: ["@api", "@API-009", "@was:API-009/a-new-name"],
    official: [],
  });
  expect(all.find(({ id }) => id === "API-211/every-group-serves-its-preferred-version").official).toEqual([
    "discovery-confirm-the-preferredversion-for-each-api-group",
  ]);
});

describe("a user's own features", () => {
  test("give exit 1, an explanation, and results in every format", async () => {
    const { code, stdout } = await cli(["run", "odd [name] (x)", "--workers", "2", "--out", "out [1]"]);
    expect(stdout).toContain("1 passed, 3 failed, 1 skipped");
    expect(code).toBe(1);
    for (const text of [
      `${own}:7`,
      `data.colour: expected ${nasty}`,
      "Last seen:",
      "/configmaps → 201",
      "no step expects that",
      "no step is defined",
    ]) {
      expect(stdout).toContain(text);
    }
    const result = JSON.parse(read("out [1]/result.json"));
    expect(
      new Ajv({ strict: false }).validate(JSON.parse(readFileSync(packagePath("result.schema.json"), "utf8")), result),
    ).toBe(true);
    expect(result.scenarios.map(({ status }) => status)).toEqual(["passed", "failed", "skipped", "failed", "failed"]);
    expect(result.scenarios[2]).toMatchObject({
      id: "mine/skips",
      reason: expect.stringContaining("component-metrics"),
    });
    expect(read("out [1]/junit.xml")).not.toContain("<img");
    const query = new Query();
    for (const line of read("out [1]/messages.ndjson").trim().split("\n")) query.update(JSON.parse(line));
    expect(query.findTestRunFinished().success).toBe(false);
    expect(query.countMostSevereTestStepResultStatus()).toMatchObject({
      PASSED: 1,
      FAILED: 2,
      UNDEFINED: 1,
      SKIPPED: 1,
    });
    const placesOf = (started) => query.findLocationOf(query.findPickleBy(started)).line;
    expect(new Set(query.findAllTestCaseStarted().map(placesOf)).size).toBe(5);
  });

  test("fail where --require names what is missing", async () => {
    const { code, stdout } = await cli([
      "run",
      own,
      "--tags",
      "@requires:component-metrics",
      "--require",
      "component-metrics",
    ]);
    expect([code, stdout]).toEqual([1, expect.stringContaining("0 passed, 1 failed, 0 skipped")]);
  });
});

test("serve is a cluster like any other, and takes its kubeconfig with it", async () => {
  const path = scratch.pathOf("served.yaml");
  const served = await startServe(path);
  onTestFinished(() => served.stop());
  expect(statSync(path).mode & 0o777).toBe(0o600);
  const tags = "@API-009 or @API-051 or @API-053 or @CRD-042";
  const { code, stdout } = await cli(["run", "--target", "cluster", "--tags", tags], { KUBECONFIG: `missing:${path}` });
  expect([code, stdout]).toEqual([0, expect.stringContaining("8 passed, 0 failed, 1 skipped")]);
  expect(read("reports/latest/messages.ndjson")).not.toContain("PRIVATE KEY");
  await served.stop();
  expect(existsSync(path)).toBe(false);
});

test("client-node's own way of merging is reported as a failure", async () => {
  await cli(["run", "--client", "client-node", "--tags", "@CFG-009 or @CFG-012 or @CFG-030"]);
  const { scenarios } = JSON.parse(read("reports/latest/result.json"));
  const outcomes = new Set(scenarios.map(({ claims, status }) => `${claims} ${status}`));
  expect(outcomes).toEqual(new Set(["CFG-009 passed", "CFG-012 failed", "CFG-030 skipped"]));
});

test("a failure that shows a token leaves none in any report", async () => {
  scratch.write({
    "token.feature": `Feature: Tokens
  Scenario: Fails
    When I ask for a $TOKEN of ServiceAccount "default"
    Then the response is 201 with:
      | status | (lacks) $TOKEN |
`,
  });
  const { code, stdout } = await cli(["run", "token.feature", "--out", "token"]);
  const files = readdirSync(scratch.pathOf("token"), { recursive: true }).map((name) => `token/${name}`);
  const texts = [stdout, ...files.filter((name) => statSync(scratch.pathOf(name)).isFile()).map(read)];
  expect([code, stdout]).toEqual([1, expect.stringContaining("(hidden)")]);
  expect(texts.join()).not.toMatch(/eyJ|ZXlK/);
});

test("a seed repeats its random order", async () => {
  const order = async (...flags) => {
    const { stdout } = await cli(["run", "--tags=@API-009 or @API-013", "--workers=1", "--out=shuffled", ...flags]);
    const messages = read("shuffled/messages.ndjson")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const names = new Map(messages.flatMap(({ pickle }) => (pickle ? [[pickle.id, pickle.name]] : [])));
    return [
      messages.flatMap(({ testCase }) => names.get(testCase?.pickleId) ?? []),
      /--shuffle (\d+)/.exec(stdout)?.[1],
    ];
  };
  const [plain] = await order();
  const [seeded] = await order("--shuffle=1");
  const [first, seed] = await order("--shuffle");
  expect(seeded).not.toEqual(plain);
  expect(seeded.toSorted()).toEqual(plain.toSorted());
  expect((await order(`--shuffle=${seed}`))[0]).toEqual(first);
});

test("wordings that the bundled features have given up still work", async () => {
  scratch.write({
    "former.feature": `Feature: Former
  Scenario: Former
    Given Secret "a" exists
    Then there are 1 Secrets
    And there are soon 0 Pods
    And GET "/api" soon answers 200 with:
      | versions | [v1] |
`,
  });
  expect((await cli(["run", "former.feature", "--out=former"])).stdout).toContain("1 passed, 0 failed");
});
