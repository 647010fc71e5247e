import { randomBytes } from "node:crypto";
import { accessSync, constants, mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { type ClientInfo, clientCapabilities } from "../adapters/client.ts";
import { clientNamed, targetNamed } from "../adapters/factory.ts";
import { type Target, type TargetInfo, type TargetOptions, targetCapabilities } from "../adapters/target.ts";
import { CannotRun, messageOf } from "../common/errors.ts";
import { writeWhole } from "../common/files.ts";
import type { Scenario } from "./catalog.ts";
import { collector } from "./cucumber/collector.ts";
import { interrupted, runEnclosed } from "./enclosure.ts";
import { obstacleOf, type Plan, placeOf } from "./plan.ts";
import { writeAllurePage, writeAllureResults } from "./reports/allure.ts";
import { junitXml } from "./reports/junit.ts";
import { type Output, progress, summary } from "./reports/terminal.ts";
import { count, type Outcome, type RunRecord, resultJson } from "./result.ts";
import { type Selection, select } from "./selection.ts";

export interface RunOptions extends Selection, TargetOptions {
  target: string;
  client?: string;
  require: string[];
  allowDisruptive?: boolean;
  workers?: number;
  out: string;
  image: string;
  report?: boolean;
}

function checkOptions({ target, kubeconfig, context, nodes, require, out }: RunOptions): void {
  if (target === "cluster" && nodes !== undefined) throw new CannotRun("--nodes needs --target reference or upstream");
  if (target !== "cluster" && (kubeconfig ?? context) !== undefined)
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
    client: client.name,
    runId: `r${randomBytes(3).toString("hex")}`,
    directory: process.cwd(),
    required: options.require,
    image: options.image,
    scenarios: Object.fromEntries(entries),
  };
}

/** Scenarios on the reference keep a core busy, and a worker costs a second to start. Elsewhere they mostly wait. */
function defaultWorkers({ freshClusters }: TargetInfo, scenarios: number): number {
  return freshClusters
    ? Math.min(availableParallelism(), 8, Math.ceil(scenarios / 100))
    : Math.min(6, Math.ceil(scenarios / 4));
}

function writeResults(record: RunRecord, messages: string[], out: string): void {
  writeWhole(join(out, "result.json"), resultJson(record));
  writeWhole(join(out, "junit.xml"), junitXml(record));
  writeWhole(join(out, "messages.ndjson"), messages.join(""));
  writeAllureResults(record, out);
}

async function runOn(adapter: Target, scenarios: Scenario[], options: RunOptions, output: Output): Promise<RunRecord> {
  const start = Date.now();
  const stopped = interrupted();
  const [target, { execute }] = await Promise.race([
    Promise.all([adapter.start(options), import("./cucumber/execute.ts")]),
    stopped.then(() => Promise.reject(new CannotRun("interrupted"))),
  ]);
  const client = await (await clientNamed(options.client ?? target.defaultClient)).describe();
  const place = target.place === undefined ? "" : ` (${target.place})`;
  output.write(
    `${scenarios.length} scenarios on target ${target.name} ${target.version}${place}, client ${client.name} ${client.version}\n`,
  );
  const finished = new Map<Scenario, Outcome>();
  const show = progress(output, scenarios.length);
  const collect = collector(scenarios, (outcome) => {
    finished.set(outcome.scenario, outcome);
    show(outcome);
  });
  const messages: string[] = [];
  const workers = Math.min(options.workers ?? defaultWorkers(target, scenarios.length), scenarios.length);
  const execution = execute(scenarios, planOf(scenarios, target, client, options), workers, (envelope) => {
    messages.push(`${JSON.stringify(envelope)}\n`);
    collect(envelope);
  });
  await Promise.race([execution, stopped]);
  const outcomes = scenarios.flatMap((scenario) => finished.get(scenario) ?? []);
  const record = { target, client, start, stop: Date.now(), complete: outcomes.length === scenarios.length, outcomes };
  writeResults(record, messages, options.out);
  return record;
}

/** `kube-tck run`. Returns the exit code. */
export async function run(paths: string[], options: RunOptions, output: Output): Promise<number> {
  const adapter = await targetNamed(options.target);
  if (options.client !== undefined) await clientNamed(options.client);
  const scenarios = select(paths, options);
  checkOptions(options);
  const enclosedCode = await runEnclosed(() => adapter.enclosure?.());
  if (enclosedCode !== undefined) return enclosedCode;
  const record = await runOn(adapter, scenarios, options, output).finally(() => adapter.stop());
  if (options.report) output.write(`Report: ${await writeAllurePage(options.out)}\n`);
  output.write(summary(record, resolve(options.out)));
  if (!record.complete)
    throw new CannotRun(`the run was cut short after ${record.outcomes.length} of ${scenarios.length} scenarios`);
  if (count(record.outcomes, "skipped") === scenarios.length)
    throw new CannotRun("no scenario ran: every one was skipped");
  return count(record.outcomes, "failed") > 0 ? 1 : 0;
}
