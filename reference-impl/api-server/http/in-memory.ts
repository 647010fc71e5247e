// Stand-ins for the two halves of an HTTP exchange, for a caller in the server's own process.
import { type IncomingHttpHeaders, type OutgoingHttpHeaders, STATUS_CODES } from "node:http";
import { PassThrough, Readable } from "node:stream";

export interface Call {
  method: string;
  /** With the query. */
  path: string;
  headers: OutgoingHttpHeaders;
  body?: string | Buffer;
}

/** As Node's parser gives them to the other side. */
function received(headers: OutgoingHttpHeaders): IncomingHttpHeaders {
  const all: IncomingHttpHeaders = {};
  for (const [name, value] of Object.entries(headers)) {
    const text = Array.isArray(value) ? value.join(", ") : String(value);
    if (value !== undefined && !(Array.isArray(value) && value.length === 0)) all[name.toLowerCase()] = text.trim();
  }
  return all;
}

export class MemoryRequest extends Readable {
  readonly method: string;
  readonly url: string;
  readonly headers: IncomingHttpHeaders;
  readonly socket: object;

  constructor({ method, path, headers, body }: Call, socket: object) {
    super();
    this.method = method;
    this.url = path;
    this.headers = received(headers);
    this.socket = socket;
    if (body?.length) this.push(body);
    this.push(null);
  }

  override _read(): void {}
}

/** The server writes to it, and the caller reads from it once it has emitted `head`. */
export class MemoryResponse extends PassThrough {
  statusCode = 0;
  statusMessage = "";
  headers: IncomingHttpHeaders = {};

  writeHead(status: number, headers: OutgoingHttpHeaders): this {
    this.statusCode = status;
    this.statusMessage = STATUS_CODES[status] ?? "unknown";
    this.headers = received(headers);
    this.emit("head");
    return this;
  }

  flushHeaders(): void {}
}
