/** No vowels and no look-alike digits, so that generated names spell nothing. */
const nameAlphabet = "bcdfghjklmnpqrstvwxz2456789";

/** The only source of chance in the reference, keys and secrets aside: a seeded small fast counter generator. */
export class Random {
  private a = 0x9e3779b9;
  private b: number;
  private c: number;
  private counter = 1;

  constructor(seed: number) {
    this.b = seed >>> 0;
    this.c = Math.floor(seed / 2 ** 32) >>> 0;
    for (let round = 0; round < 15; round++) this.word();
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.word() / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, the bound. */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  uuid(): string {
    const hex = (): string => this.word().toString(16).padStart(8, "0");
    const [first, second, third, fourth] = [hex(), hex(), hex(), hex()];
    const variant = "89ab"[this.below(4)];
    // Joined rather than concatenated, so that a stored uid is one flat string.
    return [
      first,
      second.slice(4),
      `4${second.slice(1, 4)}`,
      variant + third.slice(1, 4),
      third.slice(4) + fourth,
    ].join("-");
  }

  nameSuffix(length = 5): string {
    return Array.from({ length }, () => nameAlphabet[this.below(nameAlphabet.length)]).join("");
  }

  private word(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}
