import type { Outcome } from "../results/result.ts";
import { failedInSetUp } from "../results/set-up.ts";
import type { Scenario } from "../selection/catalog.ts";
import type { Plan } from "../selection/plan.ts";
import { Dispatcher } from "./dispatcher.ts";
import type { Job } from "./job.ts";
import { localWorker, ProcessWorker } from "./workers.ts";

/** How much of the machine a run takes. */
export interface Pace {
  mostAtOnce: number;
  /** With none, the scenarios run in the runner's own process. */
  processes: number;
}

export interface Execution {
  /** Resolves when every scenario has its outcome, and rejects as soon as a worker is lost. */
  done: Promise<void>;
  /** Resolves when the workers are gone. No outcome comes after the call. */
  stop(): Promise<void>;
}

/** Runs the scenarios in the order of the map. */
export function execute(
  scenarios: ReadonlyMap<Job, Scenario>,
  plan: Plan,
  { mostAtOnce, processes }: Pace,
  onOutcome: (outcome: Outcome) => void,
): Execution {
  const dispatcher = new Dispatcher([...scenarios.keys()], mostAtOnce);
  const length = Math.min(processes, scenarios.size);
  const workers =
    length === 0
      ? [localWorker(plan)]
      : Array.from({ length }, () => new ProcessWorker(plan, () => dispatcher.dispatch()));
  let isStopped = false;
  return {
    done: dispatcher.run(workers, (job, verdict) => {
      const outcome = { ...verdict, scenario: scenarios.get(job) as Scenario };
      if (!isStopped) onOutcome({ ...outcome, isInSetUp: failedInSetUp(outcome) });
    }),
    async stop() {
      isStopped = true;
      dispatcher.stop();
      await Promise.all(workers.map((worker) => worker.stop()));
    },
  };
}
