import { randomInt } from "node:crypto";
import { join } from "node:path";
import type { Target } from "../../adapters/target.ts";
import { CannotRun } from "../../common/errors.ts";
import { writeWhole } from "../../common/files.ts";
import { cucumberMessages } from "../cucumber/messages.ts";
import { interleaved, shuffled } from "../execution/order.ts";
import { paceOf } from "../execution/pace.ts";
import { writeAllurePage } from "../reports/allure.ts";
import type { Output } from "../reports/output.ts";
import type { Expectations } from "../results/expectations.ts";
import { writeRecordings } from "../results/recordings.ts";
import { type Outcome, type RunRecord, resultJson } from "../results/result.ts";
import { conclude, type Objection, surprisesAmong } from "../results/verdict.ts";
import { readFeatures, type Scenario } from "../selection/catalog.ts";
import { select } from "../selection/select.ts";
import { attempt } from "./attempts.ts";
import { interrupted, runEnclosed } from "./enclosure.ts";
import { checkResultOptions, checkStartOptions, type RunOptions } from "./run-options.ts";
import { loadAdapters, startTarget, stopTarget } from "./start.ts";

async function runOn(
  adapter: Target,
  scenarios: Scenario[],
  options: RunOptions & { expectations?: Expectations },
  output: Output,
): Promise<{ record: RunRecord; objections: Objection[] }> {
  const start = Date.now();
  const interruption = interrupted();
  const { target, client, plan, obstacles } = await startTarget(adapter, scenarios, options, { output, interruption });
  const seed = options.shuffle === true ? randomInt(2 ** 32) : options.shuffle;
  if (seed !== undefined) output.write(`In the order of --shuffle ${seed}\n`);
  const endsRun = (outcome: Outcome): boolean =>
    Boolean(options.failFast) && surprisesAmong([outcome], options.expectations).length > 0;
  const pace = paceOf(target, {
    scenarios: scenarios.length,
    workers: options.namespace === undefined ? options.workers : 1,
    overlaps: plan.overlaps,
    needsProcess: Boolean(target.hasTenants || adapter.ping || options.failFast || options.steps),
  });
  const ordered = (some: Scenario[]): Scenario[] => {
    if (seed !== undefined) return shuffled(some, seed);
    return pace.mostAtOnce > 1 && (target.hasTenants || plan.overlaps) ? interleaved(some) : some;
  };
  const conditions = {
    adapter,
    plan,
    obstacles,
    pace,
    ordered,
    endsRun,
    interruption,
    output,
    onOutcome: options.onOutcome,
  };
  const { outcomes, cause, wasStoppedByOutcome } = await attempt(scenarios, conditions);
  const complete = outcomes.length === scenarios.length;
  const record = { target, client, start, stop: Date.now(), complete, shard: options.shard, outcomes };
  // These are safe even if stopping the target ends this process.
  writeWhole(join(options.out, "messages.ndjson"), cucumberMessages(record));
  writeWhole(join(options.out, "result.json"), resultJson(record));
  if (options.record !== undefined) writeRecordings(options.record, record);
  const shortfall = `the run was cut short after ${outcomes.length} of ${scenarios.length} scenarios`;
  const objection: Objection =
    wasStoppedByOutcome && !cause
      ? { exitCode: 1, message: `${shortfall}, by --fail-fast` }
      : { exitCode: 2, message: cause ? `${shortfall}: ${cause}` : shortfall };
  return { record, objections: complete ? [] : [objection] };
}

async function failuresAmong(scenarios: Scenario[], path: string): Promise<Scenario[]> {
  const { outcomes } = (await import("../results/stored-results.ts")).readResult(path, scenarios);
  const failed = scenarios.filter((each) =>
    outcomes.some(({ scenario, status }) => scenario === each && status === "failed"),
  );
  if (failed.length === 0) throw new CannotRun(`no selected scenario failed in ${path}`);
  return failed;
}

export async function expectationsOf(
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
export async function run(paths: string[], options: RunOptions, output: Output): Promise<number> {
  const { failed, out } = options;
  const adapter = await loadAdapters(options);
  const scenarios = failed
    ? await failuresAmong(select(paths, options), failed === true ? out : failed)
    : select(paths, options);
  checkStartOptions(options, scenarios);
  checkResultOptions(options);
  const judging = { ...options, expectations: await expectationsOf(paths, options) };
  const enclosedCode = await runEnclosed(() => adapter.enclosure?.());
  if (enclosedCode !== undefined) return enclosedCode;

  let stopProblem: string | undefined;
  const { record, objections } = await runOn(adapter, scenarios, judging, output).finally(async () => {
    stopProblem = await stopTarget(adapter, output);
  });
  if (stopProblem) objections.push({ exitCode: 2, message: stopProblem });
  try {
    return conclude(record, { ...judging, objections }, output);
  } finally {
    if (options.report) output.write(`Report: ${await writeAllurePage(out)}\n`);
  }
}
