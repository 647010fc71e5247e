import { isIPv6 } from "node:net";
import type * as Ipaddr from "ipaddr.js";
import { lazy } from "../../../common/lazy.ts";
import { quote } from "../../core/go-text.ts";
import { type FieldError, invalid } from "../field-errors.ts";
import { type Check, isSet, type Maybe, must, type Problems, warning } from "./rules.ts";

const ipaddr = lazy<typeof Ipaddr>("ipaddr.js");

export type Address = Ipaddr.IPv4 | Ipaddr.IPv6;

export interface Subnet {
  address: Address;
  bits: number;
}

/** As Kubernetes reads the fields of old: leading zeros are decimal, and a mapped IPv4 address is IPv4. */
export function parseAddress(text: string): Address | undefined {
  if (isIPv6(text) && !text.includes("%")) return ipaddr().process(text);
  const octets = /^\d+(\.\d+){3}$/.test(text) ? text.split(".").map(Number) : [256];
  return octets.every((octet) => octet < 256) ? ipaddr().fromByteArray(octets) : undefined;
}

export function parseSubnet(text: string): Subnet | undefined {
  const [, base = "", length] = /^(.*)\/(\d+)$/.exec(text) ?? [];
  const address = parseAddress(base);
  if (address === undefined || Number(length) > (base.includes(":") ? 128 : 32)) return undefined;
  const isMapped = base.includes(":") && address.kind() === "ipv4";
  return { address, bits: isMapped ? Math.max(0, Number(length) - 96) : Number(length) };
}

export function familyOf(text: string): "IPv4" | "IPv6" | undefined {
  const kind = (parseAddress(text) ?? parseSubnet(text)?.address)?.kind();
  return kind && (kind === "ipv4" ? "IPv4" : "IPv6");
}

export function contains({ address: base, bits }: Subnet, address: Address): boolean {
  return base.kind() === address.kind() && address.match(base, bits);
}

function networkOf({ address, bits }: Subnet): string {
  const family = address.kind() === "ipv4" ? ipaddr().IPv4 : ipaddr().IPv6;
  return `${family.networkAddressFromCIDR(`${address}/${bits}`)}/${bits}`;
}

/** Leading zeros and mapped IPv4 addresses, which programs read in different ways. */
function ambiguityOf(text: string): string | undefined {
  if (!text.includes(":")) return /(^|[./])0\d/.test(text) ? "must not have leading 0s" : undefined;
  return familyOf(text) === "IPv4" ? "must not be an IPv4-mapped IPv6 address" : undefined;
}

export const ip: Check<string> = must(parseAddress, "must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)");
export const cidr: Check<string> = must(parseSubnet, "must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)");

function canonical(at: string, text: string, form: string): Problems {
  return text !== form && invalid(at, text, ambiguityOf(text) ?? `must be in canonical form (${quote(form)})`);
}

/** Newer fields take one spelling only. */
export const strictIp: Check<string> = (at, text) =>
  isSet(text) && (ip(at, text) || canonical(at, text, String(parseAddress(text))));

/** An address with the length of its subnet, as an interface has it. */
export const interfaceAddress: Check<string> = (at, text) => {
  const subnet = parseSubnet(text ?? "");
  if (!subnet) return invalid(at, text, "must be a valid address in CIDR form, (e.g. 10.9.8.7/24 or 2001:db8::1/64)");
  return canonical(at, text ?? "", `${subnet.address}/${subnet.bits}`);
};

export const strictCidr: Check<string> = (at, text) => {
  const subnet = parseSubnet(text ?? "");
  if (!subnet || !text) return cidr(at, text);
  const hasHostBits = networkOf(subnet) !== `${subnet.address}/${subnet.bits}` && !ambiguityOf(text);
  return hasHostBits
    ? invalid(at, text, "must not have bits set beyond the prefix length")
    : canonical(at, text, networkOf(subnet));
};

const specialRanges: [RegExp, string][] = [
  [/^127\.|^::1$/, "may not be in the loopback range (127.0.0.0/8, ::1/128)"],
  [/^169\.254\.|^fe[89ab].:/, "may not be in the link-local range (169.254.0.0/16, fe80::/10)"],
  [/^224\.0\.0\.|^ff.2:/, "may not be in the link-local multicast range (224.0.0.0/24, ff02::/10)"],
];

/** An address that traffic can be sent to from another machine. */
export const reachable: Check<string> = (at, text) => {
  const address = parseAddress(text ?? "")?.toString();
  if (address === undefined) return invalid(at, text, "must be a valid IP address");
  if (address === "0.0.0.0" || address === "::") return invalid(at, text, `may not be unspecified (${text})`);
  return specialRanges.map(([range, detail]) => range.test(address) && invalid(at, text, detail));
};

/** Of several addresses or ranges, one is IPv4 and the other IPv6. */
export function oneForEachFamily(at: string, texts: Maybe<string[]>, what: "IP" | "CIDR"): Problems {
  if (!texts || texts.length < 2) return undefined;
  const isBroken = texts.some((text) => !(what === "IP" ? parseAddress(text) : parseSubnet(text)));
  const failure: FieldError = {
    reason: "InternalError",
    field: at,
    message: "Internal error: failed to check for dual stack",
  };
  const isDual = !isBroken && texts.length === 2 && new Set(texts.map(familyOf)).size === 2;
  return [
    isBroken && failure,
    !isDual && invalid(at, texts, `may specify no more than one ${what} for each IP family`),
  ];
}

function spellingWarning(at: string, text: string, form: string, what: "address" | "CIDR value"): Problems {
  if (text === form) return undefined;
  if (!ambiguityOf(text))
    return warning(at, `IPv6 ${what} ${quote(text)} should be in RFC 5952 canonical format (${quote(form)})`);
  const subject = `non-standard ${what === "address" ? "IP address" : what} ${quote(text)}`;
  return warning(at, `${subject} will be considered invalid in a future Kubernetes release: use ${quote(form)}`);
}

export const ipWarnings: Check<string> = (at, text) => {
  const address = text && parseAddress(text);
  return address && spellingWarning(at, text, String(address), "address");
};

export const cidrWarnings: Check<string> = (at, text) => {
  const subnet = text && parseSubnet(text);
  if (!subnet) return undefined;
  const network = networkOf(subnet);
  const single = `${subnet.address}/${subnet.address.kind() === "ipv4" ? 32 : 128}`;
  const hasHostBits = network !== `${subnet.address}/${subnet.bits}`;
  const meanings = `(should be ${quote(network)} or ${quote(single)}?)`;
  return [
    hasHostBits && warning(at, `CIDR value ${quote(text)} is ambiguous in this context ${meanings}`),
    (!hasHostBits || ambiguityOf(text)) && spellingWarning(at, text, network, "CIDR value"),
  ];
};
