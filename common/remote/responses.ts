// A server's answers to a request for an upgrade.
import { type IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { Socket } from "node:net";

/** An ordinary response, since the request may not get its upgrade. */
export function responseOn(request: IncomingMessage, socket: Socket): ServerResponse {
  const response = new ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(socket.on("error", () => {}));
  return response.on("finish", () => socket.end());
}

/** Grants the upgrade, and gives the connection. */
export function switchProtocols(response: ServerResponse, headers: OutgoingHttpHeaders): Socket {
  const socket = response.socket as Socket;
  const lines = Object.entries({ connection: "Upgrade", ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
  return socket.on("end", () => socket.end());
}
