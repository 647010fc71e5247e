import type { Target } from "../../adapters/target.ts";
import { messageOf } from "../../common/errors.ts";
import { collector } from "../cucumber/collector.ts";
import { type Execution, execute, stopWorkers } from "../cucumber/execute.ts";
import type { Output } from "../reports/output.ts";
import { progress } from "../reports/terminal.ts";
import type { Outcome } from "../results/result.ts";
import type { Scenario } from "../selection/catalog.ts";
import type { Plan } from "../selection/plan.ts";
import { Liveness } from "./liveness.ts";

export interface Conditions extends Execution {
  adapter: Target;
  /** `firstNumber` keeps the names of a second attempt apart from those of the first. */
  planOf(scenarios: Scenario[], firstNumber: number): Plan;
  /** Whether the run is to stop at this outcome. */
  endsRun(outcome: Outcome): boolean;
  interruption: Promise<void>;
  output: Output;
}

export interface Attempted {
  /** In the order of the selection. Those that an outage or an early end left without a verdict are missing. */
  outcomes: Outcome[];
  /** Cucumber's, a line each. */
  messages: string[];
  /** Why the run ended early, unless `endsRun` did it. */
  cause?: string;
  wasStoppedByOutcome: boolean;
}

const mostAttempts = 3;

/** Runs the scenarios. One that ran while the cluster was out has no verdict yet, and is run again. */
export async function attempt(scenarios: Scenario[], conditions: Conditions): Promise<Attempted> {
  const { adapter, planOf, endsRun, interruption, output } = conditions;
  const liveness = new Liveness(adapter);
  const finished = new Map<Scenario, Outcome>();
  const result: Attempted = { outcomes: [], messages: [], wasStoppedByOutcome: false };
  let isOver = false;

  /** Resolves with the cause of an early end, if there is one. */
  const runOnce = (some: Scenario[], plan: Plan): Promise<string | undefined> =>
    new Promise((resolve) => {
      const show = progress(output, some.length);
      const collect = collector(some, async (outcome) => {
        finished.set(outcome.scenario, outcome);
        show(outcome);
        // An outcome counts once the cluster has answered after it. A blip could also fall between two regular pings.
        await liveness.confirm();
        if (!endsRun(outcome) || liveness.voids(outcome)) return;
        result.wasStoppedByOutcome = true;
        resolve(undefined);
      });
      interruption.then(() => resolve("it was interrupted"));
      liveness.lost.then(() => resolve(liveness.cause));
      execute(some, plan, conditions, (envelope) => {
        if (isOver) return;
        result.messages.push(`${JSON.stringify(envelope)}\n`);
        collect(envelope);
      }).then(
        () => resolve(undefined),
        (error) => resolve(messageOf(error)),
      );
    });

  let pending = scenarios;
  for (let round = 0; pending.length > 0 && !result.cause && !result.wasStoppedByOutcome; round++) {
    if (round > 0) output.write(`The cluster was out for a moment, so ${pending.length} scenarios run again.\n`);
    isOver = false;
    result.cause = await runOnce(pending, planOf(pending, round * scenarios.length));
    isOver = true;
    await stopWorkers();
    await liveness.confirm();
    pending = [...finished.values()].filter((outcome) => liveness.voids(outcome)).map(({ scenario }) => scenario);
    for (const scenario of pending) finished.delete(scenario);
    result.cause ??= liveness.cause;
    if (round + 1 === mostAttempts && pending.length > 0) result.cause ??= "the cluster was out again and again";
  }
  liveness.stop();
  return { ...result, outcomes: scenarios.flatMap((scenario) => finished.get(scenario) ?? []) };
}
