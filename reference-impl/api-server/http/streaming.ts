import type { ServerResponse } from "node:http";

/** What all clients together may leave unread, in bytes. Beyond it those furthest behind are cut off, and list again. */
export const backlogLimit: number = 128 * 1024 * 1024;
/** With more streams than this to write to, each adds a little to the wait before a flush. */
const crowd = { streams: 16, millisecondsEach: 0.3 };

const pending = new Map<ServerResponse, Buffer[]>();
/** The streams whose last write did not leave at once. */
const lagging = new Set<ServerResponse>();

/** Runs before a round of writes, so that only what is left of earlier rounds counts. */
function shedBacklog(): void {
  let total = 0;
  for (const response of lagging) {
    if (response.writableLength === 0) lagging.delete(response);
    else total += response.writableLength;
  }
  if (total <= backlogLimit) return;
  for (const response of [...lagging].sort((a, b) => b.writableLength - a.writableLength)) {
    total -= response.writableLength;
    lagging.delete(response);
    response.destroy();
    if (total <= backlogLimit) return;
  }
}

function flush(response: ServerResponse): void {
  const chunks = pending.get(response);
  pending.delete(response);
  if (chunks === undefined || response.destroyed) return;
  if (!response.write(Buffer.concat(chunks))) lagging.add(response);
}

function flushAll(): void {
  shedBacklog();
  for (const response of pending.keys()) flush(response);
}

/** A write to a socket costs more than the change that it tells of, so a crowd of watchers gets changes in batches. */
function flushSoon(): void {
  if (pending.size > crowd.streams) setTimeout(flushAll, Math.min(pending.size * crowd.millisecondsEach, 50));
  else flushAll();
}

/** Sends a body bit by bit. What is written in one turn of the event loop leaves as one chunk. */
export async function stream(
  response: ServerResponse,
  produce: (write: (data: string | Buffer) => void) => Promise<void>,
): Promise<void> {
  response.once("close", () => lagging.delete(response)).flushHeaders();
  await produce((data) => {
    if (data.length === 0) return;
    if (pending.size === 0) setImmediate(flushSoon);
    if (!pending.has(response)) pending.set(response, []);
    pending.get(response)?.push(typeof data === "string" ? Buffer.from(data) : data);
  });
  flush(response);
  response.end();
}
