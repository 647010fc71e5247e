import { once } from "node:events";
import type { Target } from "../../adapters/target.ts";
import { messageOf } from "../../common/errors.ts";
import { execute, type Pace } from "../execution/execute.ts";
import { jobOf } from "../execution/job.ts";
import type { Output } from "../reports/output.ts";
import { progress } from "../reports/terminal.ts";
import type { Outcome } from "../results/result.ts";
import type { Scenario } from "../selection/catalog.ts";
import { Liveness } from "./liveness.ts";
import type { Started } from "./start.ts";

export interface Conditions extends Pick<Started, "plan" | "obstacles"> {
  adapter: Target;
  pace: Pace;
  /** Puts scenarios in the order in which they are to start. */
  ordered(scenarios: Scenario[]): Scenario[];
  /** Whether the run is to stop at this outcome. */
  endsRun(outcome: Outcome): boolean;
  onOutcome?(outcome: Outcome): void;
  interruption: Promise<void>;
  output: Output;
}

export interface Attempted {
  /** In the order of the selection. Those that an outage or an early end left without a verdict are missing. */
  outcomes: Outcome[];
  /** Why the run ended early, unless `endsRun` did it. */
  cause?: string;
  wasStoppedByOutcome: boolean;
}

const mostAttempts = 3;

/** Runs the scenarios. One that ran while the cluster was out has no verdict yet, and is run again. */
export async function attempt(scenarios: Scenario[], conditions: Conditions): Promise<Attempted> {
  const { adapter, plan, obstacles, pace, ordered, endsRun, interruption, output } = conditions;
  const liveness = new Liveness(adapter);
  const finished = new Map<Scenario, Outcome>();
  const result: Attempted = { outcomes: [], wasStoppedByOutcome: false };

  /** Resolves with the cause of an early end, if there is one. `firstNumber` keeps each round's names apart. */
  async function runOnce(some: Scenario[], firstNumber: number): Promise<string | undefined> {
    const show = progress(output, some.length);
    const jobs = new Map(
      ordered(some).map((each, index) => [jobOf(each, firstNumber + index, obstacles.get(each)), each]),
    );
    const stopping = new AbortController();
    const execution = execute(jobs, plan, pace, async (outcome) => {
      finished.set(outcome.scenario, outcome);
      show(outcome);
      conditions.onOutcome?.(outcome);
      // An outcome counts once the cluster has answered after it. A blip could also fall between two regular pings.
      await liveness.confirm();
      if (!endsRun(outcome) || liveness.voids(outcome)) return;
      result.wasStoppedByOutcome = true;
      stopping.abort();
    });
    return Promise.race([
      execution.done.then(() => undefined, messageOf),
      once(stopping.signal, "abort").then(() => undefined),
      interruption.then(() => "it was interrupted"),
      liveness.lost.then(() => liveness.cause),
    ]).finally(execution.stop);
  }

  let pending = scenarios;
  for (let round = 0; pending.length > 0 && !result.cause && !result.wasStoppedByOutcome; round++) {
    if (round > 0) output.write(`The cluster was out for a moment, so ${pending.length} scenarios run again.\n`);
    result.cause = await runOnce(pending, round * scenarios.length);
    await liveness.confirm();
    pending = [...finished.values()].filter((outcome) => liveness.voids(outcome)).map(({ scenario }) => scenario);
    for (const scenario of pending) finished.delete(scenario);
    result.cause ??= liveness.cause;
    if (round + 1 === mostAttempts && pending.length > 0) result.cause ??= "the cluster was out again and again";
  }
  liveness.stop();
  return { ...result, outcomes: scenarios.flatMap((scenario) => finished.get(scenario) ?? []) };
}
