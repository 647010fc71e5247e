import type { Cancel, Clock } from "../../core/clock.ts";
import { RateLimiter } from "./rate-limiter.ts";

/** Keys to work on, first in, first out. A key waits at most once, and is never with two workers at a time. */
export class WorkQueue {
  readonly #clock: Clock;
  readonly #limiter = new RateLimiter();
  readonly #waiting = new Set<string>();
  readonly #working = new Set<string>();
  /** Added while a worker had them. */
  readonly #again = new Set<string>();
  readonly #delayed = new Map<string, { due: number; cancel: Cancel }>();
  readonly #idleWorkers: ((key: string | undefined) => void)[] = [];
  #isShutDown = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get length(): number {
    return this.#waiting.size;
  }

  add(key: string): void {
    if (!this.#isShutDown) this.#enqueue(key);
  }

  /** Of two times for one key, the earlier counts. */
  addAfter(key: string, milliseconds: number): void {
    const due = this.#clock.now() + milliseconds;
    const earlier = this.#delayed.get(key);
    if (milliseconds <= 0) this.add(key);
    if (milliseconds <= 0 || this.#isShutDown || (earlier !== undefined && earlier.due <= due)) return;
    earlier?.cancel();
    const cancel = this.#clock.after(milliseconds, () => {
      this.#delayed.delete(key);
      this.add(key);
    });
    this.#delayed.set(key, { due, cancel });
  }

  /** Adds a key that failed, and returns the delay. */
  addRateLimited(key: string): number {
    const delay = this.#limiter.delayOf(key, this.#clock.now());
    this.addAfter(key, delay);
    return delay;
  }

  /** Resets the key's backoff, and nothing else. */
  forget(key: string): void {
    this.#limiter.forget(key);
  }

  /** Waits for a key. `undefined` means that the queue is shut down and empty. */
  get(): Promise<string | undefined> {
    const [key] = this.#waiting;
    if (key === undefined && !this.#isShutDown) return new Promise((resolve) => this.#idleWorkers.push(resolve));
    if (key !== undefined && this.#waiting.delete(key)) this.#working.add(key);
    return Promise.resolve(key);
  }

  done(key: string): void {
    this.#working.delete(key);
    if (this.#again.delete(key)) this.#enqueue(key);
  }

  shutDown(): void {
    this.#isShutDown = true;
    for (const { cancel } of this.#delayed.values()) cancel();
    for (const wake of this.#idleWorkers.splice(0)) wake(undefined);
  }

  #enqueue(key: string): void {
    if (this.#working.has(key)) return void this.#again.add(key);
    const wake = this.#idleWorkers.shift();
    (wake === undefined ? this.#waiting : this.#working).add(key);
    wake?.(key);
  }
}
