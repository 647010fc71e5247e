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
function distinct(headers: OutgoingHttpHeaders): Record<string, string[]> {
  const all: Record<string, string[]> = {};
  for (const [name, value = []] of Object.entries(headers)) {
    const values = (Array.isArray(value) ? value : [value]).map((each) => String(each).trim());
    if (values.length > 0) all[name.toLowerCase()] = values;
  }
  return all;
}

function joined(headers: Record<string, string[]>): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).map(([name, values]) => [name, values.join(", ")]));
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
    this.headers = joined(distinct(headers));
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
  headersDistinct: Record<string, string[]> = {};

  writeHead(status: number, headers: OutgoingHttpHeaders): this {
    this.statusCode = status;
    this.statusMessage = STATUS_CODES[status] ?? "unknown";
    // Node's server does this for a body whose length it is not told.
    const framing = "content-length" in headers ? {} : { "transfer-encoding": "chunked" };
    this.headersDistinct = distinct({ ...headers, ...framing });
    this.headers = joined(this.headersDistinct);
    this.emit("head");
    return this;
  }

  flushHeaders(): void {}
}
