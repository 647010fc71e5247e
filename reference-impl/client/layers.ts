import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../../common/files.ts";
import { type Clock, sleep } from "../core/clock.ts";
import type { ApiCall, ApiReply, Transport } from "../core/transport.ts";
import { TokenBucket } from "./token-bucket.ts";

const retryLimit = 10;

function around(inner: Transport, request: (call: ApiCall) => Promise<ApiReply>): Transport {
  return { request, watch: (call, onEvent) => inner.watch(call, onEvent) };
}

/** Delays requests beyond the rate. As in client-go, zero means the default, and a negative rate no limit. */
export function throttled(inner: Transport, clock: Clock, rate = 0, burst = 0): Transport {
  if (rate < 0) return inner;
  const bucket = new TokenBucket(rate || 5, burst || 10);
  return around(inner, async (call) => {
    const wait = bucket.reserve(clock.now());
    if (wait > 0) await sleep(clock, wait, call.signal);
    return inner.request(call);
  });
}

/** Sends a request again when the server, with 429 or 5xx, says after how many seconds. */
export function retrying(inner: Transport, clock: Clock): Transport {
  return around(inner, async (call) => {
    for (let retries = 0; ; retries++) {
      const reply = await inner.request(call);
      const seconds = String(reply.headers["retry-after"]);
      if ((reply.status !== 429 && reply.status < 500) || !/^\d+$/.test(seconds) || retries === retryLimit)
        return reply;
      await sleep(clock, Number(seconds) * 1000, call.signal);
    }
  });
}

export function warning(inner: Transport, warn: (text: string) => void): Transport {
  return around(inner, async (call) => {
    const reply = await inner.request(call);
    for (const header of [reply.headers.warning ?? []].flat())
      warn(header.replace(/^299 \S+ "(.*)"$/, "$1").replace(/\\(.)/g, "$1"));
    return reply;
  });
}

/** A cache is only ever a help: what cannot be read is fetched again. */
export function readCached<T>(path: string): T | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return undefined;
  }
}

/** Keeps responses that have an ETag on disk. An immutable one is reused, and any other revalidated. */
export function cached(inner: Transport, folder: string, server: string): Transport {
  return around(inner, async (call) => {
    const path = join(
      folder,
      createHash("sha256")
        .update(JSON.stringify([server, call.path, call.query, call.headers]))
        .digest("hex"),
    );
    const kept = readCached<ApiReply>(path);
    if (kept?.headers["cache-control"]?.includes("immutable")) return kept;
    const reply = await inner.request(
      kept ? { ...call, headers: { ...call.headers, "if-none-match": String(kept.headers.etag) } } : call,
    );
    if (reply.status === 304 && kept) return kept;
    if (reply.status === 200 && reply.headers.etag) writeWhole(path, JSON.stringify(reply));
    return reply;
  });
}
