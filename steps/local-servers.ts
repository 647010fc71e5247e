import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, createServer as createPort, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { type SecureContext, TLSSocket } from "node:tls";
import { createAuthority, issue, type KeyPair } from "../common/certificates.ts";
import { responseOn } from "../common/remote/responses.ts";
import { secureContextOf } from "../common/secure-contexts.ts";
import type { World } from "./language/world.ts";

interface Credentials {
  authority: KeyPair;
  /** Has signed nothing. */
  stranger: KeyPair;
  server: KeyPair;
  /** Of the user jane. */
  client: KeyPair;
}

let made: Credentials | undefined;

/** Throwaway keys for the servers that steps start. */
export function credentials(): Credentials {
  if (made === undefined) {
    const authority = createAuthority("kube-tck");
    const server = issue(authority, { commonName: "mock", usage: "server", hosts: ["127.0.0.1", "mock.test"] });
    made = {
      authority,
      stranger: createAuthority("stranger"),
      server,
      client: issue(authority, { commonName: "jane", usage: "client" }),
    };
  }
  return made;
}

export function base64(text: string): string {
  return Buffer.from(text).toString("base64");
}

/** Node's HTTPS server would read the keys anew for each port, which takes longer than most scenarios. */
function contextFor(host: string | undefined): SecureContext {
  const { authority, server } = credentials();
  const { certificate, key } = host ? issue(authority, { commonName: "mock", usage: "server", hosts: [host] }) : server;
  return secureContextOf({ cert: certificate, key, sessionIdContext: "kube-tck" });
}

/** The server's side of TLS. */
export function withTls(connection: Duplex, secureContext: SecureContext = contextFor(undefined)): TLSSocket {
  return new TLSSocket(connection as Socket, {
    isServer: true,
    secureContext,
    requestCert: true,
    rejectUnauthorized: false,
  });
}

/** Serves on loopback until the scenario ends, and returns the URL. With `host`, the certificate is for that name alone. */
export async function serveLocally(
  world: World,
  scheme: "http" | "https",
  handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>,
  host?: string,
): Promise<string> {
  const context = scheme === "https" && contextFor(host);
  // An API server does not repeat a call that it sent just as an idle connection was being closed.
  const server = createServer({ keepAliveTimeout: 0 });
  const sockets = new Set<Socket>();
  server.on("request", (request, response) => handle(request, response).catch(() => response.destroy()));
  server.on("upgrade", (request, socket) => server.emit("request", request, responseOn(request, socket as Socket)));
  const port = createPort({ noDelay: true }, (socket) => {
    sockets.add(socket);
    server.emit("connection", context ? withTls(socket, context) : socket);
  });
  await once(port.listen(0, "127.0.0.1"), "listening");
  world.defer(() => {
    port.close();
    for (const socket of sockets) socket.destroy();
  });
  return `${scheme}://127.0.0.1:${(port.address() as AddressInfo).port}`;
}
