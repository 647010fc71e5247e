import { valuesOf } from "../selection/tags.ts";
import type { Job, Verdict } from "./job.ts";
import type { Worker } from "./workers.ts";

function clash(one: Job, other: Job): boolean {
  const own = valuesOf(one.tags, "exclusive");
  const others = valuesOf(other.tags, "exclusive");
  return [...own, ...others].includes("all") || own.some((lock) => others.includes(lock));
}

function isHeavy({ tags }: Job): boolean {
  return tags.includes("@heavy");
}

/** Hands jobs to workers in their order, but holds one back while another has its lock. */
export class Dispatcher {
  readonly #queue: Job[];
  readonly #mostAtOnce: number;
  readonly #running = new Map<Job, Worker>();
  #workers: readonly Worker[] = [];
  #onVerdict: (job: Job, verdict: Verdict) => void = () => {};
  #end: { resolve(): void; reject(error: unknown): void } | undefined;

  constructor(jobs: readonly Job[], mostAtOnce: number) {
    this.#queue = [...jobs];
    this.#mostAtOnce = mostAtOnce;
  }

  /** Resolves when every job has its verdict, and rejects as soon as a worker is lost. */
  run(workers: readonly Worker[], onVerdict: (job: Job, verdict: Verdict) => void): Promise<void> {
    this.#workers = workers;
    this.#onVerdict = onVerdict;
    return new Promise((resolve, reject) => {
      this.#end = { resolve, reject };
      this.dispatch();
    });
  }

  /** Starts no more jobs. */
  stop(): void {
    this.#queue.length = 0;
  }

  /** Gives a job to each worker that has none, and then to each that has spare time. */
  dispatch(): void {
    const busy = new Set(this.#running.values());
    for (const worker of this.#workers.toSorted((a, b) => Number(busy.has(a)) - Number(busy.has(b)))) {
      const index = this.#running.size < this.#mostAtOnce ? this.#nextFor(worker) : -1;
      if (index >= 0) this.#start(this.#queue.splice(index, 1)[0] as Job, worker);
    }
    if (this.#running.size === 0) this.#end?.resolve();
  }

  #nextFor(worker: Worker): number {
    const running = [...this.#running.keys()];
    const own = running.filter((job) => this.#running.get(job) === worker);
    if (own.length > 0 && (!worker.hasSpareTime || own.some(isHeavy))) return -1;
    if (running.some(({ tags }) => tags.includes("@exclusive:all"))) return -1;
    return this.#queue.findIndex(
      (job) => !(isHeavy(job) && own.length > 0) && !running.some((other) => clash(job, other)),
    );
  }

  #start(job: Job, worker: Worker): void {
    this.#running.set(job, worker);
    worker
      .run(job)
      .then((verdict) => {
        this.#running.delete(job);
        this.#onVerdict(job, verdict);
        this.dispatch();
      })
      .catch((error) => this.#end?.reject(error));
  }
}
