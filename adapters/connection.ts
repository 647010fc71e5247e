import type { ClientRequest, IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { Agent, request } from "node:https";
import { createSecureContext } from "node:tls";
import type { JsonObject } from "../common/json.ts";
import { scaled } from "../common/polling.ts";
import { bytesOf } from "../common/streams.ts";
import type { Connection } from "./target.ts";

export interface Sending {
  method?: string;
  /** With the query. */
  path: string;
  headers?: OutgoingHttpHeaders;
  body?: string | Buffer;
  signal?: AbortSignal;
}

const contexts = new Map<string, ReturnType<typeof createSecureContext>>();

export function tlsOptions({
  certificateAuthority: ca,
  clientCertificate: cert,
  clientKey: key,
  ...rest
}: Connection): JsonObject {
  // Reading keys takes longer than a handshake, and every scenario brings the same ones.
  const id = `${ca}${cert}${key}`;
  if (!contexts.has(id)) contexts.set(id, createSecureContext({ ca, cert, key }));
  return {
    secureContext: contexts.get(id),
    servername: rest.tlsServerName,
    rejectUnauthorized: !rest.insecureSkipTlsVerify,
  };
}

const agents = new Map<string, Agent>();

/** HTTP/1.1 to an API server. Connections are kept open, also for the next wire with the same keys. */
export class Wire {
  readonly #connection: Connection;
  readonly #agent: Agent;
  readonly #unfinished = new Set<ClientRequest>();

  constructor(connection: Connection) {
    const id = JSON.stringify({ ...connection, server: undefined, authorization: undefined });
    this.#connection = connection;
    // An idle connection is given up before most servers would close it.
    this.#agent = agents.get(id) ?? new Agent({ keepAlive: true, timeout: 4000, ...tlsOptions(connection) });
    agents.set(id, this.#agent);
  }

  /** Resolves as soon as the response's headers are there. */
  open({ method = "GET", path, headers, body, signal }: Sending): Promise<IncomingMessage> {
    const { server, authorization } = this.#connection;
    const own = {
      ...(authorization && { authorization }),
      ...(body !== undefined && { "content-length": Buffer.byteLength(body) }),
    };
    const options = { method, path: new URL(server).pathname.replace(/\/$/, "") + path, agent: this.#agent, signal };
    return new Promise((resolve, reject) => {
      const sent = request(server, { ...options, headers: { ...own, ...headers } }, resolve);
      this.#unfinished.add(sent.on("error", reject).on("close", () => this.#unfinished.delete(sent)));
      sent.end(body);
    });
  }

  /** The JSON body of a successful response. */
  async json<T = JsonObject>(path: string, method = "GET", sent?: unknown, milliseconds = 10_000): Promise<T> {
    const body = sent === undefined ? undefined : JSON.stringify(sent);
    const headers = { "content-type": "application/json" };
    const response = await this.open({
      method,
      path,
      headers,
      body,
      signal: AbortSignal.timeout(scaled(milliseconds)),
    });
    const text = (await bytesOf(response)).toString();
    if ((response.statusCode ?? 0) >= 300)
      throw new Error(`${method} ${path} got ${response.statusCode} ${response.statusMessage}`);
    return text.startsWith("{") ? JSON.parse(text) : (text as T);
  }

  /** Ends this wire's requests. */
  close(): void {
    for (const sent of this.#unfinished) sent.destroy();
  }

  /** Also closes the idle connections, for a server that is about to go. */
  hangUp(): void {
    this.#agent.destroy();
  }
}

/** A kubeconfig for the connection. JSON is YAML too. */
export function kubeconfigOf(connection: Connection, name: string, namespace?: string): string {
  const data = (pem: string | undefined): string | undefined => pem && Buffer.from(pem).toString("base64");
  const cluster = { server: connection.server, "certificate-authority-data": data(connection.certificateAuthority) };
  const user = {
    "client-certificate-data": data(connection.clientCertificate),
    "client-key-data": data(connection.clientKey),
    token: connection.authorization?.replace(/^Bearer /, ""),
  };
  const entries = {
    clusters: [{ name, cluster }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
  };
  return `${JSON.stringify({ apiVersion: "v1", kind: "Config", ...entries, "current-context": name }, undefined, 2)}\n`;
}
