import { type IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Reply } from "../request.ts";

/** An ordinary response for a request that asked for an upgrade, and may not get it. */
export function responseOn(request: IncomingMessage, socket: Socket): ServerResponse {
  const response = new ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(socket);
  return response.on("finish", () => socket.end());
}

export async function upgradeTo(
  { headers = {}, upgrade }: Reply,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { WebSocketServer } = await import("ws");
  const socket = response.socket as Socket;
  const server = new WebSocketServer({
    noServer: true,
    handleProtocols: () => String(headers["sec-websocket-protocol"]),
  });
  server.handleUpgrade(request, socket, Buffer.alloc(0), async (peer) => {
    peer.on("error", () => peer.terminate());
    await upgrade?.({
      send: (message) => peer.send(message),
      onMessage: (listener) => peer.on("message", (data) => listener(data as Buffer)),
    });
    peer.close(1000);
  });
}
