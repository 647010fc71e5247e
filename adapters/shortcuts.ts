import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import type { Duplex } from "node:stream";
import type { Identity } from "../common/kubeconfig/credentials.ts";
import type { Route } from "../common/route.ts";

/** A way to a server in this process that needs no socket. */
export interface Shortcut {
  /** The authority that the server's certificate is from, and the one client certificate that needs no handshake. */
  certificateAuthority: string;
  clientCertificate: string;
  /** The response emits `head` when its status and headers are there. Destroying it gives the request up. */
  send(
    call: { method: string; path: string; headers: OutgoingHttpHeaders; body?: string | Buffer },
    hasCertificate: boolean,
  ): Duplex & Pick<IncomingMessage, "statusCode" | "statusMessage" | "headers" | "headersDistinct">;
}

/** By the server's URL, so that an adapter which puts something in front of the server is not passed by. */
export const shortcuts = new Map<string, Shortcut>();

/** Nothing, where the handshake or the way itself could decide the outcome. */
export function shortcutFor(route: Route, { clientCertificate }: Identity): Shortcut | undefined {
  const shortcut = shortcuts.get(route.server);
  if (!shortcut || route.proxy || route.tlsServerName) return undefined;
  const isUsualCaller = clientCertificate === undefined || clientCertificate === shortcut.clientCertificate;
  return isUsualCaller && route.certificateAuthority === shortcut.certificateAuthority ? shortcut : undefined;
}
