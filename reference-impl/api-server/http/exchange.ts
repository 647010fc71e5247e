import type { X509Certificate } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { TLSSocket } from "node:tls";
import type { Clock } from "../../core/clock.ts";
import { Signal } from "../../core/signal.ts";
import { json, protobuf } from "../negotiation.ts";
import type { Incoming, Reply } from "../request.ts";
import { bodyLimit } from "../verbs/body.ts";
import { encodeEvent, encodeObject } from "./encoding.ts";
import { stream } from "./streaming.ts";
import { upgradeTo } from "./upgrades.ts";

/** Who answers the requests that reach a port. */
export interface Host {
  handle(incoming: Incoming): Promise<Reply>;
  clock: Clock;
}

export type CertifiedSocket = TLSSocket & { certificates?: X509Certificate[] };

/** Keeps no more of a body than it takes to know that it is too large. */
function receive(request: IncomingMessage): Promise<Buffer> {
  if (request.headers.upgrade) return Promise.resolve(Buffer.alloc(0));
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    request.on("data", (chunk: Buffer) => {
      if (size <= bodyLimit) chunks.push(chunk);
      size += chunk.length;
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", reject).on("aborted", reject);
  });
}

function headerText(value: string): string {
  return /[^ -~]/.test(value) ? Buffer.from(value).toString("latin1") : value;
}

function send(reply: Reply, incoming: Incoming, response: ServerResponse): Promise<void> | undefined {
  const { status, object, events, mediaType = json } = reply;
  const headers: OutgoingHttpHeaders = {};
  for (const [name, value] of Object.entries(reply.headers ?? {}))
    headers[name] = Array.isArray(value) ? value.map(headerText) : headerText(value);
  if (reply.stream) return stream(response.writeHead(status, { ...headers, "content-type": mediaType }), reply.stream);
  if (events) {
    headers["content-type"] = mediaType === protobuf ? `${protobuf};stream=watch` : json;
    return stream(response.writeHead(status, headers), (write) =>
      events((event) => write(encodeEvent(event, mediaType))),
    );
  }
  const content = object === undefined ? reply.content : encodeObject(object, mediaType, incoming);
  const bytes = Buffer.isBuffer(content) ? content : Buffer.from(content ?? "");
  if (bytes.length > 0) {
    headers["content-type"] = mediaType;
    headers["content-length"] = bytes.length;
  }
  return void response.writeHead(status, headers).end(bytes);
}

/** Takes one HTTP request to the host, and its reply back. */
export async function exchange(request: IncomingMessage, response: ServerResponse, host: Host): Promise<void> {
  const signal = new Signal();
  response.on("close", () => response.writableEnded || signal.fire());
  const release = host.clock.hold();
  try {
    const [path = "", ...query] = (request.url ?? "").split("?");
    const headers = request.headers as Incoming["headers"];
    headers.host ??= headers[":authority"];
    const incoming: Incoming = {
      method: request.method ?? "",
      path,
      query: new URLSearchParams(query.join("?")),
      headers,
      certificates: (request.socket as CertifiedSocket).certificates,
      body: await receive(request),
      signal,
    };
    const reply = await host.handle(incoming);
    release();
    await (reply.upgrade ? upgradeTo(reply, request, response) : send(reply, incoming, response));
  } catch {
    response.destroy();
  } finally {
    release();
  }
}
