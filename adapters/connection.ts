import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { Agent, request } from "node:https";
import { buffer } from "node:stream/consumers";
import { createSecureContext } from "node:tls";
import type { JsonObject } from "../common/json.ts";
import { scaled } from "../common/polling.ts";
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

/** HTTP/1.1 to an API server, over connections that are kept open. */
export class Wire {
  readonly #connection: Connection;
  readonly #agent: Agent;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#agent = new Agent({ keepAlive: true, ...tlsOptions(connection) });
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
      request(server, { ...options, headers: { ...own, ...headers } }, resolve)
        .on("error", reject)
        .end(body);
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
    const text = (await buffer(response)).toString();
    if ((response.statusCode ?? 0) >= 300)
      throw new Error(`${method} ${path} got ${response.statusCode} ${response.statusMessage}`);
    return text.startsWith("{") ? JSON.parse(text) : (text as T);
  }

  close(): void {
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
