import type { IncomingMessage } from "node:http";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { lazy } from "../../common/lazy.ts";
import { UpgradeRefused, upgrade } from "../../common/remote/upgrades.ts";
import type { World } from "../language/world.ts";
import { Session } from "../objects/session.ts";
import { noticeRefusal } from "../pods/upgrades.ts";
import type { Answer, Recorded } from "./recorder.ts";

const webSockets = lazy<typeof import("ws")>("ws");

/** Answers a watch that asks for a WebSocket as an API server does, with a message for each line. */
export function sendAsMessages(lines: Readable, incoming: IncomingMessage): void {
  const server = new (webSockets().WebSocketServer)({ noServer: true });
  server.handleUpgrade(incoming, incoming.socket, Buffer.alloc(0), (socket) => {
    socket.on("close", () => lines.destroy()).on("error", () => {});
    createInterface({ input: lines })
      .on("line", (line) => socket.send(line))
      .on("close", () => socket.close(1000))
      .on("error", () => socket.terminate());
  });
}

/** Passes a client's request for an upgrade on to the cluster. A token takes the place of the run's credentials. */
export async function tunnel(
  world: World,
  { request, headers }: Recorded,
  path: string,
  token?: string,
): Promise<Answer> {
  const session = world.state(Session);
  const { channel } = await session.connect();
  const { host: _, ...sent } = headers;
  const admitted = await session.admit({ method: "POST", path });
  try {
    const { response, socket } = await upgrade(
      await channel.upgradeRequest(path, sent, token),
      request.replace(/ .*/, ""),
    );
    return { status: 101, headers: response.headers, tunnel: socket };
  } catch (error) {
    if (!(error instanceof UpgradeRefused)) throw error;
    const { status, headers: received, bytes } = noticeRefusal(session, admitted, error);
    return { status, headers: { "content-type": received["content-type"] ?? "text/plain" }, body: bytes };
  }
}
