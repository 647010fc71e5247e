import { once } from "node:events";
import { createServer as createPlainServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { createAuthority, issue, type KeyPair } from "../common/certificates.ts";
import type { World } from "./world.ts";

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

/** Serves on loopback until the scenario ends, and returns the URL. */
export async function serveLocally(
  world: World,
  scheme: "http" | "https",
  handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>,
): Promise<string> {
  const { certificate: cert, key } = credentials().server;
  const server =
    scheme === "http" ? createPlainServer() : createServer({ cert, key, requestCert: true, rejectUnauthorized: false });
  server.on("request", (request, response) => handle(request, response).catch(() => response.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  world.defer(() => {
    server.close();
    server.closeAllConnections();
  });
  return `${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
