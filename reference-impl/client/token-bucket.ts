/** Lets `burst` requests go at once, and `rate` more each second. */
export class TokenBucket {
  readonly #interval: number;
  readonly #burst: number;
  /** When the bucket will be full again. */
  #fullAt = Number.NEGATIVE_INFINITY;

  constructor(rate: number, burst: number) {
    this.#interval = 1000 / rate;
    this.#burst = burst;
  }

  /** Takes a token only if one is there now. */
  tryTake(now: number): boolean {
    return this.#fullAt - (this.#burst - 1) * this.#interval <= now && this.reserve(now) === 0;
  }

  /** Takes a token, and returns the milliseconds until it may be used. */
  reserve(now: number): number {
    this.#fullAt = Math.max(this.#fullAt, now) + this.#interval;
    return Math.max(0, this.#fullAt - this.#burst * this.#interval - now);
  }
}
