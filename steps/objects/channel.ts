import { once } from "node:events";
import { get, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { connect } from "node:http2";
import type { Readable } from "node:stream";
import { identityOf, routeOf, type Sending, Wire, withImpersonation } from "../../adapters/connection.ts";
import type { Connection } from "../../adapters/target.ts";
import type { KeyPair } from "../../common/certificates.ts";
import { Unsupported } from "../../common/errors.ts";
import type { UpgradeRequest } from "../../common/remote/upgrades.ts";
import { hostOf, tlsOptions } from "../../common/route.ts";

/** How a request differs from the run's usual ones. A key pair is presented in place of the run's credentials. */
export type Access = "use HTTP/2" | "use no TLS" | "carry no credentials" | KeyPair;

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
  readonly #bearers = new Map<string, Wire>();
  readonly #closers: (() => void)[] = [];

  constructor(connection: Connection) {
    this.#connection = connection;
    this.wire = new Wire(connection);
  }

  async open(sending: Sending, access?: Access): Promise<Opened> {
    if (access === undefined) return opened(await this.wire.open(sending));
    if (access === "use HTTP/2") return this.#overHttp2(sending);
    if (access === "use no TLS") return this.#withoutTls(sending);
    const own = typeof access === "object" && { clientCertificate: access.certificate, clientKey: access.key };
    const other = new Wire({ ...routeOf(this.#connection), ...own });
    this.#closers.push(() => other.close());
    return opened(await other.open(sending));
  }

  /** A way on which requests carry the token, and none of the run's credentials. */
  wireOf(token: string): Wire {
    const wire = this.#bearers.get(token) ?? new Wire(this.#bearerOf(token));
    this.#bearers.set(token, wire);
    return wire;
  }

  /** For an upgrade that takes the same way as any request. */
  async upgradeRequest(path: string, headers: Sending["headers"], token?: string): Promise<UpgradeRequest> {
    const route = token ? this.#bearerOf(token) : this.#connection;
    return { route, identity: await identityOf(route), path, headers: withImpersonation(route, headers) };
  }

  close(): void {
    for (const wire of [this.wire, ...this.#bearers.values()]) wire.close();
    for (const close of this.#closers) close();
  }

  #bearerOf(token: string): Connection {
    return { ...routeOf(this.#connection), authorization: `Bearer ${token}` };
  }

  /** The server's address, for a step about its own TLS port. */
  #securePort(): URL {
    const { server, proxy } = this.#connection;
    if (proxy || !server.startsWith("https:"))
      throw new Unsupported(
        "direct-connection",
        `the run reaches the server ${proxy ? "through a proxy" : "without TLS"}`,
      );
    return new URL(server);
  }

  async #withoutTls({ path, patience = 60_000 }: Sending): Promise<Opened> {
    const url = this.#securePort();
    const signal = AbortSignal.timeout(patience);
    const [response] = await once(
      get({ host: hostOf(url), port: url.port || 443, path, agent: false, signal }),
      "response",
    );
    return opened(response);
  }

  async #overHttp2({ method = "GET", path, headers, body, signal, patience = 60_000 }: Sending): Promise<Opened> {
    const url = this.#securePort();
    const identity = await identityOf(this.#connection);
    const { authorization } = identity;
    const session = connect(url, tlsOptions(this.#connection, identity)).on("error", () => {});
    this.#closers.push(() => session.destroy());
    const own = {
      ":method": method,
      ":path": url.pathname.replace(/\/$/, "") + path,
      ...(authorization && { authorization }),
    };
    const stream = session.request(withImpersonation(this.#connection, { ...own, ...headers }), {
      signal: signal ?? AbortSignal.timeout(patience),
      endStream: false,
    });
    const [received] = await once(stream.end(body), "response");
    return { status: received[":status"], headers: received, stream };
  }
}
