import type { Duplex } from "node:stream";
import { StatusError } from "../../../core/status.ts";
import type { ApiRequest, Reply } from "../../request.ts";

type Conversation = (connection: Duplex, protocol: string) => Promise<unknown>;

export function wantsWebSocket({ headers }: ApiRequest): boolean {
  return headers.upgrade?.toLowerCase() === "websocket";
}

/** Takes the first of the client's protocols that the server knows. A client that names none gets the oldest. */
export function upgradeReply(request: ApiRequest, known: readonly string[], converse: Conversation): Reply {
  const header = wantsWebSocket(request) ? "sec-websocket-protocol" : "x-stream-protocol-version";
  const offered = request.headers[header]?.split(",").map((each) => each.trim()) ?? [];
  const protocol = offered.length === 0 ? "" : offered.find((each) => known.includes(each));
  if (protocol === undefined) {
    const lists = `client supports [${offered.join(" ")}], server accepts [${known.join(" ")}]`;
    throw new StatusError(403, "Forbidden", `unable to upgrade: unable to negotiate protocol: ${lists}`);
  }
  return {
    status: 101,
    headers: { upgrade: wantsWebSocket(request) ? "websocket" : "SPDY/3.1", [header]: protocol },
    upgrade: (connection) => converse(connection, protocol),
  };
}
