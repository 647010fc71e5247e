import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { type Duplex, Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { TLSSocket } from "node:tls";
import { Unsupported } from "../../common/errors.ts";
import { objectIn } from "../../common/json.ts";
import { switchProtocols } from "../../common/remote/responses.ts";
import { bytesOf } from "../../common/streams.ts";
import { Mistake } from "../language/mistakes.ts";
import { embedded, record, type Shape } from "../language/shapes.ts";
import type { Column } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { queryNames } from "../objects/addresses.ts";
import { headerNames } from "../objects/headers.ts";
import { Transcript } from "../recording/transcript.ts";
import { sendAsMessages } from "./tunnels.ts";

/** A request of the client, in the terms that a scenario's tables use. */
export interface Recorded {
  /** Such as `GET /api/v1/pods`. A watch has the method `WATCH`. */
  request: string;
  /** The values of a repeated parameter have spaces between them. */
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  body: unknown;
  /** Those of a delete, which may be in its query or in its body. */
  options?: object;
  /** The body as it came, for what parsing would change, such as a 64-bit integer. */
  text?: string;
  /** The common name of the client's certificate. */
  certificate: string | undefined;
  serverName: string | undefined;
  status?: number;
  /** Milliseconds since the epoch, with the waits that a simulated client skipped. */
  at: number;
  /** The milliseconds that the cluster took to answer. */
  held?: number;
}

export const recordedShape: Shape = record("request text certificate serverName status at held", {
  query: record([...queryNames, "hash"].join(" ")),
  headers: record(headerNames.join(" ")),
  body: embedded,
  options: record("dryRun gracePeriodSeconds propagationPolicy"),
});

/** Such as `GET /api`. */
export const requestStart: Column = [
  /^((GET|WATCH|POST|PUT|PATCH|DELETE)( \/.*)?)?$/,
  "a method and the start of a path",
];

export function checkRequestStart(text: string): void {
  const [pattern, wanted] = requestStart;
  if (!pattern.test(text)) throw new Mistake(`a request is written as ${wanted}, and this is "${text}"`);
}

/** The status of an answer that is lost with its connection. */
export const unanswered = 0;

export interface Answer {
  status: number;
  headers?: IncomingHttpHeaders;
  /** Bytes, a stream, or JSON data. */
  body?: unknown;
  /** With it, the connection is upgraded and joined to this one. */
  tunnel?: Duplex;
}

export type Handler = (incoming: IncomingMessage, outgoing: ServerResponse) => Promise<void>;

export function refusal(code: number, reason: string, message: string): Answer {
  return { status: code, body: { kind: "Status", apiVersion: "v1", status: "Failure", code, reason, message } };
}

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return bytes.length === 0 ? undefined : bytes.toString("latin1");
  }
}

/** What reached the scenario's servers during the client's latest command. */
export class Recorder {
  requests: Recorded[] = [];
  /** The milliseconds that a running task has jumped over. */
  skipped = 0;
  #hasServer = false;
  /** Requests whose bodies are on their way. */
  #arriving = 0;
  readonly #transcript: Transcript;

  readonly #onLack: (request: string) => void;

  constructor(world: World) {
    this.#onLack = (request) => {
      if (world.stage.target.isPartial) world.lack ??= new Unsupported("api", `the server has no ${request}`);
    };
    this.#transcript = world.state(Transcript);
    const lines = (): string[] =>
      this.requests
        .slice(-20)
        .map(({ request, query, status }) => `${request} ${new URLSearchParams(query)} → ${status}`);
    world.addEvidence(() => (this.requests.length === 0 ? "" : `The client sent:\n  ${lines().join("\n  ")}`));
  }

  /** How many requests there have been, unless one of them still waits for its answer. */
  get answered(): number | undefined {
    const isQuiet = this.#arriving === 0 && this.requests.every(({ status }) => status !== undefined);
    return isQuiet ? this.requests.length : undefined;
  }

  /** With nothing to record them, there would never be any requests. */
  insistOnServer(): void {
    if (!this.#hasServer) throw new Mistake("no earlier step gave the client a proxy or a mock server");
  }

  handler(answer: (recorded: Recorded, incoming: IncomingMessage, bytes: Buffer) => Promise<Answer> | Answer): Handler {
    this.#hasServer = true;
    return async (incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> => {
      const url = new URL(incoming.url ?? "", "http://host");
      const socket = incoming.socket as Partial<TLSSocket> & { servername?: string };
      const recorded: Recorded = {
        request: `${/^(true|1)$/.test(url.searchParams.get("watch") ?? "") ? "WATCH" : incoming.method} ${url.pathname}`,
        query: Object.fromEntries(
          [...url.searchParams.keys()].map((name) => [name, url.searchParams.getAll(name).join(" ")]),
        ),
        headers: { ...incoming.headers },
        body: undefined,
        certificate: socket.getPeerCertificate?.().subject?.CN as string | undefined,
        serverName: socket.servername || undefined,
        at: performance.timeOrigin + performance.now() + this.skipped,
      };
      const bytes = await this.#bodyOf(incoming);
      recorded.body = parsed(bytes);
      if (incoming.method === "DELETE") recorded.options = { ...recorded.query, ...objectIn(bytes) };
      recorded.text = bytes.toString();
      // Only now, since a body may come well after its head, and a step would take the request for one without.
      this.requests.push(recorded);
      const { status, headers = {}, body, tunnel } = await answer(recorded, incoming, bytes);
      recorded.status = status;
      if (status === 501) this.#onLack(recorded.request);
      this.#transcript.noteExchange({
        method: incoming.method ?? "",
        path: incoming.url ?? "",
        body: objectIn(bytes) ?? bytes,
        status,
        isOfClient: true,
      });
      if (status === unanswered) return void incoming.socket.destroy();
      if (tunnel) {
        const client = switchProtocols(outgoing, headers);
        return pipeline(client, tunnel, client);
      }
      if (body instanceof Readable) {
        if (incoming.headers.upgrade) return sendAsMessages(body, incoming);
        outgoing.writeHead(status, headers).flushHeaders();
        return pipeline(body, outgoing);
      }
      outgoing
        .writeHead(status, { ...(!Buffer.isBuffer(body) && { "content-type": "application/json" }), ...headers })
        .end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    };
  }

  async #bodyOf(incoming: IncomingMessage): Promise<Buffer> {
    if (incoming.headers.upgrade) return Buffer.alloc(0);
    this.#arriving++;
    return bytesOf(incoming).finally(() => this.#arriving--);
  }
}
