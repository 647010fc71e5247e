import { isIP } from "node:net";
import { quote } from "../../../core/go-text.ts";
import { fail, succeeds } from "../language/errors.ts";
import type { Library } from "../language/overloads.ts";
import { type Price, scan, scanning, scanningTwice } from "../language/prices.ts";
import { Instance, sizeOf, type Value } from "../language/values.ts";

/** The shortest form of an IPv6 address, all in hexadecimal. */
function compressed(text: string): string {
  return new URL(`http://[${text}]`).hostname.slice(1, -1);
}

class Address extends Instance {
  readonly typeName = "net.IP";

  constructor(
    readonly bits: bigint,
    readonly width: 32 | 128,
  ) {
    super();
  }

  static parse(text: string): Address {
    if (!isIP(text)) fail(`IP Address ${quote(text)} parse error during conversion from string`);
    if (text.includes("%")) fail(`IP address ${quote(text)} with zone value is not allowed`);
    if (isIP(text) === 4)
      return new Address(
        text.split(".").reduce((bits, part) => (bits << 8n) + BigInt(part), 0n),
        32,
      );
    const [head = "", tail = ""] = compressed(text)
      .split("::")
      .map((half) => half.replace(/:?(\w+)/g, (_, group) => group.padStart(4, "0")));
    const bits = BigInt(`0x${head}${tail.padStart(32 - head.length, "0")}`);
    return bits >> 32n === 0xffffn
      ? fail(`IPv4-mapped IPv6 address ${quote(text)} is not allowed`)
      : new Address(bits, 128);
  }

  override get size(): number {
    return this.width / 8;
  }

  equals(other: Value): boolean {
    return other instanceof Address && other.width === this.width && other.bits === this.bits;
  }

  /** With only so many leading bits kept. */
  masked(length: number): Address {
    const dropped = BigInt(this.width - length);
    return new Address((this.bits >> dropped) << dropped, this.width);
  }

  override toString(): string {
    const digits = this.bits.toString(16).padStart(this.width / 4, "0");
    return this.width === 32 ? Buffer.from(digits, "hex").join(".") : compressed(digits.replace(/.{4}(?!$)/g, "$&:"));
  }
}

class Network extends Instance {
  readonly typeName = "net.CIDR";

  constructor(
    readonly address: Address,
    readonly length: number,
  ) {
    super();
  }

  static parse(text: string): Network {
    const malformed = `network address parse error during conversion from string: ${quote(text)}`;
    const [, host = "", length] = /^([^/]*)\/(0|[1-9]\d*)$/.exec(text) ?? fail(malformed);
    const address = Address.parse(host);
    return Number(length) > address.width ? fail(malformed) : new Network(address, Number(length));
  }

  override get size(): number {
    return Math.ceil(this.length / 8);
  }

  equals(other: Value): boolean {
    return other instanceof Network && other.length === this.length && other.address.equals(this.address);
  }

  contains(address: Address): boolean {
    return address.width === this.address.width && address.masked(this.length).equals(this.address.masked(this.length));
  }

  covers(other: Network): boolean {
    return this.length <= other.length && this.contains(other.address);
  }
}

function within(...ranges: string[]): (address: Address) => boolean {
  const networks = ranges.map(Network.parse);
  return (address) => networks.some((network) => network.contains(address));
}

/** The estimate reckons with the longest address. An argument that is a string has to be read first. */
function containment(comparison: (bytes: number) => number, isText: boolean): Price {
  return {
    estimate: (_, other) => comparison(16) + (isText ? scan(other.max) : 0),
    count: (network: Network, other: Value) => comparison(network.size) + (isText ? scan(sizeOf(other)) : 0),
  };
}

export function network(): Library {
  const isSpecial = within(
    "0.0.0.0/32",
    "255.255.255.255/32",
    "127.0.0.0/8",
    "169.254.0.0/16",
    "224.0.0.0/4",
    "::/127",
    "fe80::/10",
    "ff00::/8",
  );
  const isLocalMulticast4 = within("224.0.0.0/24");
  const ofAddress = (bytes: number): number => scan(2 * bytes);
  const ofNetwork = (bytes: number): number => scan(2 * bytes) + scan(bytes) + 1;
  return {
    "ip(string): net.IP": [Address.parse, scanning],
    "isIP(string): bool": [(text: string) => succeeds(() => Address.parse(text)), scanning],
    "ip::isCanonical(string): bool": [(text: string) => String(Address.parse(text)) === text, scanningTwice],
    "string(net.IP): string": (address: Address) => String(address),
    "net.IP.family(): int": ({ width }: Address) => (width === 32 ? 4n : 6n),
    "net.IP.isUnspecified(): bool": ({ bits }: Address) => bits === 0n,
    "net.IP.isLoopback(): bool": within("127.0.0.0/8", "::1/128"),
    "net.IP.isLinkLocalUnicast(): bool": within("169.254.0.0/16", "fe80::/10"),
    "net.IP.isLinkLocalMulticast(): bool": (address: Address) =>
      isLocalMulticast4(address) || ((address.bits >> 112n) & 0xff0fn) === 0xff02n,
    "net.IP.isGlobalUnicast(): bool": (address: Address) => !isSpecial(address),
    "cidr(string): net.CIDR": [Network.parse, scanning],
    "isCIDR(string): bool": [(text: string) => succeeds(() => Network.parse(text)), scanning],
    "string(net.CIDR): string": ({ address, length }: Network) => `${address}/${length}`,
    "net.CIDR.ip(): net.IP": ({ address }: Network) => address,
    "net.CIDR.prefixLength(): int": ({ length }: Network) => BigInt(length),
    "net.CIDR.masked(): net.CIDR": ({ address, length }: Network) => new Network(address.masked(length), length),
    "net.CIDR.containsIP(net.IP): bool": [
      (outer: Network, address: Address) => outer.contains(address),
      containment(ofAddress, false),
    ],
    "net.CIDR.containsIP(string): bool": [
      (outer: Network, text: string) => outer.contains(Address.parse(text)),
      containment(ofAddress, true),
    ],
    "net.CIDR.containsCIDR(net.CIDR): bool": [
      (outer: Network, inner: Network) => outer.covers(inner),
      containment(ofNetwork, false),
    ],
    "net.CIDR.containsCIDR(string): bool": [
      (outer: Network, text: string) => outer.covers(Network.parse(text)),
      containment(ofNetwork, true),
    ],
  };
}
