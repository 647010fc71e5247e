import { isIPv4 } from "node:net";

function numberOf(address: string): number {
  return address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0);
}

/** The IPv4 addresses that Services get. They are counted from the network's own, which is 0. */
export class ServiceRange {
  readonly cidr: string;
  /** The low end is left to those who choose their own address. */
  readonly firstFree: number;
  readonly last: number;
  readonly #start: number;

  constructor(cidr = "10.96.0.0/16") {
    const [address = "", bits] = cidr.split("/");
    if (!isIPv4(address) || !/^([89]|[12]\d|30)$/.test(bits ?? ""))
      throw new Error("the reference takes one IPv4 range, from /8 to /30");
    const size = 2 ** (32 - Number(bits));
    this.#start = numberOf(address) - (numberOf(address) % size);
    this.cidr = `${this.addressAt(0)}/${bits}`;
    this.firstFree = 1 + (size <= 16 ? 0 : Math.min(Math.max(16, size / 16), 256));
    this.last = size - 2;
  }

  addressAt(index: number): string {
    return [24, 16, 8, 0].map((shift) => ((this.#start + index) >>> shift) & 255).join(".");
  }

  has(address: string): boolean {
    const index = numberOf(address) - this.#start;
    return index >= 0 && index <= this.last + 1;
  }
}
