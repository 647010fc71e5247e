import type { ServerResponse } from "node:http";

/** A client that leaves this many bytes unread is cut off, and has to list again. */
export const backlogLimit: number = 64 * 1024 * 1024;
/** With more streams than this to write to, each adds a little to the wait before a flush. */
const crowd = { streams: 16, millisecondsEach: 0.3 };

const pending = new Map<ServerResponse, Buffer[]>();

function flush(response: ServerResponse): void {
  const chunks = pending.get(response);
  pending.delete(response);
  if (chunks === undefined || response.destroyed) return;
  if (response.writableLength > backlogLimit) response.destroy();
  else response.write(Buffer.concat(chunks));
}

function flushAll(): void {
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
  response.flushHeaders();
  await produce((data) => {
    if (data.length === 0) return;
    if (pending.size === 0) setImmediate(flushSoon);
    if (!pending.has(response)) pending.set(response, []);
    pending.get(response)?.push(typeof data === "string" ? Buffer.from(data) : data);
  });
  flush(response);
  response.end();
}
