import type { User } from "../core/objects.ts";
import { Signal } from "../core/signal.ts";
import { StatusError } from "../core/status.ts";
import type { ApiCall, Transport } from "../core/transport.ts";
import type { Incoming, Reply } from "./request.ts";

/** Reaches an API server in the same process, as the given user. Requests take the whole pipeline, but are not encoded. */
export function inProcessTransport(
  handle: (incoming: Incoming) => Promise<Reply>,
  user: User,
  agent: string,
): Transport {
  const send = ({ method, path, query, headers, body, signal = new Signal() }: ApiCall): Promise<Reply> =>
    handle({
      method,
      path,
      query: new URLSearchParams(query),
      headers: { "user-agent": agent, ...headers },
      body,
      signal,
      user,
    });
  return {
    async request(call) {
      const { status, headers = {}, object, content } = await send(call);
      const text = content?.toString();
      return { status, headers, body: object ?? (text?.startsWith("{") ? JSON.parse(text) : text) };
    },
    async watch(call, onEvent) {
      const { status, object, content, events } = await send(call);
      if (events === undefined) throw StatusError.fromResponse(status, object ?? content);
      await events(onEvent);
    },
  };
}
