import {
  dnsLabelProblems,
  dnsSubdomainProblems,
  labelValueProblems,
  pathSegmentProblems,
  patternCheck,
  qualifiedNameProblems,
} from "../../core/names.ts";
import { invalid, required } from "../field-errors.ts";
import {
  all,
  between,
  type Check,
  filled,
  format,
  isSet,
  maxBytes,
  must,
  nonNegative,
  oneOf,
  present,
} from "./rules.ts";

export const dnsLabel: Check<string> = format(dnsLabelProblems);
export const subdomain: Check<string> = format(dnsSubdomainProblems);
export const qualifiedName: Check<string> = format(qualifiedNameProblems);
export const labelValue: Check<string> = format(labelValueProblems);
export const pathSegment: Check<string> = format(pathSegmentProblems);
/** The start of a name, which may end in a dash. */
export const subdomainPrefix: Check<string> = format((text) => dnsSubdomainProblems(text.replace(/.-$/, "a")));

export const driverName: Check<string> = all(
  present,
  maxBytes(63),
  format((text) => dnsSubdomainProblems(text.toLowerCase())),
);

/** A domain of at least two or three labels, with or without its final dot. */
export function domainName(labels: 2 | 3): Check<string> {
  return filled((at, text) => {
    const name = labels === 2 ? (text as string).replace(/\.$/, "") : (text as string);
    const [problem] = dnsSubdomainProblems(name);
    if (problem) return invalid(at, name, dnsSubdomainProblems(name).join(","));
    const parts = name.split(".");
    if (parts.length < labels)
      return invalid(
        at,
        name,
        `should be a domain with at least ${labels === 2 ? "two" : "three"} segments separated by dots`,
      );
    const long = labels === 2 && parts.find((part) => dnsLabelProblems(part).length > 0);
    return long && invalid(at, long, dnsLabelProblems(long).join(","));
  });
}

/** Such as `example.com/controller`. */
export const domainPrefixedPath: Check<string> = (at, text) => {
  if (!isSet(text)) return undefined;
  if (text === "") return required(at);
  const [, domain, path] = /^([^/]+)\/(.+)$/s.exec(text) ?? [];
  if (path === undefined) return invalid(at, text, 'must be a domain-prefixed path (such as "acme.io/foo")');
  const pattern = "[A-Za-z0-9/\\-._~%!$&'()*+,;=:]+";
  const isPath = new RegExp(`^${pattern}$`).test(path);
  return [
    subdomain(at, domain),
    !isPath && invalid(at, path, `Invalid path (regex used for validation is '${pattern}')`),
  ];
};

const keyForm = patternCheck(
  253,
  "[-._a-zA-Z0-9]+",
  "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
  "key.name",
  "KEY_NAME",
  "key-name",
);

/** A key of a ConfigMap or a Secret, which becomes the name of a file. */
export const configKey: Check<string> = format((key) => {
  if (key === "." || key === "..") return [`must not be '${key}'`];
  return [...keyForm(key), ...(key.startsWith("..") ? ["must not start with '..'"] : [])];
});

export const staysBelow: Check<string> = must((path) => !path.split("/").includes(".."), "must not contain '..'");
export const relativePath: Check<string> = all(
  must((path) => !path.startsWith("/"), "must be a relative path"),
  staysBelow,
);
export const trimmed: Check<string> = must(
  (text) => text === text.trim(),
  "must not have leading or trailing whitespace",
);

export const portNumber: Check<number> = between(1, 65_535);
export const protocol: Check<string> = oneOf("SCTP", "TCP", "UDP");

export const portName: Check<string> = all(
  must((name) => Buffer.byteLength(name) <= 15, "must be no more than 15 characters"),
  must((name) => /^[-a-z0-9]+$/.test(name), "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)"),
  must((name) => /[a-z]/.test(name), "must contain at least one letter (a-z)"),
  must((name) => !name.includes("--"), "must not contain consecutive hyphens"),
  must((name) => !/^-|-$/.test(name), "must not begin or end with a hyphen"),
);

export const portOrName: Check<number | string> = (at, port) =>
  typeof port === "string" ? portName(at, port) : portNumber(at, port);

const percent: Check<string> = must(
  (text) => /^\d+%$/.test(text),
  "a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')",
);

/** A count such as `1`, or a share such as `25%`. */
export const countOrPercent: Check<number | string> = (at, value) =>
  typeof value === "string" ? percent(at, value) : nonNegative(at, value);

export const atMostAll: Check<number | string> = must(
  (value) => !/^\d+%$/.test(String(value)) || Number.parseInt(String(value), 10) <= 100,
  "must not be greater than 100%",
);

/** The number in a count or a share. What is neither counts as 0. */
export function amountIn(value: number | string | undefined): number {
  return /^([-+]?\d+|\d+%)$/.test(String(value)) ? Number.parseInt(String(value), 10) : 0;
}
