import { BlockList, isIP } from "node:net";
import { isDeepStrictEqual } from "node:util";
import type * as Cel from "@marcbachmann/cel-js";
import { lazy } from "../../../common/lazy.ts";
import { Quantity } from "../../core/quantity.ts";
import { goMatches, goRegExp } from "../regexp.ts";

const cel = lazy<typeof Cel>("@marcbachmann/cel-js");

/** The library's own `matches` uses JavaScript's expressions and cannot be replaced, so calls are renamed to this. */
export const matchesAlias = "matchRe";

class Address {
  constructor(readonly text: string) {
    if (!isIP(text)) throw new Error(`IP Address "${text}" parse error during conversion from string`);
  }
}

class Network {
  readonly list = new BlockList();
  readonly length: number;

  constructor(text: string) {
    const [address = "", length = "x"] = text.split("/");
    this.length = Number(length);
    this.list.addSubnet(address, this.length, isIP(address) === 6 ? "ipv6" : "ipv4");
  }

  contains(address: string): boolean {
    return this.list.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
  }
}

function succeeds(task: () => unknown): boolean {
  try {
    return task() !== undefined;
  } catch {
    return false;
  }
}

function findAll(text: string, pattern: string): string[] {
  const matcher = goRegExp(pattern).matcher(text);
  const found: string[] = [];
  while (matcher.find()) found.push(matcher.group() ?? "");
  return found;
}

type Ordered = bigint | number | string;

function extreme(list: Ordered[], name: string, wins: (a: Ordered, b: Ordered) => boolean): Ordered {
  if (list.length === 0) throw new Error(`${name} called on empty list`);
  return list.reduce((best, item) => (wins(item, best) ? item : best));
}

function includes(list: unknown[], wanted: unknown): boolean {
  return list.some((item) => isDeepStrictEqual(item, wanted));
}

function format(text: string, values: unknown[]): string {
  const rest = [...values];
  return text.replace(/%(?:\.(\d+))?([%sdf])/g, (_, digits = "6", verb) =>
    verb === "%" ? "%" : verb === "f" ? Number(rest.shift()).toFixed(Number(digits)) : String(rest.shift()),
  );
}

/** Kubernetes' additions to CEL, by signature. */
const functions: Record<string, (...args: never[]) => unknown> = {
  [`string.${matchesAlias}(string): bool`]: (text: string, pattern: string) => goMatches(pattern, text),
  "string.find(string): string": (text: string, pattern: string) => findAll(text, pattern)[0] ?? "",
  "string.findAll(string): list<string>": findAll,
  "string.replace(string, string): string": (text: string, from: string, to: string) => text.split(from).join(to),
  "string.charAt(int): string": (text: string, index: bigint) => [...text][Number(index)] ?? "",
  "string.format(list): string": format,
  "list.isSorted(): bool": (list: Ordered[]) =>
    list.every((item, index) => index === 0 || (list[index - 1] as Ordered) <= item),
  "list.sum(): dyn": (list: bigint[]) => (list.length === 0 ? 0n : list.reduce((sum, item) => sum + item)),
  "list.min(): dyn": (list: Ordered[]) => extreme(list, "min", (a, b) => a < b),
  "list.max(): dyn": (list: Ordered[]) => extreme(list, "max", (a, b) => a > b),
  "list.indexOf(dyn): int": (list: unknown[], wanted: unknown) =>
    BigInt(list.findIndex((item) => isDeepStrictEqual(item, wanted))),
  "list.lastIndexOf(dyn): int": (list: unknown[], wanted: unknown) =>
    BigInt(list.findLastIndex((item) => isDeepStrictEqual(item, wanted))),
  "Sets.contains(list, list): bool": (_: unknown, all: unknown[], some: unknown[]) =>
    some.every((item) => includes(all, item)),
  "Sets.intersects(list, list): bool": (_: unknown, a: unknown[], b: unknown[]) => b.some((item) => includes(a, item)),
  "Sets.equivalent(list, list): bool": (_: unknown, a: unknown[], b: unknown[]) =>
    a.every((item) => includes(b, item)) && b.every((item) => includes(a, item)),
  "isQuantity(string): bool": (text: string) => succeeds(() => Quantity.parse(text)),
  "quantity(string): Quantity": (text: string) => Quantity.parse(text),
  "Quantity.compareTo(Quantity): int": (a: Quantity, b: Quantity) => BigInt(a.compare(b)),
  "Quantity.isLessThan(Quantity): bool": (a: Quantity, b: Quantity) => a.compare(b) < 0,
  "Quantity.isGreaterThan(Quantity): bool": (a: Quantity, b: Quantity) => a.compare(b) > 0,
  "Quantity.add(Quantity): Quantity": (a: Quantity, b: Quantity) => a.plus(b),
  "Quantity.sub(Quantity): Quantity": (a: Quantity, b: Quantity) => a.minus(b),
  "Quantity.isInteger(): bool": ({ nanos }: Quantity) => nanos % 1_000_000_000n === 0n,
  "Quantity.asInteger(): int": ({ nanos }: Quantity) => nanos / 1_000_000_000n,
  "Quantity.asApproximateFloat(): double": ({ nanos }: Quantity) => Number(nanos) / 1e9,
  "isURL(string): bool": (text: string) => text.startsWith("/") || URL.canParse(text),
  "url(string): URL": (text: string) => new URL(text),
  "URL.getScheme(): string": (url: URL) => url.protocol.slice(0, -1),
  "URL.getHost(): string": (url: URL) => url.host,
  "URL.getHostname(): string": (url: URL) => url.hostname.replace(/^\[|\]$/g, ""),
  "URL.getPort(): string": (url: URL) => url.port,
  "URL.getEscapedPath(): string": (url: URL) => url.pathname,
  "isIP(string): bool": (text: string) => isIP(text) !== 0,
  "ip(string): IP": (text: string) => new Address(text),
  "IP.family(): int": ({ text }: Address) => BigInt(isIP(text)),
  "isCIDR(string): bool": (text: string) => succeeds(() => new Network(text)),
  "cidr(string): CIDR": (text: string) => new Network(text),
  "CIDR.prefixLength(): int": ({ length }: Network) => BigInt(length),
  "CIDR.containsIP(string): bool": (network: Network, text: string) => network.contains(text),
  "CIDR.containsIP(IP): bool": (network: Network, { text }: Address) => network.contains(text),
};

class Sets {}

let base: Cel.Environment | undefined;

/** A new environment with Kubernetes' functions, and no variables yet. */
export function newEnvironment(): Cel.Environment {
  if (base === undefined) {
    base = new (cel().Environment)({ enableOptionalTypes: true, homogeneousAggregateLiterals: false });
    for (const [name, type] of Object.entries({ Quantity, URL, IP: Address, CIDR: Network, Sets }))
      base.registerType(name, type);
    base.registerConstant("sets", "Sets", new Sets());
    base.registerOperator("Quantity == Quantity", (a: Quantity, b: Quantity) => a.compare(b) === 0);
    for (const [signature, handler] of Object.entries(functions)) base.registerFunction(signature, handler as never);
  }
  return base.clone();
}
