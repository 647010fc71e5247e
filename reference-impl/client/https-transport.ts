import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { createSecureContext } from "node:tls";
import { messageOf } from "../../common/errors.ts";
import type { Clock } from "../core/clock.ts";
import { goJson } from "../core/go-text.ts";
import { StatusError } from "../core/status.ts";
import type { ApiCall, ApiReply, Transport, WatchEvent } from "../core/transport.ts";
import type { Endpoint } from "./kubeconfig/endpoint.ts";
import { ClientError } from "./surroundings.ts";

async function replyOf(response: IncomingMessage): Promise<ApiReply> {
  const content = await text(response);
  const headers = { ...response.headers, warning: response.headersDistinct.warning ?? [] } as ApiReply["headers"];
  const isJson = content !== "" && response.headers["content-type"]?.startsWith("application/json");
  return { status: response.statusCode ?? 0, headers, body: isJson ? JSON.parse(content) : content };
}

/** Reaches an API server over the network. */
export class HttpsTransport implements Transport {
  readonly #endpoint: Endpoint;
  readonly #clock: Clock;
  readonly #agent: http.Agent;

  constructor(endpoint: Endpoint, clock: Clock) {
    const { ca, cert, key, ...checks } = endpoint.tls;
    const pool = { keepAlive: true, maxSockets: 16 };
    this.#endpoint = endpoint;
    this.#clock = clock;
    this.#agent = endpoint.server.startsWith("https:")
      ? new https.Agent({ ...pool, ...checks, secureContext: createSecureContext({ ca, cert, key }) })
      : new http.Agent(pool);
  }

  async request(call: ApiCall): Promise<ApiReply> {
    const release = this.#clock.hold();
    return this.#open(call).then(replyOf).finally(release);
  }

  async watch(call: ApiCall, onEvent: (event: WatchEvent) => void): Promise<void> {
    const response = await this.#open(call).finally(this.#clock.hold());
    if (response.statusCode !== 200)
      throw StatusError.fromResponse(response.statusCode ?? 0, (await replyOf(response)).body);
    try {
      let rest = "";
      for await (const chunk of response.setEncoding("utf8")) {
        const lines = (rest + chunk).split("\n");
        rest = lines.pop() ?? "";
        for (const line of lines) onEvent(JSON.parse(line));
      }
    } catch (error) {
      if (!call.signal?.hasFired) throw error;
    }
  }

  close(): void {
    this.#agent.destroy();
  }

  #open({ method, path, query = {}, headers, body, signal }: ApiCall): Promise<IncomingMessage> {
    const { server, authorization } = this.#endpoint;
    const search = new URLSearchParams(query);
    search.sort();
    const content = body === undefined || Buffer.isBuffer(body) ? body : Buffer.from(goJson(body));
    const own = {
      accept: "application/json",
      "user-agent": "kube-tck-client",
      ...(authorization && { authorization }),
      ...(content && { "content-type": "application/json", "content-length": content.length }),
    };
    const url = `${server.replace(/\/$/, "")}${path}${search.size > 0 ? `?${search}` : ""}`;
    return new Promise((resolve, reject) => {
      const request = (server.startsWith("https:") ? https : http)
        .request(url, { method, headers: { ...own, ...headers }, agent: this.#agent }, resolve)
        .on("error", (error) => reject(new ClientError(`Unable to connect to the server: ${messageOf(error)}`)))
        .end(content);
      if (signal)
        request.on(
          "close",
          signal.onFire(() => request.destroy()),
        );
    });
  }
}
