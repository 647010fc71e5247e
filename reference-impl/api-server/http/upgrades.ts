import { type IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { messagesOf } from "../../../common/remote/channels.ts";
import type { Reply } from "../request.ts";

/** An ordinary response for a request that asked for an upgrade, and may not get it. */
export function responseOn(request: IncomingMessage, socket: Socket): ServerResponse {
  const response = new ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(socket);
  return response.on("finish", () => socket.end());
}

async function acceptWebSocket(request: IncomingMessage, socket: Socket, protocol: string): Promise<Duplex> {
  const { WebSocketServer } = await import("ws");
  const server = new WebSocketServer({ noServer: true });
  // ws takes only tokens as protocols, and the name of a tunnel has a slash.
  delete request.headers["sec-websocket-protocol"];
  if (protocol) server.on("headers", (lines) => lines.push(`Sec-WebSocket-Protocol: ${protocol}`));
  return new Promise((resolve) =>
    server.handleUpgrade(request, socket, Buffer.alloc(0), (peer) => resolve(messagesOf(peer))),
  );
}

function switchProtocols(socket: Socket, headers: NonNullable<Reply["headers"]>): Duplex {
  const lines = Object.entries({ connection: "Upgrade", ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
  return socket.on("end", () => socket.end());
}

export async function upgradeTo(
  { headers = {}, upgrade }: Reply,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const socket = response.socket as Socket;
  const connection =
    headers.upgrade === "websocket"
      ? await acceptWebSocket(request, socket, String(headers["sec-websocket-protocol"]))
      : switchProtocols(socket, headers);
  await upgrade?.(connection);
  connection.end();
}
