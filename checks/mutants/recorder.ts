/** What probed code knows as `$probes`. */
export class Recorder {
  readonly hits: Uint8Array;
  readonly #operands: unknown[];

  constructor(count: number) {
    this.hits = new Uint8Array(count);
    this.#operands = Array.from({ length: count });
  }

  truth<T>(probe: number, value: T): T {
    this.hits[value ? probe + 1 : probe] = 1;
    return value;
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
