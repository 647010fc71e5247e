import { isIPv6 } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { quote } from "../../../core/go-text.ts";
import { attempt, CelError, fail, succeeds } from "../language/errors.ts";
import type { Library } from "../language/overloads.ts";
import { rewriting } from "../language/prices.ts";
import { CelMap, Instance, type Value } from "../language/values.ts";

interface Parts {
  scheme: string;
  host: string;
  path: string;
  query: string;
}

const badEscape = /%(?![\da-f]{2}).{0,2}/i;

function authorityProblem(authority: string): string | undefined {
  const at = authority.lastIndexOf("@");
  const host = authority.slice(at + 1);
  if (host.startsWith("[") && !host.includes("]")) return "missing ']' in host";
  if (host.startsWith("[") && !isIPv6(host.slice(1, host.search(/[%\]]/)))) return "invalid IP-literal";
  const port = host.startsWith("[") ? host.slice(host.lastIndexOf("]") + 1) : (/:[^:]*$/.exec(host)?.[0] ?? "");
  if (!/^(:\d*)?$/.test(port)) return `invalid port ${quote(port)} after host`;
  const stray = /[ #/?\\^`{|}]/.exec(host)?.[0];
  if (stray) return `invalid character ${quote(stray)} in host name`;
  const escaped = /%(?!25)[0-7][\da-f]/i.exec(host)?.[0];
  if (escaped) return `invalid URL escape ${quote(escaped)}`;
  return /^[-\w.:~!$&'()*+,;=%@]*$/.test(authority.slice(0, at + 1)) ? undefined : "net/url: invalid userinfo";
}

/** An absolute URL or an absolute path, by Go's rules. JavaScript's `URL` mends and normalizes what Go does not. */
export function parseRequestUri(text: string): Parts {
  const refuse = (problem: string): never => fail(`parse ${quote(text)}: ${problem}`);
  if (/[^ -~\u0080-\uffff]/.test(text)) refuse("net/url: invalid control character in URL");
  if (text === "") refuse("empty url");
  if (text.startsWith(":")) refuse("missing protocol scheme");
  const [, scheme = "", rest = "", query = ""] = /^(?:([a-z][a-z\d+.-]*):)?([^?]*)(?:\?(.*))?$/is.exec(text) ?? [];
  const parts = { scheme: scheme.toLowerCase(), host: "", path: text === "*" ? text : "", query };
  if (!rest.startsWith("/")) return scheme || text === "*" ? parts : refuse("invalid URI for request");
  const [, authority = "", path = rest] = (scheme ? /^\/\/([^/]*)(.*)$/s.exec(rest) : null) ?? [];
  const escaped = badEscape.exec(rest)?.[0];
  const problem = authorityProblem(authority) ?? (escaped && `invalid URL escape ${quote(escaped)}`);
  return problem
    ? refuse(problem)
    : { ...parts, host: percentDecode(authority.slice(authority.lastIndexOf("@") + 1)), path };
}

class Url extends Instance {
  readonly typeName = "kubernetes.URL";
  readonly parts: Parts;

  constructor(readonly text: string) {
    super();
    const whole = attempt(() => parseRequestUri(text));
    if (whole instanceof CelError) fail(`URL parse error during conversion from string: ${whole.message}`);
    // A request has no fragment, and its path may start with two slashes. In a URL those start the host.
    const [address = ""] = text.split("#");
    this.parts = /^\/\/[^/]/.test(address)
      ? { ...parseRequestUri(`x:${address}`), scheme: "" }
      : parseRequestUri(address);
  }

  equals(other: Value): boolean {
    const normal = ({ parts, text }: Url): string => parts.scheme + escapedPath(text.slice(parts.scheme.length));
    return other instanceof Url && normal(other) === normal(this);
  }
}

function percentEncode(character: string): string {
  return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}

/** A path that is well escaped stays as it was written. */
function escapedPath(path: string): string {
  if (/^[-\w.~!$&'()*+,;=:@[\]%/]*$/.test(path)) return path;
  return percentDecode(path).replace(/[^-\w.~$&+,/:;=@]/gu, percentEncode);
}

function queryOf({ parts }: Url): CelMap {
  const values = new Map<string, string[]>();
  const pairs = parts.query.split("&").filter((pair) => !pair.includes(";") && !badEscape.test(pair));
  for (const [key, value] of new URLSearchParams(`?${pairs.join("&")}`)) {
    if (!values.has(key)) values.set(key, []);
    values.get(key)?.push(value);
  }
  return new CelMap(values);
}

export function urls(): Library {
  return {
    "url(string): kubernetes.URL": [(text: string) => new Url(text), rewriting],
    "isURL(string): bool": (text: string) => succeeds(() => parseRequestUri(text)),
    "kubernetes.URL.getScheme(): string": ({ parts }: Url) => parts.scheme,
    "kubernetes.URL.getHost(): string": ({ parts }: Url) => parts.host,
    "kubernetes.URL.getHostname(): string": ({ parts }: Url) =>
      parts.host.replace(/:\d*$/, "").replace(/^\[(.*)\]$/, "$1"),
    "kubernetes.URL.getPort(): string": ({ parts }: Url) => /:(\d*)$/.exec(parts.host)?.[1] ?? "",
    "kubernetes.URL.getEscapedPath(): string": ({ parts }: Url) => escapedPath(parts.path),
    "kubernetes.URL.getQuery(): map<string, list<string>>": queryOf,
  };
}
