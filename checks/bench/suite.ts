import { readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { kubeconfigOf } from "../../adapters/connection.ts";
import { target as upstream } from "../../adapters/targets/upstream/index.ts";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { execute } from "../../common/programs.ts";
import { readFeatures, type Scenario } from "../../runner/selection/catalog.ts";
import { median, processorSeconds, type Row, timed } from "./measure.ts";

const emptyScenario = "  Scenario: Empty\n    Given nothing\n    When nothing\n    Then nothing\n";

async function secondsOf(args: string[], { cwd, mayFail }: { cwd?: string; mayFail?: boolean }): Promise<number> {
  const running = execute(process.execPath, args, { cwd });
  const seconds = (await timed(() => running)) / 1000;
  const { code, stdout, stderr } = await running;
  if (code === 0) return seconds;
  const failure = `${args.join(" ")} failed:\n${stdout}${stderr}`;
  if (code !== 1 || !mayFail) throw new Error(failure);
  // A run in which scenarios have failed was still a whole one, so its time is kept.
  console.error(failure);
  process.exitCode = 1;
  return seconds;
}

interface SuiteRun {
  seconds: number;
  passed: number;
  selected: number;
  /** Processor time in seconds: of the run's processes, and of all else on the machine meanwhile. */
  used: { own: number; others: number };
}

function usedSoFar(): SuiteRun["used"] {
  const all = cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0) / 1000;
  const own = processorSeconds(process.pid).ofChildren;
  return { own, others: all - own };
}

async function runSuite(...flags: string[]): Promise<SuiteRun> {
  const out = new Scratch();
  try {
    const before = usedSoFar();
    const seconds = await secondsOf([packagePath("bin", "kube-tck.js"), "run", ...flags, `--out=${out.path}`], {
      mayFail: true,
    });
    const after = usedSoFar();
    const { scenarios }: { scenarios: { status: string }[] } = JSON.parse(
      readFileSync(out.pathOf("result.json"), "utf8"),
    );
    return {
      seconds,
      passed: scenarios.filter(({ status }) => status === "passed").length,
      selected: scenarios.length,
      used: { own: after.own - before.own, others: after.others - before.others },
    };
  } finally {
    out.remove();
  }
}

/** Cucumber's own command, with a worker for each core, writing its messages and JUnit. */
async function cucumberSeconds(features: Record<string, string>, workers: number): Promise<number> {
  const scratch = new Scratch();
  const cucumber = packagePath("node_modules", "@cucumber", "cucumber");
  const anyStep = `require(${JSON.stringify(cucumber)}).Given(/^.*$/, () => {});`;
  scratch.write({ ...features, "features/steps.cjs": anyStep });
  const args = [
    `${cucumber}/bin/cucumber.js`,
    `--parallel=${workers}`,
    "--format=message:messages",
    "--format=junit:junit.xml",
  ];
  return secondsOf(args, { cwd: scratch.path }).finally(() => scratch.remove());
}

/** The bundled features with the same steps, less their tables and doc strings. */
function emptied(): Record<string, string> {
  const text = ({ steps }: Scenario): string =>
    `  Scenario: Empty\n${steps.map(({ text }) => `    * ${text}\n`).join("")}`;
  return Object.fromEntries(
    readFeatures([]).map(({ scenarios }, index) => [
      `features/${index}.feature`,
      `Feature: Empty\n${scenarios.map(text).join("")}`,
    ]),
  );
}

export async function suiteRows(): Promise<Row[]> {
  const all = await runSuite();
  const empty = await cucumberSeconds(emptied(), availableParallelism());
  const own: number[] = [];
  const peer: number[] = [];
  while (own.length < 5) {
    own.push((await runSuite("--tags=@API-013")).seconds);
    peer.push(await cucumberSeconds({ "features/one.feature": `Feature: One\n${emptyScenario}` }, 0));
  }
  return [
    { what: `All ${all.selected} scenarios`, unit: "s", own: all.seconds, peer: ["Cucumber with empty steps", empty] },
    { what: "One scenario", unit: "s", own: median(own), peer: ["Cucumber with an empty one", median(peer)] },
  ];
}

/** Two runs on one real cluster with two nodes, the second right after the first. */
async function twiceOnCluster(what: string, goal: number, flags: string[]): Promise<Row[]> {
  const scratch = new Scratch();
  try {
    scratch.write({ kubeconfig: kubeconfigOf((await upstream.start({ nodes: 2 })).shared.connection, "real") });
    const all = ["--target=cluster", `--kubeconfig=${scratch.pathOf("kubeconfig")}`, ...flags];
    const first = await runSuite(...all);
    const second = await runSuite(...all);
    const { own, others } = first.used;
    return [
      { what: `${first.passed} scenarios ${what}`, unit: "s", own: first.seconds, peer: ["the goal", goal] },
      { what: "The same again", unit: "s", own: second.seconds, peer: ["the first run", first.seconds] },
      { what: "Those that pass then", unit: "scenarios", own: second.passed, peer: ["the first run", first.passed] },
      { what: "Processor time of the first run", unit: "s", own, peer: ["the cluster's programs", others] },
      { what: "Those programs alone, on each core", unit: "s", own: others / cpus().length, peer: ["the goal", goal] },
    ];
  } finally {
    await upstream.stop();
    scratch.remove();
  }
}

export function clusterRows(): Promise<Row[]> {
  return twiceOnCluster("on `cluster`, with two real nodes", 300, ["--tags=not @slow", "--allow-disruptive"]);
}

export function quickRows(): Promise<Row[]> {
  return twiceOnCluster("of `--profile quick`, on two real nodes", 30, ["--profile=quick"]);
}
