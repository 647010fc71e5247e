import type { Plan } from "../selection/plan.ts";
import { stepPatience } from "./guarded.ts";
import type { Job, Verdict } from "./job.ts";
import type { News } from "./worker.ts";
import { WorkerProcess } from "./worker-process.ts";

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

/** Runs scenarios in a process of its own, and goes on in a new one if that hangs. */
export class ProcessWorker implements Worker {
  hasSpareTime = false;
  readonly #plan: Plan;
  readonly #onSpareTime: () => void;
  readonly #waiting = new Map<string, (verdict: Verdict) => void>();
  #process: WorkerProcess | undefined;

  constructor(plan: Plan, onSpareTime: () => void) {
    this.#plan = plan;
    this.#onSpareTime = onSpareTime;
  }

  run(job: Job): Promise<Verdict> {
    const running = this.#process?.isHanging ? undefined : this.#process;
    this.#process = running ?? new WorkerProcess((news) => this.#hear(news));
    this.#process.send({ job, plan: running ? undefined : this.#plan });
    this.hasSpareTime = false;
    const start = Date.now();
    const verdict = new Promise<Verdict>((resolve) => this.#waiting.set(job.id, resolve));
    const hung = this.#process.hung.then(
      (): Verdict => ({ status: "failed", reason: this.#reasonOfHang(), start, stop: Date.now() }),
    );
    return Promise.race([verdict, hung]).finally(() => this.#waiting.delete(job.id));
  }

  async stop(): Promise<void> {
    await this.#process?.stop(this.#waiting.size === 0);
  }

  #hear(news: News): void {
    if (typeof news === "object") this.#waiting.get(news.id)?.(news.verdict);
    if (news !== "has spare time") return;
    this.hasSpareTime = true;
    this.#onSpareTime();
  }

  #reasonOfHang(): string {
    const doubt = this.#waiting.size > 1 ? `. It was running ${[...this.#waiting.keys()].join(", ")}` : "";
    return `its process hung for ${stepPatience() / 1000} s, as in an endless loop, and was ended${doubt}`;
  }
}
