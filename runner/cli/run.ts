import { randomBytes, randomInt } from "node:crypto";
import { accessSync, constants, mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { type ClientInfo, clientCapabilities } from "../../adapters/client.ts";
import { anchored, clientNamed, targetNamed } from "../../adapters/factory.ts";
import { type Target, type TargetInfo, type TargetOptions, targetCapabilities } from "../../adapters/target.ts";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { writeWhole } from "../../common/files.ts";
import { scaleVariable } from "../../common/polling.ts";
import { collector } from "../cucumber/collector.ts";
import { writeAllurePage } from "../reports/allure.ts";
import { type Output, progress } from "../reports/terminal.ts";
import type { Expectations } from "../results/expectations.ts";
import type { Outcome, RunRecord } from "../results/result.ts";
import { conclude, type VerdictOptions } from "../results/verdict.ts";
import { readFeatures, type Scenario } from "../selection/catalog.ts";
import { obstacleOf, type Plan, placeOf, stepsVariable } from "../selection/plan.ts";
import { type Selection, select } from "../selection/select.ts";
import { interrupted, runEnclosed } from "./enclosure.ts";
import { Liveness } from "./liveness.ts";

export interface RunOptions extends Selection, TargetOptions, VerdictOptions {
  target: string;
  client?: string;
  require: string[];
  allowDisruptive?: boolean;
  workers?: number;
  /** The seed of a random order, or `true` for a new one. */
  shuffle?: number | true;
  steps?: string[];
  timeoutScale?: number;
  /** The result whose failures are to be run again, or `true` for the one in `out`. */
  failed?: string | true;
  image: string;
  report?: boolean;
}

function checkOptions({ target, kubeconfig, context, nodes, require, out, expect, updateExpect }: RunOptions): void {
  if (updateExpect && expect === undefined) throw new CannotRun("--update-expect needs --expect");
  if (target === "cluster" && nodes !== undefined) throw new CannotRun("--nodes needs --target reference or upstream");
  if (["reference", "upstream"].includes(target) && (kubeconfig ?? context) !== undefined)
    throw new CannotRun("--kubeconfig and --context need --target cluster");
  const known = Object.keys({ ...targetCapabilities, ...clientCapabilities });
  const unknown = require.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new CannotRun(`unknown capability "${unknown}": choose ${known.join(", ")}`);
  try {
    mkdirSync(out, { recursive: true });
    accessSync(out, constants.W_OK);
  } catch (error) {
    throw new CannotRun(`cannot write results to ${out}: ${messageOf(error)}`);
  }
}

function planOf(scenarios: Scenario[], target: TargetInfo, client: ClientInfo, options: RunOptions): Plan {
  const entries = scenarios.map((scenario, number) => [
    placeOf(scenario.file, scenario.line),
    { id: scenario.id, number, obstacle: obstacleOf(scenario, target, client, options.allowDisruptive ?? false) },
  ]);
  return {
    target,
    adapter: anchored(options.target),
    client: anchored(options.client ?? target.defaultClient ?? "reference"),
    keepFailed: options.keepFailed ?? false,
    runId: options.runId ?? "",
    directory: process.cwd(),
    required: options.require,
    image: options.image,
    scenarios: Object.fromEntries(entries),
  };
}

/** Scenarios on the reference keep a core busy, and a worker costs a second to start. Elsewhere they mostly wait. */
function defaultWorkers({ freshClusters, hasTenants }: TargetInfo, scenarios: number): number {
  return freshClusters
    ? Math.min(availableParallelism(), 8, Math.ceil(scenarios / 100))
    : Math.min(hasTenants ? 12 : 6, Math.ceil(scenarios / 4));
}

async function runOn(
  adapter: Target,
  scenarios: Scenario[],
  options: RunOptions,
  output: Output,
): Promise<[RunRecord, cause?: string]> {
  const start = Date.now();
  const stopped = interrupted();
  const [target, { execute, stopWorkers }] = await Promise.race([
    Promise.all([adapter.start(options), import("../cucumber/execute.ts")]),
    stopped.then(() => Promise.reject(new CannotRun("interrupted"))),
  ]);
  const client = await (await clientNamed(options.client ?? target.defaultClient ?? "reference")).describe();
  const place = target.place === undefined ? "" : ` (${target.place}, as run ${options.runId})`;
  output.write(
    `${scenarios.length} scenarios on target ${target.name} ${target.version}${place}, client ${client.name} ${client.version}\n`,
  );

  const seed = options.shuffle === true ? randomInt(2 ** 32) : options.shuffle;
  if (seed !== undefined) output.write(`In the order of --shuffle ${seed}\n`);

  const finished = new Map<Scenario, Outcome>();
  const messages: string[] = [];
  const liveness = new Liveness(adapter);
  const show = progress(output, scenarios.length);
  const collect = collector(scenarios, (outcome) => {
    finished.set(outcome.scenario, outcome);
    show(outcome);
  });
  const workers = Math.min(options.workers ?? defaultWorkers(target, scenarios.length), scenarios.length);
  const execution = execute(scenarios, planOf(scenarios, target, client, options), { workers, seed }, (envelope) => {
    messages.push(`${JSON.stringify(envelope)}\n`);
    collect(envelope);
  });
  await Promise.race([execution, stopped, liveness.died]);
  stopWorkers();
  await liveness.finish();

  // What failed after the cluster's last sign of life says nothing about its behaviour.
  const counts = ({ status, stop }: Outcome): boolean =>
    !liveness.cause || status !== "failed" || stop < liveness.lastSeen;
  const outcomes = scenarios.flatMap((scenario) => finished.get(scenario) ?? []).filter(counts);
  writeWhole(join(options.out, "messages.ndjson"), messages.join(""));
  return [
    {
      target,
      client,
      start,
      stop: Date.now(),
      complete: outcomes.length === scenarios.length,
      shard: options.shard,
      outcomes,
    },
    liveness.cause,
  ];
}

async function failuresAmong(scenarios: Scenario[], path: string): Promise<Scenario[]> {
  const { outcomes } = (await import("../results/stored-results.ts")).readResult(path, scenarios);
  const failed = scenarios.filter((each) =>
    outcomes.some(({ scenario, status }) => scenario === each && status === "failed"),
  );
  if (failed.length === 0) throw new CannotRun(`no selected scenario failed in ${path}`);
  return failed;
}

async function expectationsOf(
  paths: string[],
  { expect, updateExpect }: RunOptions,
): Promise<Expectations | undefined> {
  if (expect === undefined) return undefined;
  const known = [...readFeatures([]), ...(paths.length > 0 ? readFeatures(paths) : [])].flatMap(
    ({ scenarios }) => scenarios,
  );
  return new (await import("../results/expectations.ts")).Expectations(expect, known, updateExpect);
}

/** `kube-tck run`. Returns the exit code. */
export async function run(paths: string[], given: RunOptions, output: Output): Promise<number> {
  const options = { ...given, runId: `r${randomBytes(3).toString("hex")}` };
  const { failed, out, steps = [], timeoutScale } = options;
  // Workers have another working directory.
  for (const name of ["KUBE_BIN", "KUBEBUILDER_ASSETS"])
    if (process.env[name]) process.env[name] = resolve(process.env[name]);
  if (timeoutScale) process.env[scaleVariable] = String(timeoutScale);
  process.env[stepsVariable] = JSON.stringify(steps.map((path) => resolve(path)));
  const adapter = await targetNamed(options.target);
  if (options.client !== undefined) await clientNamed(options.client);
  if (steps.length > 0) await (await import("../cucumber/vocabulary.ts")).loadVocabulary();
  const scenarios = failed
    ? await failuresAmong(select(paths, options), failed === true ? out : failed)
    : select(paths, options);
  checkOptions(options);
  const expectations = await expectationsOf(paths, options);
  const enclosedCode = await runEnclosed(() => adapter.enclosure?.());
  if (enclosedCode !== undefined) return enclosedCode;

  const [record, cause] = await runOn(adapter, scenarios, options, output).finally(() => adapter.stop());
  const shortfall = `the run was cut short after ${record.outcomes.length} of ${scenarios.length} scenarios${cause ? `: ${cause}` : ""}`;
  try {
    return conclude(record, { ...options, expectations, shortfall }, output);
  } finally {
    if (options.report) output.write(`Report: ${await writeAllurePage(out)}\n`);
  }
}
