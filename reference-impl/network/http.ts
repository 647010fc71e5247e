// HTTP over the model's connections, with Node's own parser. Each connection carries one request.
import { once } from "node:events";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import type { Duplex } from "node:stream";
import { bytesOf } from "../../common/streams.ts";
import type { Accept } from "./station.ts";

export interface Page {
  status: number;
  headers?: OutgoingHttpHeaders;
  body?: string | Buffer;
}

export interface PageRequest {
  method?: string;
  /** With the query. */
  path: string;
  /** With `host`. */
  headers: OutgoingHttpHeaders;
  body?: string | Buffer;
}

export function webServer(answer: (request: IncomingMessage, body: Buffer) => Page | Promise<Page>): Accept {
  const server = createServer({ requireHostHeader: false }, async (request, response) => {
    try {
      const { status, headers, body = "" } = await answer(request, await bytesOf(request));
      response.sendDate = false;
      response.writeHead(status, { "content-length": Buffer.byteLength(body), ...headers, connection: "close" });
      response.end(body);
    } catch {
      response.destroy();
    }
  });
  // A client such as nc closes its side before it reads the answer.
  Object.assign(server, { httpAllowHalfOpen: true });
  return (socket) => server.emit("connection", socket);
}

/** Resolves as soon as the response's headers are there. */
export async function requestPage(socket: Duplex, { body, headers, ...line }: PageRequest): Promise<IncomingMessage> {
  const length = body?.length ? { "content-length": Buffer.byteLength(body) } : {};
  const sent = request({ ...line, headers: { ...headers, ...length }, createConnection: () => socket });
  const [response] = await once(sent.on("error", () => {}).end(body), "response");
  return response;
}
