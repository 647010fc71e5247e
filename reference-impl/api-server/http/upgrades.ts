import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { messagesOf } from "../../../common/remote/channels.ts";
import { switchProtocols } from "../../../common/remote/responses.ts";
import type { Reply } from "../request.ts";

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

export async function upgradeTo(
  { headers = {}, upgrade }: Reply,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const connection =
    headers.upgrade === "websocket"
      ? await acceptWebSocket(request, response.socket as Socket, String(headers["sec-websocket-protocol"]))
      : switchProtocols(response, headers);
  await upgrade?.(connection);
  connection.end();
}
