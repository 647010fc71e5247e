import { TokenBucket } from "../token-bucket.ts";

const backoff = { first: 5, longest: 1_000_000 };

/** How long a failed key waits: the longer of its own doubling delay and its turn in a bucket that all keys share. */
export class RateLimiter {
  readonly #failures = new Map<string, number>();
  readonly #bucket = new TokenBucket(10, 100);

  delayOf(key: string, now: number): number {
    const failures = this.#failures.get(key) ?? 0;
    this.#failures.set(key, failures + 1);
    return Math.max(Math.min(backoff.first * 2 ** failures, backoff.longest), this.#bucket.reserve(now));
  }

  forget(key: string): void {
    this.#failures.delete(key);
  }
}
