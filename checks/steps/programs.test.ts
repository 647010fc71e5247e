import { existsSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { poll } from "../../common/polling.ts";
import { execute } from "../../common/programs.ts";
import { ProcessGroup } from "../../steps/operators/process-group.ts";
import { runWith } from "./running.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

const files = {
  // Logs "ready" after a while, and a while later makes a ConfigMap with a field that the schema lacks.
  "late.cjs": `
    const [start, write] = process.argv.slice(2).map(Number);
    const { clusters: [{ cluster }], users: [{ user }], contexts: [{ context }] } = JSON.parse(require("fs").readFileSync(process.env.KUBECONFIG));
    const headers = { authorization: "Bearer " + user.token, "content-type": "application/json" };
    const options = { method: "POST", ca: atob(cluster["certificate-authority-data"]), headers };
    const url = cluster.server + "/api/v1/namespaces/" + context.namespace + "/configmaps";
    const create = () => require("https").request(url, options, (got) => console.log("got", got.statusCode)).end('{"metadata":{"name":"late"},"odd":1}');
    process.on("SIGTERM", () => { console.log("leaving"); process.exit(0); });
    setTimeout(() => { console.log("ready", process.env.COLOUR); setTimeout(create, write); }, start);
    setInterval(() => {}, 1000);`,
  "wrap.sh": 'sleep 600 &\necho $! > "$1"\necho wrapped\nwait\n',
  "exit.sh": "exit 3\n",
  "folder/b.yaml": "\uFEFF---\r\n---\r\n{kind: ConfigMap, metadata: {name: b}}\r\n",
  "folder/a.json": '{"kind": "ConfigMap", "metadata": {"name": "a"}}',
  "folder/kustomization.yaml": "resources: [a.json]",
};

const cases = {
  "soon waits longer than the simulated patience": [
    "passed",
    'the program "node late.cjs 4000 0" runs',
    'it soon logs "ready"',
  ],
  "seconds really pass": [
    /late/,
    'the program "node late.cjs 0 2600" runs',
    'it soon logs "ready"',
    "5 seconds pass",
    'ConfigMap "late" does not exist',
  ],
  "a stop is graceful, and a restart starts a new log": [
    "passed",
    'the variable COLOUR is "red"',
    'the program "node late.cjs 0 0" runs',
    'it soon logs "ready red"',
    'it soon logs "got 201"',
    "it is stopped",
    'it soon logs "leaving"',
    "it is started again",
    'it soon logs "got 409"',
  ],
  "an account has only its own rights": [
    "passed",
    'ServiceAccount "weak" exists',
    'the program "node late.cjs 0 0" runs as ServiceAccount "weak"',
    'it soon logs "got 403"',
  ],
  "an exit ends a wait": [/exited with 3/, 'the program "sh exit.sh" runs', 'it soon logs "ready"'],
  "a missing program is an exit": [/exited with 127/, 'the program "./none" runs', "things have settled"],
  "an exit may be expected": ["passed", 'the program "sh exit.sh" runs', "it soon exits with 3"],
  "the released way to expect an exit": ["passed", 'the program "sh exit.sh" runs', 'it soon logs "exit code 3"'],
  "a running program cannot start again": [/still running/, 'the program "sleep 600" runs', "it is started again"],
  "a wrapper's children end": [
    "passed",
    `the program "sh wrap.sh ${scratch.pathOf("child")}" runs`,
    'it soon logs "wrapped"',
  ],
  "a folder": [
    "passed",
    'the objects of the folder "folder" exist',
    'there are 2 ConfigMaps using "fieldSelector=metadata.name!=kube-root-ca.crt"',
  ],
};

const featureOf = (scenarios) =>
  `Feature: a\n${scenarios.map((steps, index) => `Scenario: ${index}\n* ${steps.join("\n* ")}\n`).join("")}`;

/** A process that nobody has waited for yet still answers a signal. */
async function hasEnded(file) {
  const pid = readFileSync(scratch.pathOf(file), "utf8").trim();
  const { stdout } = await execute("ps", ["-o", "stat=", "-p", pid]);
  expect(stdout.trim()).toMatch(/^(Z.*)?$/);
}

let scenarios = [];
beforeAll(async () => {
  const feature = featureOf(Object.values(cases).map(([, ...steps]) => steps));
  ({ scenarios } = await runWith({ ...files, "a.feature": feature }, "a.feature"));
});

test.each(Object.keys(cases).map((name, index) => [name, index]))("%s", (name, index) => {
  const { status, reason } = scenarios.find(({ id }) => id.endsWith(`/${index}`));
  expect(status === "failed" ? reason : status).toMatch(cases[name][0]);
});

test("nothing of a program is left after its scenario", () => poll(10_000, () => hasEnded("child")));

test("nothing of a program is left when the runner is killed", async () => {
  const steps = ['the program "sh wrap.sh orphan" runs', "100 seconds pass"];
  scratch.write({ "wrap.sh": files["wrap.sh"], "a.feature": featureOf([steps]) });
  const args = [packagePath("bin", "kube-tck.js"), "run", "a.feature"];
  const runner = new ProcessGroup({ program: process.execPath, args, cwd: scratch.path, env: process.env }, () => {});
  await poll(60_000, () => expect(existsSync(scratch.pathOf("orphan"))).toBe(true));
  await runner.stop(0);
  await poll(10_000, () => hasEnded("orphan"));
});
