import { once } from "node:events";
import type { Agent, IncomingHttpHeaders, IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { addAbortSignal } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { Unsupported } from "../common/errors.ts";
import { type JsonObject, objectIn } from "../common/json.ts";
import { type Identity, isSameIdentity } from "../common/kubeconfig/credentials.ts";
import { lengthened } from "../common/polling.ts";
import { createAgent, type Route, startRequest } from "../common/route.ts";
import { concealed, keepAuthorizationSecret } from "../common/secrets.ts";
import { bytesOf } from "../common/streams.ts";
import { type Shortcut, shortcutFor } from "./shortcuts.ts";
import type { Connection } from "./target.ts";

export interface Sending {
  method?: string;
  /** With the query. */
  path: string;
  headers?: OutgoingHttpHeaders;
  body?: string | Buffer;
  signal?: AbortSignal;
  /** The milliseconds that each try may take, where there is no signal. */
  patience?: number;
  /** A 429 is the answer, and is not waited out. */
  isImpatient?: boolean;
}

/** A server's answer other than success. */
export class Refused extends Error {
  readonly status: number;
  /** The message of its Status, if it sent one. */
  readonly words: string;
  readonly headers: IncomingHttpHeaders;

  constructor(
    request: string,
    { statusCode = 0, statusMessage, headers }: IncomingMessage,
    body: JsonObject | undefined,
  ) {
    const words = concealed(String(body?.message ?? ""));
    super(`${request} got ${statusCode} ${statusMessage}${words && words !== statusMessage ? `: ${words}` : ""}`);
    this.status = statusCode;
    this.words = words;
    this.headers = headers;
  }
}

function lateness({ method = "GET", path, patience = 0 }: Sending): Error {
  return new Error(`${method} ${path} got no answer in ${patience / 1000} s`);
}

const longestThrottling = 60_000;
const agents = new Map<string, Agent>();

/** The way to the server, without any of the connection's credentials. */
export function routeOf({
  server,
  proxy,
  certificateAuthority,
  tlsServerName,
  insecureSkipTlsVerify,
}: Connection): Route {
  return { server, proxy, certificateAuthority, tlsServerName, insecureSkipTlsVerify };
}

/** The connection's present credentials. `refused` are those that the server has just answered with 401. */
export async function identityOf(connection: Connection, refused?: Identity): Promise<Identity> {
  const identity = (await connection.credentials?.current(refused)) ?? connection;
  keepAuthorizationSecret(identity.authorization);
  return identity;
}

/** A request's headers, with those by which the connection acts as another user. */
export function withImpersonation(
  { impersonation }: Connection,
  headers: OutgoingHttpHeaders = {},
): OutgoingHttpHeaders {
  // To put the request's user in the place of the kubeconfig's would use the rights of the user underneath.
  if (impersonation && Object.keys(headers).some((name) => /^impersonate-/i.test(name)))
    throw new Unsupported(
      "rights",
      `the kubeconfig acts as ${impersonation["impersonate-user"]}, and a request can impersonate only one user`,
    );
  return { ...headers, ...impersonation };
}

/** HTTP/1.1 to an API server. Connections are kept open, also for the next wire with the same keys. */
export class Wire {
  readonly #connection: Connection;
  readonly #unfinished = new Set<{ destroy(): unknown }>();

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Resolves as soon as the response's headers are there. It renews credentials, and waits out a 429 with Retry-After. */
  async open(sending: Sending): Promise<IncomingMessage> {
    const deadline = Date.now() + lengthened(longestThrottling);
    for (;;) {
      const response = await this.#authenticated(sending);
      const retryAfter = response.headers["retry-after"] ?? "";
      const pause = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
      if (response.statusCode !== 429 || sending.isImpatient || !(Date.now() + pause < deadline)) return response;
      response.resume();
      await delay(Math.max(pause, 50), undefined, { signal: sending.signal });
    }
  }

  /** The body of a successful response: its JSON, or else its text. Any other response is thrown as `Refused`. */
  json<T = JsonObject>(path: string, method = "GET", sent?: unknown, milliseconds = 10_000): Promise<T> {
    const body = sent === undefined ? undefined : JSON.stringify(sent);
    const type = method === "PATCH" ? "application/merge-patch+json" : "application/json";
    return this.read({ method, path, headers: { "content-type": type }, body, patience: lengthened(milliseconds) });
  }

  /** As `json`, for a request with headers of its own. */
  async read<T = JsonObject>(sending: Sending): Promise<T> {
    const response = await this.open(sending);
    const bytes = await bytesOf(response);
    const data = objectIn(bytes);
    if ((response.statusCode ?? 0) >= 300)
      throw new Refused(`${sending.method ?? "GET"} ${sending.path}`, response, data);
    return (data ?? bytes.toString()) as T;
  }

  /** Ends this wire's requests. */
  close(): void {
    for (const sent of this.#unfinished) sent.destroy();
  }

  /** Closes all connections to a server that is about to go. Other scenarios use the same agents for other servers. */
  hangUp(): void {
    const prefix = `${new URL(this.#connection.server).host}:`;
    for (const { sockets, freeSockets } of agents.values())
      for (const [name, open = []] of [...Object.entries(sockets), ...Object.entries(freeSockets)])
        if (name.startsWith(prefix)) for (const socket of [...open]) socket.destroy();
  }

  async #authenticated(sending: Sending): Promise<IncomingMessage> {
    const identity = await identityOf(this.#connection);
    const response = await this.#send(sending, identity);
    if (response.statusCode !== 401 || sending.headers?.authorization || !this.#connection.credentials) return response;
    const renewed = await identityOf(this.#connection, identity);
    if (isSameIdentity(renewed, identity)) return response;
    response.resume();
    return this.#send(sending, renewed);
  }

  async #send(sending: Sending, identity: Identity): Promise<IncomingMessage> {
    const { method = "GET", path, body, signal, patience } = sending;
    const length = body !== undefined && { "content-length": Buffer.byteLength(body) };
    const headers = withImpersonation(this.#connection, { "user-agent": "kube-tck", ...sending.headers, ...length });
    const shortcut = method === "HEAD" || headers.upgrade ? undefined : shortcutFor(this.#connection, identity);
    if (shortcut) return this.#sendThrough(shortcut, { ...sending, headers }, identity);
    const sent = startRequest(this.#connection, identity, {
      method,
      path,
      headers,
      agent: this.#agentFor(identity),
      signal: signal ?? (patience === undefined ? undefined : AbortSignal.timeout(patience)),
    });
    this.#unfinished.add(sent.on("error", () => {}).on("close", () => this.#unfinished.delete(sent)));
    const [response] = await once(sent.end(body), "response").catch((error) => {
      const isLate = error.name === "AbortError" && signal === undefined && patience !== undefined;
      throw isLate ? lateness(sending) : error;
    });
    return response;
  }

  #sendThrough(shortcut: Shortcut, sending: Sending, identity: Identity): Promise<IncomingMessage> {
    const { method = "GET", path, body, signal, patience } = sending;
    const { authorization, clientCertificate } = identity;
    const headers = { ...(authorization && { authorization }), ...sending.headers };
    const response = shortcut.send({ method, path, headers, body }, clientCertificate !== undefined);
    const timer =
      signal || !patience ? undefined : setTimeout(() => response.destroy(lateness(sending)), patience).unref();
    if (signal) addAbortSignal(signal, response);
    this.#unfinished.add(response);
    return new Promise((resolve, reject) => {
      response.on("head", () => resolve(response as unknown as IncomingMessage)).on("error", reject);
      response.on("close", () => {
        clearTimeout(timer);
        this.#unfinished.delete(response);
        if (!response.statusCode) reject(Object.assign(new Error("socket hang up"), { code: "ECONNRESET" }));
      });
    });
  }

  #agentFor({ clientCertificate }: Identity): Agent {
    const { server, ...way } = routeOf(this.#connection);
    const id = JSON.stringify([server.split(":")[0], way, clientCertificate]);
    // An idle connection is given up before most servers would close it.
    const agent = agents.get(id) ?? createAgent(this.#connection, { keepAlive: true, timeout: 4000 });
    agents.set(id, agent);
    return agent;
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
