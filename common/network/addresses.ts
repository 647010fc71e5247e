export function numberOf(address: string): number {
  return address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0);
}

export function addressOf(number: number): string {
  return [24, 16, 8, 0].map((shift) => (number >>> shift) & 255).join(".");
}

/** Reads `10.0.1.5/24`. A bare address is a range of one. */
export function rangeOf(text: string): { address: string; length: number; first: number } {
  const [address = "", length = "32"] = text.split("/");
  return { address, length: Number(length), first: firstOf(numberOf(address), Number(length)) };
}

export function firstOf(address: number, length: number): number {
  return address - (address % 2 ** (32 - length));
}

export function contains(range: string, address: string): boolean {
  const { first, length } = rangeOf(range);
  return firstOf(numberOf(address), length) === first;
}

/** The address at an offset within the range. */
export function within(range: string, offset: number): string {
  return addressOf(rangeOf(range).first + offset);
}

/** A locally administered MAC address that tells its owner: a byte for the sort of link, then an IP address. */
export function macOf(sort: number, address: string): string {
  return [2, sort, ...address.split(".").map(Number)].map((byte) => byte.toString(16).padStart(2, "0")).join(":");
}
