import type { X509Certificate } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createSecureServer } from "node:http2";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import type { KeyPair } from "../../../common/certificates.ts";
import { responseOn } from "../../../common/remote/responses.ts";
import { type CertifiedSocket, exchange, type Host } from "./exchange.ts";
import { type Call, MemoryRequest, MemoryResponse } from "./in-memory.ts";

const tlsHandshake = 0x16;
const plainHttpAnswer = "HTTP/1.0 400 Bad Request\r\n\r\nClient sent an HTTP request to an HTTPS server.\n";

/** Reading the chain also clears the error that OpenSSL keeps after a bad signature, which would end the connection. */
function keepCertificates(socket: CertifiedSocket): void {
  socket.certificates = [];
  let certificate = socket.getPeerX509Certificate();
  for (; certificate !== undefined && socket.certificates.length < 10; certificate = certificate.issuerCertificate)
    socket.certificates.push(certificate);
}

/** An HTTPS port on loopback, for HTTP/1.1 and HTTP/2. It can serve one host after another, over the same connections. */
export class Listener {
  readonly #front: Server;
  readonly #sockets = new Set<Socket>();
  readonly #unfinished = new Set<ServerResponse>();
  readonly #inMemory = new Set<MemoryResponse>();
  #host: Host | undefined;
  #address = "";

  private constructor({ certificate: cert, key }: KeyPair) {
    // A bad client certificate fails authentication, not the handshake.
    const secure = createSecureServer({ cert, key, allowHTTP1: true, requestCert: true, rejectUnauthorized: false });
    secure.prependListener("secureConnection", keepCertificates);
    secure.on("request", (request, response) => this.#accept(request as never, response as never));
    secure.on("upgrade", (request, socket) => this.#accept(request, responseOn(request, socket)));
    this.#front = createServer({ noDelay: true }, (socket) => {
      this.#sockets.add(socket);
      socket.on("close", () => this.#sockets.delete(socket)).on("error", () => socket.destroy());
      socket.once("data", (first) => {
        if (first[0] !== tlsHandshake) return void socket.end(plainHttpAnswer);
        socket.pause().unshift(first);
        secure.emit("connection", socket);
      });
    });
  }

  static async open(serving: KeyPair, port = 0): Promise<Listener> {
    const listener = new Listener(serving);
    await once(listener.#front.listen(port, "127.0.0.1"), "listening");
    listener.#address = `127.0.0.1:${(listener.#front.address() as AddressInfo).port}`;
    return listener;
  }

  get url(): string {
    return `https://${this.#address}`;
  }

  /** Ends the requests of the host before. Idle connections stay. */
  serve(host: Host | undefined): void {
    for (const response of this.#unfinished) response.destroy();
    this.#unfinished.clear();
    this.#host = host;
  }

  /** Takes a request from within the process, as if it had come over a connection with these client certificates. */
  call(call: Call, certificates: X509Certificate[]): MemoryResponse {
    const response = new MemoryResponse();
    this.#inMemory.add(response.on("close", () => this.#inMemory.delete(response)));
    const request = new MemoryRequest({ ...call, headers: { host: this.#address, ...call.headers } }, { certificates });
    // A turn of the event loop lies between the two sides, as with a socket.
    setImmediate(() => response.destroyed || this.#accept(request as never, response as never));
    return response;
  }

  dropConnections(): void {
    for (const response of this.#inMemory) response.destroy();
    for (const socket of this.#sockets) socket.destroy();
  }

  async close(): Promise<void> {
    const closed = once(this.#front.close(), "close");
    this.dropConnections();
    await closed;
  }

  #accept(request: IncomingMessage, response: ServerResponse): void {
    if (this.#host === undefined) return void response.destroy();
    this.#unfinished.add(response.on("close", () => this.#unfinished.delete(response)));
    exchange(request, response, this.#host);
  }
}
