/** No vowels and no look-alike digits, so that generated names spell nothing. */
const nameAlphabet = "bcdfghjklmnpqrstvwxz2456789";
const bytes = Buffer.alloc(16);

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
    for (let at = 0; at < 16; at += 4) bytes.writeUInt32BE(this.word(), at);
    bytes[6] = 0x40 | ((bytes[6] as number) & 0x0f);
    bytes[8] = 0x80 | ((bytes[8] as number) & 0x3f);
    const hex = bytes.toString("hex");
    // Joined rather than concatenated, so that a stored uid is one flat string.
    return [hex.slice(0, 8), hex.slice(8, 12), hex.slice(12, 16), hex.slice(16, 20), hex.slice(20)].join("-");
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
