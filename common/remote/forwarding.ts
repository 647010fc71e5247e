// The client's side of a port-forward.
import { Duplex } from "node:stream";
import { bytesOf } from "../streams.ts";
import { Channels, tunnelProtocol } from "./channels.ts";
import { SpdySession } from "./spdy.ts";
import type { Upgraded } from "./upgrades.ts";

export interface Forwarded {
  data: Duplex;
  /** Resolves when the connection to the port is over, with what went wrong. That is empty if nothing did. */
  failure: Promise<string>;
}

export type Forward = (port: number) => Promise<Forwarded>;

/** Each connection is a pair of streams. */
function overSpdy({ connection }: Upgraded): Forward {
  const session = new SpdySession(connection);
  let requests = 0;
  return async (port) => {
    const headers = { port: String(port), requestid: String(requests++) };
    const errors = await session.open({ ...headers, streamtype: "error" });
    return {
      data: await session.open({ ...headers, streamtype: "data" }),
      failure: bytesOf(errors.end()).then(String),
    };
  };
}

/** There is one connection, to the port that the query has named. Each of its two channels starts with that number. */
function overChannels({ connection, protocol }: Upgraded): Forward {
  const channels = new Channels(connection, protocol);
  const data = new Duplex({
    read() {},
    write(chunk, _, done) {
      channels.send(0, chunk);
      done();
    },
  });
  const begun = new Set<number>();
  let complaint = "";
  channels.onData((channel, bytes) => {
    const news = begun.has(channel) ? bytes : bytes.subarray(2);
    begun.add(channel);
    if (channel === 0) data.push(news);
    else complaint += news;
  });
  const failure = new Promise((resolve) => connection.on("end", resolve).on("close", resolve)).then(() => {
    data.push(null);
    return complaint;
  });
  return async () => ({ data, failure });
}

export function forwardOver(upgraded: Upgraded): Forward {
  return (upgraded.transport === "SPDY" || upgraded.protocol === tunnelProtocol ? overSpdy : overChannels)(upgraded);
}
