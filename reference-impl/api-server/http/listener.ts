import type { X509Certificate } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createSecureServer } from "node:http2";
import { type AddressInfo, createServer, type Socket } from "node:net";
import type { TLSSocket } from "node:tls";
import type { KeyPair } from "../../../common/certificates.ts";
import type { Clock } from "../../core/clock.ts";
import { json, protobuf } from "../negotiation.ts";
import type { Incoming, Reply } from "../request.ts";
import { bodyLimit } from "../verbs/body.ts";
import { encodeEvent, encodeObject } from "./encoding.ts";
import { responseOn, upgradeTo } from "./upgrades.ts";

export interface Listener {
  port: number;
  close(): Promise<void>;
}

const tlsHandshake = 0x16;
const plainHttpAnswer = "HTTP/1.0 400 Bad Request\r\n\r\nClient sent an HTTP request to an HTTPS server.\n";
/** A client that reads its watch too slowly is cut off, and has to list again. */
const backlogLimit: number = 64 * 1024 * 1024;

type CertifiedSocket = TLSSocket & { certificates?: X509Certificate[] };

/** Reading the chain also clears the error that OpenSSL keeps after a bad signature, which would end the connection. */
function keepCertificates(socket: CertifiedSocket): void {
  socket.certificates = [];
  let certificate = socket.getPeerX509Certificate();
  for (; certificate !== undefined && socket.certificates.length < 10; certificate = certificate.issuerCertificate)
    socket.certificates.push(certificate);
}

/** Keeps no more of a body than it takes to know that it is too large. */
function receive(request: IncomingMessage): Promise<Buffer> {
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

function headerText(value: string | string[]): string | string[] {
  return Array.isArray(value) ? (value.map(headerText) as string[]) : Buffer.from(value).toString("latin1");
}

async function send(reply: Reply, incoming: Incoming, response: ServerResponse): Promise<void> {
  const { status, object, events, mediaType = json } = reply;
  const headers = Object.fromEntries(
    Object.entries(reply.headers ?? {}).map(([name, value]) => [name, headerText(value)]),
  );
  if (reply.stream) {
    response.writeHead(status, { ...headers, "content-type": mediaType }).flushHeaders();
    await reply.stream((data) => (response.writableLength > backlogLimit ? response.destroy() : response.write(data)));
    response.end();
    return;
  }
  if (events === undefined) {
    const content = object === undefined ? reply.content : encodeObject(object, mediaType, incoming);
    const described = content && { "content-type": mediaType, "content-length": Buffer.byteLength(content) };
    response.writeHead(status, { ...headers, ...described }).end(content ?? "");
    return;
  }
  response.writeHead(status, {
    ...headers,
    "content-type": mediaType === protobuf ? `${protobuf};stream=watch` : json,
  });
  response.flushHeaders();
  await events((event) => {
    if (response.writableLength > backlogLimit) response.destroy();
    else if (!incoming.signal.aborted) response.write(encodeEvent(event, mediaType));
  });
  response.end();
}

async function exchange(
  request: IncomingMessage,
  response: ServerResponse,
  handle: (incoming: Incoming) => Promise<Reply>,
  clock: Clock,
): Promise<void> {
  const gone = new AbortController();
  response.on("close", () => response.writableEnded || gone.abort());
  const release = clock.hold();
  try {
    const [path = "", ...query] = (request.url ?? "").split("?");
    const incoming: Incoming = {
      method: request.method ?? "",
      path,
      query: new URLSearchParams(query.join("?")),
      headers: { host: request.headers[":authority"], ...request.headers } as unknown as Incoming["headers"],
      certificates: (request.socket as CertifiedSocket).certificates,
      body: request.headers.upgrade ? Buffer.alloc(0) : await receive(request),
      signal: gone.signal,
    };
    const reply = await handle(incoming);
    release();
    await (reply.upgrade ? upgradeTo(reply, request, response) : send(reply, incoming, response));
  } catch {
    response.destroy();
  } finally {
    release();
  }
}

/** Serves HTTPS, in HTTP/1.1 and HTTP/2, on loopback only. */
export async function listen(
  handle: (incoming: Incoming) => Promise<Reply>,
  { certificate: cert, key }: KeyPair,
  clock: Clock,
  port = 0,
): Promise<Listener> {
  // A bad client certificate fails authentication, not the handshake.
  const secure = createSecureServer({ cert, key, allowHTTP1: true, requestCert: true, rejectUnauthorized: false });
  secure.prependListener("secureConnection", keepCertificates);
  secure.on("request", (request, response) => exchange(request as never, response as never, handle, clock));
  secure.on("upgrade", (request, socket) =>
    exchange(
      request,
      responseOn(
        request,
        socket.on("error", () => {}),
      ),
      handle,
      clock,
    ),
  );
  const sockets = new Set<Socket>();
  const front = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket)).on("error", () => socket.destroy());
    socket.once("data", (first) => {
      if (first[0] !== tlsHandshake) return void socket.end(plainHttpAnswer);
      socket.pause().unshift(first);
      secure.emit("connection", socket);
    });
  });
  await once(front.listen(port, "127.0.0.1"), "listening");
  return {
    port: (front.address() as AddressInfo).port,
    async close() {
      const closed = once(front.close(), "close");
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
