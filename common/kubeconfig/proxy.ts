import { BlockList, isIP } from "node:net";
import { ClientError } from "../errors.ts";
import { hostOf, isLoopback } from "../route.ts";

function isInRange(host: string, range: string): boolean {
  const [network = "", length] = range.split("/");
  if (isIP(host) === 0 || isIP(host) !== isIP(network)) return false;
  const family = isIP(host) === 4 ? "ipv4" : "ipv6";
  const bits = family === "ipv4" ? 32 : 128;
  if (!(Number(length ?? bits) <= bits)) return false;
  const list = new BlockList();
  list.addSubnet(network, Number(length ?? bits), family);
  return list.check(host, family);
}

/** One item of NO_PROXY as Go reads it, which the libraries for Node do not: they know no ranges of addresses. */
function exempts(item: string, server: URL): boolean {
  const host = hostOf(server);
  const [, bracketed, plain, port] = /^(?:\[(.*)\]|([^:]*)):(\d+)$/.exec(item) ?? [];
  const name = (bracketed ?? plain ?? item).replace(/^\*\./, ".");
  if (port !== undefined && port !== (server.port || (server.protocol === "https:" ? "443" : "80"))) return false;
  if (isIP(host) !== 0) return name === "*" || isInRange(host, name);
  return name === "*" || host === name || host.endsWith(name.startsWith(".") ? name : `.${name}`);
}

function fromVariables(server: string, variables: Record<string, string>): string | undefined {
  const read = (name: string): string | undefined => variables[name] || variables[name.toLowerCase()];
  const proxy = read(server.startsWith("https:") ? "HTTPS_PROXY" : "HTTP_PROXY");
  if (!proxy || !URL.canParse(server)) return undefined;
  const url = new URL(server);
  const exemptions =
    read("NO_PROXY")
      ?.toLowerCase()
      .match(/[^,\s]+/g) ?? [];
  if (isLoopback(url) || exemptions.some((item) => exempts(item, url))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

/** The cluster's `proxy-url`, or else the proxy that the environment names for this server. */
export function proxyFor(
  server: string,
  configured: string | undefined,
  variables: Record<string, string>,
): string | undefined {
  const proxy = configured || fromVariables(server, variables);
  // The message leaves the URL out, since it may hold a password.
  if (proxy !== undefined && !(/^(https?|socks5h?):\/\//.test(proxy) && URL.canParse(proxy)))
    throw new ClientError("invalid proxy: its URL must start with http://, https:// or socks5://");
  return proxy;
}
