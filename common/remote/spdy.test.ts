import { Duplex, PassThrough } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesOf } from "../streams.ts";
import { SpdySession } from "./spdy.ts";

/** Two ends, between which bytes arrive in pieces of the given size. */
function wire(size) {
  const [there, back] = [new PassThrough(), new PassThrough()];
  const end = (readable, writable) => {
    const duplex = new Duplex({
      read() {},
      write(chunk, _, done) {
        for (let at = 0; at < chunk.length; at += size) writable.write(chunk.subarray(at, at + size));
        done();
      },
    });
    readable.on("data", (chunk) => duplex.push(chunk));
    return duplex;
  };
  return [end(back, there), end(there, back)];
}

test("streams keep their headers and bytes, however the connection cuts them up", async () => {
  const stream = fc.tuple(fc.string({ unit: "grapheme" }), fc.uint8Array());
  const property = fc.asyncProperty(fc.array(stream), fc.integer({ min: 1, max: 40 }), async (streams, size) => {
    const [near, far] = wire(size);
    new SpdySession(far, (echo, { name }) => echo.write(name) && echo.pipe(echo));
    const client = new SpdySession(near);
    const echoes = streams.map(async ([name, data]) => bytesOf((await client.open({ name })).end(data)));
    expect(await Promise.all(echoes)).toEqual(streams.map(([name, data]) => Buffer.concat([Buffer.from(name), data])));
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a malformed frame ends the connection", async () => {
  const [near, far] = wire(100);
  const server = new SpdySession(far, () => {});
  near.write(Buffer.from("8003000100000014".padEnd(56, "f"), "hex"));
  await server.closed;
  expect(far.destroyed).toBe(true);
});
