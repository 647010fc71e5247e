import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";

/** All that a stream yields. Node's own `buffer()` goes through a Blob, which takes longer than a request. */
export async function bytesOf(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await finished(
    stream.on("data", (chunk: Buffer) => chunks.push(chunk)),
    { writable: false },
  );
  return Buffer.concat(chunks);
}
