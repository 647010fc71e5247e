// The program of a worker's process. It runs the jobs that it is sent, and asks for another when they all wait.
import { loadVocabulary } from "../cucumber/vocabulary.ts";
import type { Plan } from "../selection/plan.ts";
import { heartbeat } from "./guarded.ts";
import type { Job, Verdict } from "./job.ts";
import { runScenario } from "./scenario.ts";

export interface Order {
  job: Job;
  /** Comes with the first job. */
  plan?: Plan;
}

export type News = { id: string; verdict: Verdict } | "has spare time" | "is alive";

/** A process that was busy for less than this share of so many milliseconds has time for another scenario. */
const spareTime = { utilization: 0.7, milliseconds: 4 };

let plan: Plan;
let hasAsked = false;

function tell(news: News): void {
  process.send?.(news, () => {});
}

function watchForSpareTime(): void {
  let before = performance.eventLoopUtilization();
  setInterval(() => {
    const now = performance.eventLoopUtilization();
    if (!hasAsked && performance.eventLoopUtilization(now, before).utilization < spareTime.utilization) {
      hasAsked = true;
      tell("has spare time");
    }
    before = now;
  }, spareTime.milliseconds);
}

const vocabulary = loadVocabulary();
process.on("message", async ({ job, plan: given }: Order) => {
  plan = given ?? plan;
  hasAsked = false;
  await vocabulary;
  if (given) {
    tell("is alive");
    setInterval(() => tell("is alive"), heartbeat).unref();
  }
  if (given?.overlaps) watchForSpareTime();
  tell({ id: job.id, verdict: await runScenario(job, plan) });
});
// A worker must not linger when the runner's process has gone.
process.on("disconnect", () => process.exit());
