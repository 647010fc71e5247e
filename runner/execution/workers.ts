import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { packageRoot } from "../../common/package-root.ts";
import type { Plan } from "../selection/plan.ts";
import type { Job, Verdict } from "./job.ts";
import type { News, Order } from "./worker.ts";

const engineFlags = [
  // A scenario's cluster then dies young, which costs the collector nothing.
  "--max-semi-space-size=64",
  // The optimising compiler competes with the workers for the cores, and little of the code is hot enough to repay it.
  "--max-inlined-bytecode-size=100",
  "--max-inlined-bytecode-size-cumulative=200",
];

/** Where scenarios run. */
export interface Worker {
  /** Rejects if the worker is lost. */
  run(job: Job): Promise<Verdict>;
  /** All of its scenarios wait, so it could take another. */
  readonly hasSpareTime: boolean;
  /** Resolves when it can send nothing more. */
  stop(): Promise<void>;
}

/** Runs scenarios in the runner's own process, which saves a small run the start of another. */
export function localWorker(plan: Plan): Worker {
  return {
    run: async (job) => (await import("./scenario.ts")).runScenario(job, plan),
    hasSpareTime: false,
    stop: async () => {},
  };
}

export class ProcessWorker implements Worker {
  hasSpareTime = false;
  readonly #child: ChildProcess;
  readonly #waiting = new Map<string, (verdict: Verdict) => void>();
  readonly #exited: Promise<unknown>;
  readonly #lost: Promise<never>;
  #unsentPlan: Plan | undefined;

  constructor(plan: Plan, onSpareTime: () => void) {
    this.#unsentPlan = plan;
    this.#child = fork(new URL("worker.js", import.meta.url), {
      cwd: packageRoot,
      execArgv: [...process.execArgv, ...engineFlags],
      serialization: "advanced",
    });
    this.#child.on("message", (news: News) => {
      if (news !== "has spare time") return this.#waiting.get(news.id)?.(news.verdict);
      this.hasSpareTime = true;
      onSpareTime();
    });
    this.#exited = new Promise((resolve) => this.#child.once("exit", resolve).once("error", resolve));
    this.#lost = once(this.#child, "close").then(([code, signal]) => {
      const how = code === 0 ? "by a call of process.exit(0)" : `with ${signal ?? `the code ${code}`}`;
      throw new Error(`a worker ended ${how}`);
    });
    this.#lost.catch(() => {});
  }

  run(job: Job): Promise<Verdict> {
    const order: Order = { job, plan: this.#unsentPlan };
    this.#unsentPlan = undefined;
    this.hasSpareTime = false;
    this.#child.send(order, () => {});
    const verdict = new Promise<Verdict>((resolve) => this.#waiting.set(job.id, resolve));
    return Promise.race([verdict, this.#lost]).finally(() => this.#waiting.delete(job.id));
  }

  /** One that has nothing to do gets to clean up after itself. */
  async stop(): Promise<void> {
    if (this.#waiting.size === 0 && this.#child.connected) this.#child.disconnect();
    else this.#child.kill("SIGKILL");
    await this.#exited;
  }
}
