import type { X509Certificate } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { TLSSocket } from "node:tls";
import type { Clock } from "../../core/clock.ts";
import { Signal } from "../../core/signal.ts";
import { json, protobuf } from "../negotiation.ts";
import type { Incoming, Reply } from "../request.ts";
import { bodyLimit } from "../verbs/body.ts";
import { encodeEvent, encodeObject } from "./encoding.ts";
import { upgradeTo } from "./upgrades.ts";

/** Who answers the requests that reach a port. */
export interface Host {
  handle(incoming: Incoming): Promise<Reply>;
  clock: Clock;
}

export type CertifiedSocket = TLSSocket & { certificates?: X509Certificate[] };

/** A client that reads its watch too slowly is cut off, and has to list again. */
export const backlogLimit: number = 64 * 1024 * 1024;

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

/** What is written in one turn of the event loop leaves as one chunk. */
async function stream(
  response: ServerResponse,
  produce: (write: (data: string | Buffer) => void) => Promise<void>,
): Promise<void> {
  const pending: Buffer[] = [];
  const flush = (): void => {
    const chunk = Buffer.concat(pending.splice(0));
    if (response.writableLength > backlogLimit) response.destroy();
    else if (chunk.length > 0 && !response.destroyed) response.write(chunk);
  };
  response.flushHeaders();
  await produce((data) => {
    if (pending.push(typeof data === "string" ? Buffer.from(data) : data) === 1) setImmediate(flush);
  });
  flush();
  response.end();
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
  if (content) {
    headers["content-type"] = mediaType;
    headers["content-length"] = Buffer.byteLength(content);
  }
  return void response.writeHead(status, headers).end(content ?? "");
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
