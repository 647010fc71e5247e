import { type IncomingMessage, type OutgoingHttpHeaders, request as plainRequest } from "node:http";
import { request } from "node:https";
import { messageOf } from "../../common/errors.ts";
import { secureContextOf } from "../../common/secure-contexts.ts";
import type { Clock } from "./clock.ts";

/** Whom to call, and how each side knows the other. */
export interface Destination {
  url: string;
  /** The host that is dialled, where the URL names a Service. The certificate must still be for the URL's. */
  via?: string;
  /** The port that is dialled, where it is not the URL's. */
  port?: number;
  /** In PEM. */
  ca?: string;
  cert?: string;
  key?: string;
  rejectUnauthorized?: boolean;
}

export interface Outbound extends Destination {
  token?: string;
  headers?: OutgoingHttpHeaders;
  /** With a body it is a POST. */
  body?: unknown;
  seconds: number;
}

export interface Message {
  method: string;
  /** Sent as it is, where the URL's would have its dots resolved. */
  path?: string;
  headers: OutgoingHttpHeaders;
  body?: string | Buffer;
  signal: AbortSignal;
}

const loopback = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;
/** As in Go: any certificate of `ca` ends a chain, not only one that has signed itself, and the fastest curve comes first. */
const goTls = { allowPartialTrustChain: true, ecdhCurve: "X25519:P-256:P-384:P-521" };
const answerLimit: number = 16 * 1024 * 1024;

export function isLoopback(host: string): boolean {
  return loopback.test(host);
}

/** The reference's only way out: it calls loopback, and nothing else. Resolves with the head of the answer. */
export function dial(
  { url, via, ca, cert, key, ...rest }: Destination,
  { body, ...message }: Message,
): Promise<IncomingMessage> {
  const { hostname, host, protocol } = new URL(url);
  if (!isLoopback(via ?? hostname))
    return Promise.reject(new Error(`the reference calls loopback only, and not ${via ?? hostname}`));
  const detour = via && { hostname: via, servername: hostname, headers: { ...message.headers, host } };
  const isPlain = protocol === "http:";
  return new Promise((resolve, reject) => {
    const secureContext = isPlain ? undefined : secureContextOf({ ca, cert, key, ...goTls });
    const options = { ...message, ...rest, ...detour, agent: false, secureContext };
    (isPlain ? plainRequest : request)(url, options, resolve).on("error", reject).end(body);
  });
}

export async function contentOf(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > answerLimit) throw new Error("the answer is too large");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Like Go's client, repeats a request after a 307 or a 308. Unlike it, never leaves the server, which may have been given a token. */
async function followRedirects(to: Destination, message: Message, left = 10): Promise<IncomingMessage> {
  const response = await dial(to, message);
  const { statusCode, headers } = response;
  if ((statusCode !== 307 && statusCode !== 308) || !headers.location || left === 0) return response;
  const next = new URL(headers.location, to.url);
  if (next.origin !== new URL(to.url).origin) return response;
  response.destroy();
  return followRedirects({ ...to, url: next.href }, message, left - 1);
}

/** Sends JSON, and returns the answer's JSON. */
export async function callOut({ token, headers, body, seconds, ...to }: Outbound, clock: Clock): Promise<unknown> {
  const deadline = new AbortController();
  const release = clock.hold();
  const cancel = clock.after(seconds * 1000, () => deadline.abort());
  const method = body === undefined ? "Get" : "Post";
  const fail = (error: unknown): never => {
    throw new Error(
      `${method} "${to.url}": ${deadline.signal.aborted ? "context deadline exceeded" : messageOf(error)}`,
    );
  };
  const allHeaders = {
    "content-type": "application/json",
    accept: "application/json",
    ...(token && { authorization: `Bearer ${token}` }),
    ...headers,
  };
  try {
    const message = { method, headers: allHeaders, body: JSON.stringify(body), signal: deadline.signal };
    const response = await followRedirects(to, message).catch(fail);
    const content = await contentOf(response).catch(fail);
    if ((response.statusCode ?? 0) >= 300)
      throw new Error(`the server responded with the status code ${response.statusCode}`);
    return JSON.parse(content.toString());
  } finally {
    cancel();
    release();
  }
}
