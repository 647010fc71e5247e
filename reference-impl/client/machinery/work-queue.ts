import type { Clock } from "../../core/clock.ts";

const backoff = { first: 5, longest: 1_000_000 };

/** Keys to work on, in order. A key waits at most once, and is never with two workers at a time. */
export class WorkQueue {
  readonly #clock: Clock;
  readonly #waiting = new Set<string>();
  readonly #working = new Set<string>();
  /** Added while a worker had them. */
  readonly #again = new Set<string>();
  readonly #failures = new Map<string, number>();
  readonly #onReady: () => void;

  /** `onReady` is called whenever there may be something to take. */
  constructor(clock: Clock, onReady: () => void) {
    this.#clock = clock;
    this.#onReady = onReady;
  }

  add(key: string): void {
    (this.#working.has(key) ? this.#again : this.#waiting).add(key);
    this.#onReady();
  }

  /** Adds the key after a delay that doubles with each call, until `forget`. */
  retry(key: string): void {
    const failures = this.#failures.get(key) ?? 0;
    this.#failures.set(key, failures + 1);
    this.#clock.after(Math.min(backoff.first * 2 ** failures, backoff.longest), () => this.add(key));
  }

  forget(key: string): void {
    this.#failures.delete(key);
  }

  take(): string | undefined {
    const [key] = this.#waiting;
    if (key === undefined) return undefined;
    this.#waiting.delete(key);
    this.#working.add(key);
    return key;
  }

  done(key: string): void {
    this.#working.delete(key);
    if (this.#again.delete(key)) this.add(key);
  }
}
