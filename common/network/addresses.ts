export function numberOf(address: string): number {
  // Every route lookup comes here, so the text is not split.
  let number = 0;
  let part = 0;
  for (let at = 0; at < address.length; at++) {
    if (address[at] === ".") number = number * 256 + part;
    part = address[at] === "." ? 0 : part * 10 + address.charCodeAt(at) - 48;
  }
  return number * 256 + part;
}

export function addressOf(number: number): string {
  return `${number >>> 24}.${(number >>> 16) & 255}.${(number >>> 8) & 255}.${number & 255}`;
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
