// A client's request to go on in another protocol than HTTP.
import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import type { Duplex } from "node:stream";
import type { ClientOptions } from "ws";
import { objectIn } from "../json.ts";
import type { Identity } from "../kubeconfig/credentials.ts";
import { createAgent, type Route, startRequest, tlsOptions } from "../route.ts";
import { bytesOf } from "../streams.ts";
import { messagesOf } from "./channels.ts";

export interface UpgradeRequest {
  route: Route;
  identity: Identity;
  /** With the query. */
  path: string;
  headers?: OutgoingHttpHeaders;
}

export interface Upgraded {
  transport: "WebSocket" | "SPDY";
  /** The one that the server has chosen. */
  protocol: string;
  /** Of a WebSocket its messages, and otherwise bytes. */
  connection: Duplex;
}

/** The server has answered in HTTP. */
export class UpgradeRefused extends Error {
  readonly response: IncomingMessage;
  readonly bytes: Buffer;

  constructor(response: IncomingMessage, bytes: Buffer) {
    super(`unable to upgrade connection: ${objectIn(bytes)?.message ?? bytes.toString().trim()}`);
    this.response = response;
    this.bytes = bytes;
  }
}

async function refusalIn(response: IncomingMessage): Promise<never> {
  throw new UpgradeRefused(response, await bytesOf(response));
}

/** The headers say to what. */
export function upgrade(
  { route, identity, path, headers }: UpgradeRequest,
  method: string,
): Promise<{ response: IncomingMessage; socket: Duplex }> {
  return new Promise((resolve, reject) => {
    startRequest(route, identity, { method, path, headers, agent: createAgent(route) })
      .on("error", reject)
      .on("response", (response) => refusalIn(response).catch(reject))
      .on("upgrade", (response, socket, head) => {
        if (head.length > 0) socket.unshift(head);
        resolve({ response, socket: socket.on("error", () => {}) });
      })
      .end();
  });
}

export async function upgradeToSpdy(request: UpgradeRequest, protocols: string[]): Promise<Upgraded> {
  const own = {
    connection: "Upgrade",
    upgrade: "SPDY/3.1",
    "x-stream-protocol-version": protocols,
    "content-length": 0,
  };
  const { response, socket } = await upgrade({ ...request, headers: { ...request.headers, ...own } }, "POST");
  return {
    transport: "SPDY",
    protocol: String(response.headers["x-stream-protocol-version"] ?? ""),
    connection: socket,
  };
}

export async function upgradeToWebSocket(
  { route, identity, path, headers }: UpgradeRequest,
  protocols: string[],
): Promise<Upgraded> {
  const { WebSocket } = await import("ws");
  const { authorization } = identity;
  // ws takes only tokens as protocols, and the name of a tunnel has a slash.
  const isToken = !protocols.join().includes("/");
  const named = !isToken && { "sec-websocket-protocol": protocols.join(",") };
  const socket = new WebSocket(route.server.replace(/\/$/, "") + path, isToken ? protocols : [], {
    ...tlsOptions(route, identity),
    headers: { ...(authorization && { authorization }), ...headers, ...named },
    agent: createAgent(route),
  } as ClientOptions);
  const connection = messagesOf(socket);
  let protocol = "";
  await new Promise((resolve, reject) => {
    socket.on("open", resolve).on("error", reject);
    socket.on("unexpected-response", (_, response) =>
      refusalIn(response)
        .catch(reject)
        .finally(() => socket.terminate()),
    );
    socket.on("upgrade", ({ headers: received }) => {
      protocol = received["sec-websocket-protocol"] ?? "";
      if (!isToken) delete received["sec-websocket-protocol"];
    });
  });
  return { transport: "WebSocket", protocol, connection };
}
