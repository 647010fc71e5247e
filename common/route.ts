import http, { type ClientRequest } from "node:http";
import https, { type RequestOptions } from "node:https";
import { type ConnectionOptions, checkServerIdentity } from "node:tls";
import type { Identity } from "./kubeconfig/credentials.ts";
import { lazy } from "./lazy.ts";
import { secureContextOf } from "./secure-contexts.ts";

/** The way to a server, and how to tell that it is the right one. The authority is PEM text. */
export interface Route {
  server: string;
  certificateAuthority?: string;
  tlsServerName?: string;
  insecureSkipTlsVerify?: boolean;
  /** The URL of an HTTP, HTTPS or SOCKS5 proxy. */
  proxy?: string;
}

const tunnels = lazy<typeof import("https-proxy-agent")>("https-proxy-agent");
const relays = lazy<typeof import("http-proxy-agent")>("http-proxy-agent");
const socks = lazy<typeof import("socks-proxy-agent")>("socks-proxy-agent");

/** Without the brackets of an IPv6 address. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "");
}

export function isLoopback(url: URL): boolean {
  return /^(localhost|127(\.\d+){3}|::1)$/.test(hostOf(url));
}

export function tlsOptions(route: Route, { clientCertificate: cert, clientKey: key }: Identity): ConnectionOptions {
  const { server, proxy, certificateAuthority: ca, tlsServerName: servername } = route;
  return {
    secureContext: secureContextOf({ ca, cert, key }),
    rejectUnauthorized: !route.insecureSkipTlsVerify,
    ...(servername && { servername }),
    // Inside a tunnel, Node would hold the certificate of an IP address against the proxy's name.
    ...(proxy && {
      checkServerIdentity: (_, certificate) => checkServerIdentity(servername || hostOf(new URL(server)), certificate),
    }),
  };
}

/** An agent serves one identity, since it reuses connections whichever certificate opened them. */
export function createAgent({ server, proxy }: Route, pool: http.AgentOptions = {}): http.Agent {
  const isSecure = server.startsWith("https:");
  if (proxy === undefined) return new (isSecure ? https : http).Agent(pool);
  // As in Go, the proxy looks the server's name up.
  if (proxy.startsWith("socks5")) return new (socks().SocksProxyAgent)(proxy.replace(/^socks5:/, "socks5h:"), pool);
  return isSecure ? new (tunnels().HttpsProxyAgent)(proxy, pool) : new (relays().HttpProxyAgent)(proxy, pool);
}

/** `options.path` goes behind the server's own path. The caller ends the request. */
export function startRequest(route: Route, identity: Identity, options: RequestOptions): ClientRequest {
  const url = new URL(route.server);
  const { authorization } = identity;
  const own = {
    ...options,
    path: url.pathname.replace(/\/$/, "") + options.path,
    headers: { ...(authorization && { authorization }), ...(options.headers as http.OutgoingHttpHeaders) },
  };
  return url.protocol === "https:"
    ? https.request(url, { ...own, ...(tlsOptions(route, identity) as RequestOptions) })
    : http.request(url, own);
}
