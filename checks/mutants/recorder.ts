const mostFlips = 1_000_000;

/** What probed code knows as `$probes`. */
export class Recorder {
  readonly hits: Uint8Array;
  readonly #operands: unknown[];
  #flipped = -1;
  #flips = 0;

  constructor(count: number) {
    this.hits = new Uint8Array(count);
    this.#operands = Array.from({ length: count });
  }

  /** Whenever this probe is hit, its condition gets the other value. That is a mutant which needs no loading. */
  flip(probe = -1): void {
    this.#flipped = probe;
    this.#flips = 0;
  }

  truth<T>(probe: number, value: T): T | boolean {
    const hit = value ? probe + 1 : probe;
    this.hits[hit] = 1;
    if (hit !== this.#flipped) return value;
    if (++this.#flips > mostFlips) throw new Error("a loop does not end");
    return !value;
  }

  left<T>(probe: number, value: T): T {
    this.#operands[probe] = value;
    return value;
  }

  right<T>(probe: number, value: T): T {
    if (this.#operands[probe] === value) this.hits[probe] = 1;
    return value;
  }

  /** The probes that have been hit since the last call, a bit each. */
  take(): Uint8Array {
    const bits = new Uint8Array(Math.ceil(this.hits.length / 8));
    for (let probe = this.hits.indexOf(1); probe >= 0; probe = this.hits.indexOf(1, probe + 1))
      bits[probe >> 3] = (bits[probe >> 3] as number) | (1 << (probe & 7));
    this.hits.fill(0);
    return bits;
  }
}

export function isHit(bits: Uint8Array, probe: number): boolean {
  return ((bits[probe >> 3] as number) & (1 << (probe & 7))) !== 0;
}
