import type { Agent, IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { ClientError, messageOf } from "../../common/errors.ts";
import type { Identity } from "../../common/kubeconfig/credentials.ts";
import type { Endpoint } from "../../common/kubeconfig/endpoint.ts";
import { createAgent, startRequest } from "../../common/route.ts";
import type { Clock } from "../core/clock.ts";
import { StatusError } from "../core/status.ts";
import type { ApiCall, ApiReply, Transport, WatchEvent } from "../core/transport.ts";
import { parseExactly, stringifyExactly } from "./exact-integers.ts";

async function replyOf(response: IncomingMessage): Promise<ApiReply> {
  const content = await text(response);
  const headers = { ...response.headers, warning: response.headersDistinct.warning ?? [] } as ApiReply["headers"];
  const isJson = content !== "" && response.headers["content-type"]?.startsWith("application/json");
  return { status: response.statusCode ?? 0, headers, body: isJson ? parseExactly(content) : content };
}

/** Reaches an API server over the network. */
export class HttpsTransport implements Transport {
  readonly #endpoint: Endpoint;
  readonly #clock: Clock;
  /** By the client certificate, which a credential plugin may renew. */
  readonly #agents = new Map<string | undefined, Agent>();

  constructor(endpoint: Endpoint, clock: Clock) {
    this.#endpoint = endpoint;
    this.#clock = clock;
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
    for (const agent of this.#agents.values()) agent.destroy();
  }

  /** As in client-go, a refusal of the credentials is passed on, and has them renewed for the next call. */
  async #open(call: ApiCall): Promise<IncomingMessage> {
    const { credentials } = this.#endpoint;
    const identity = await credentials.current();
    const response = await this.#send(call, identity);
    if (response.statusCode === 401) await credentials.current(identity).catch(() => {});
    return response;
  }

  #send({ method, path, query = {}, headers, body, signal }: ApiCall, identity: Identity): Promise<IncomingMessage> {
    const { route, impersonation } = this.#endpoint;
    const agent =
      this.#agents.get(identity.clientCertificate) ?? createAgent(route, { keepAlive: true, maxSockets: 16 });
    this.#agents.set(identity.clientCertificate, agent);
    const search = new URLSearchParams(query);
    search.sort();
    const content = body === undefined || Buffer.isBuffer(body) ? body : Buffer.from(stringifyExactly(body));
    const own = {
      accept: "application/json",
      "user-agent": "kube-tck-client",
      ...impersonation,
      ...(content && { "content-type": "application/json", "content-length": content.length }),
    };
    const target = `${path}${search.size > 0 ? `?${search}` : ""}`;
    return new Promise((resolve, reject) => {
      const request = startRequest(route, identity, { method, path: target, headers: { ...own, ...headers }, agent })
        .on("response", resolve)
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
