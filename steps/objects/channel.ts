import { once } from "node:events";
import { get, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { connect } from "node:http2";
import type { Readable } from "node:stream";
import { type Sending, tlsOptions, Wire } from "../../adapters/connection.ts";
import type { Connection } from "../../adapters/target.ts";
import type { KeyPair } from "../../common/certificates.ts";

export type Manner = "use HTTP/2" | "use no TLS" | "carry no credentials" | KeyPair;

export interface Opened {
  status: number;
  headers: IncomingHttpHeaders;
  stream: Readable;
}

function opened(response: IncomingMessage): Opened {
  return { status: response.statusCode ?? 0, headers: response.headers, stream: response };
}

/** The ways to one API server. */
export class Channel {
  readonly wire: Wire;
  readonly #connection: Connection;
  readonly #closers: (() => void)[] = [];

  constructor(connection: Connection) {
    this.#connection = connection;
    this.wire = new Wire(connection);
  }

  async open(sending: Sending, manner?: Manner): Promise<Opened> {
    if (manner === undefined) return opened(await this.wire.open(sending));
    if (manner === "use HTTP/2") return this.#overHttp2(sending);
    const { server, certificateAuthority, tlsServerName, insecureSkipTlsVerify } = this.#connection;
    if (manner === "use no TLS") {
      const { hostname, port } = new URL(server);
      const [response] = await once(
        get({ hostname, port: port || 443, path: sending.path, agent: false, signal: sending.signal }),
        "response",
      );
      return opened(response);
    }
    const own = typeof manner === "object" && { clientCertificate: manner.certificate, clientKey: manner.key };
    const other = new Wire({ server, certificateAuthority, tlsServerName, insecureSkipTlsVerify, ...own });
    this.#closers.push(() => other.close());
    return opened(await other.open(sending));
  }

  close(): void {
    this.wire.close();
    for (const close of this.#closers) close();
  }

  async #overHttp2({ method = "GET", path, headers, body, signal }: Sending): Promise<Opened> {
    const { server, authorization } = this.#connection;
    const session = connect(server, tlsOptions(this.#connection)).on("error", () => {});
    this.#closers.push(() => session.destroy());
    const own = {
      ":method": method,
      ":path": new URL(server).pathname.replace(/\/$/, "") + path,
      ...(authorization && { authorization }),
    };
    const stream = session.request({ ...own, ...headers }, { signal, endStream: false });
    const [received] = await once(stream.end(body), "response");
    return { status: received[":status"], headers: received, stream };
  }
}
