// SPDY/3.1 as Kubernetes speaks it: streams with headers, and no flow control. The npm packages insist on flow control.
import { Duplex } from "node:stream";
import { HeaderCodec, type Headers } from "./spdy-headers.ts";

const frameTypes = { open: 1, reply: 2, reset: 3, ping: 6, goAway: 7 };
const controlMark = 0x8003;
const lastFrame = 1;
const headSize = 8;
const largestData = 0xffffff;

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [index, value] of values.entries()) bytes.writeUInt32BE(value, 4 * index);
  return bytes;
}

/** Either end of a connection. Only the client opens streams. */
export class SpdySession {
  /** Resolves when the connection has ended, and with it every stream. */
  readonly closed: Promise<void>;
  readonly #connection: Duplex;
  readonly #onStream: ((stream: Duplex, headers: Headers) => void) | undefined;
  readonly #codec = new HeaderCodec();
  /** Those on which the other end may still send. */
  readonly #streams = new Map<number, Duplex>();
  readonly #unanswered = new Map<number, () => void>();
  #unread: Buffer = Buffer.alloc(0);
  #lastId = -1;

  constructor(connection: Duplex, onStream?: (stream: Duplex, headers: Headers) => void) {
    this.#connection = connection;
    this.#onStream = onStream;
    this.closed = new Promise<void>((resolve) => connection.on("end", resolve).on("close", resolve)).then(() => {
      for (const id of this.#streams.keys()) this.#endOf(id);
    });
    connection.on("error", () => {}).on("data", (chunk: Buffer) => this.#take(chunk));
  }

  /** Resolves when the server has answered. A stream that it refuses is empty. */
  async open(headers: Headers): Promise<Duplex> {
    this.#lastId += 2;
    const id = this.#lastId;
    const stream = this.#streamOf(id);
    const answered = new Promise<void>((resolve) => this.#unanswered.set(id, resolve));
    this.#control(frameTypes.open, words(id, 0), Buffer.alloc(2), this.#codec.encode(headers));
    await Promise.race([answered, this.closed]);
    return stream;
  }

  close(): void {
    this.#control(frameTypes.goAway, words(0, 0));
    this.#connection.end();
  }

  #send(first: number, flags: number, payload: Buffer): void {
    if (this.#connection.writable)
      this.#connection.write(Buffer.concat([words(first, flags * 2 ** 24 + payload.length), payload]));
  }

  #control(type: number, ...parts: Buffer[]): void {
    this.#send(controlMark * 2 ** 16 + type, 0, Buffer.concat(parts));
  }

  #streamOf(id: number): Duplex {
    const stream = new Duplex({
      read() {},
      write: (chunk: Buffer, _, done) => {
        for (let at = 0; at < chunk.length; at += largestData) this.#send(id, 0, chunk.subarray(at, at + largestData));
        done();
      },
      final: (done) => {
        this.#send(id, lastFrame, Buffer.alloc(0));
        done();
      },
    });
    this.#streams.set(
      id,
      stream.on("error", () => {}),
    );
    return stream;
  }

  #answered(id: number): void {
    this.#unanswered.get(id)?.();
    this.#unanswered.delete(id);
  }

  #endOf(id: number): void {
    this.#answered(id);
    this.#streams.get(id)?.push(null);
    this.#streams.delete(id);
  }

  #take(chunk: Buffer): void {
    this.#unread = Buffer.concat([this.#unread, chunk]);
    while (this.#unread.length >= headSize && this.#unread.length >= headSize + this.#unread.readUIntBE(5, 3)) {
      const frame = this.#unread.subarray(0, headSize + this.#unread.readUIntBE(5, 3));
      this.#unread = this.#unread.subarray(frame.length);
      try {
        this.#receive(frame);
      } catch {
        this.#connection.destroy();
        return;
      }
    }
  }

  #receive(frame: Buffer): void {
    const payload = frame.subarray(headSize);
    const type = frame.readUInt16BE(0) === controlMark ? frame.readUInt16BE(2) : undefined;
    const id = (type === undefined ? frame : payload).readUInt32BE(0);
    if (type === undefined && payload.length > 0) this.#streams.get(id)?.push(payload);
    if (type === frameTypes.ping) this.#control(frameTypes.ping, payload);
    if (type === frameTypes.open) {
      const headers = this.#codec.decode(payload.subarray(10));
      this.#control(frameTypes.reply, words(id), this.#codec.encode({}));
      this.#onStream?.(this.#streamOf(id), headers);
    }
    // A reply's headers tell nothing, and since a client reads no others, they need not be inflated.
    if (type === frameTypes.reply) this.#answered(id);
    const endsStream = (type ?? frameTypes.open) <= frameTypes.reply && (frame.readUInt8(4) & lastFrame) !== 0;
    if (endsStream || type === frameTypes.reset) this.#endOf(id);
  }
}
