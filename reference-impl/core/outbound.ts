import { request as plainRequest } from "node:http";
import { request } from "node:https";
import type { WebhookClientConfig } from "./api.generated.ts";
import type { Clock } from "./clock.ts";

export interface Outbound {
  url: string;
  /** In PEM. */
  ca?: string;
  cert?: string;
  key?: string;
  token?: string;
  /** With a body it is a POST. */
  body?: unknown;
  seconds: number;
}

const loopback = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;
const answerLimit: number = 16 * 1024 * 1024;

/** The reference's only way out: it calls loopback, and nothing else. Returns the answer's JSON. */
export async function callOut({ url, token, body, seconds, ...tls }: Outbound, clock: Clock): Promise<unknown> {
  const { hostname, protocol } = new URL(url);
  if (!loopback.test(hostname)) throw new Error(`the reference calls webhooks on loopback only, not at ${hostname}`);
  const deadline = new AbortController();
  const release = clock.hold();
  const cancel = clock.after(seconds * 1000, () => deadline.abort());
  const method = body === undefined ? "Get" : "Post";
  try {
    const answer = await new Promise<string>((resolve, reject) => {
      const headers = {
        "content-type": "application/json",
        accept: "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
      };
      const fail = (error: Error): void =>
        reject(
          new Error(`${method} "${url}": ${deadline.signal.aborted ? "context deadline exceeded" : error.message}`),
        );
      const options = { method, ...tls, headers, agent: false, signal: deadline.signal };
      (protocol === "http:" ? plainRequest : request)(url, options, (response) => {
        let text = "";
        if ((response.statusCode ?? 0) >= 300)
          reject(new Error(`the server responded with the status code ${response.statusCode}`));
        response
          .setEncoding("utf8")
          .on("error", fail)
          .on("end", () => resolve(text));
        response.on("data", (chunk) => {
          text += chunk;
          if (text.length > answerLimit) response.destroy(new Error("the answer is too large"));
        });
      })
        .on("error", fail)
        .end(JSON.stringify(body));
    });
    return JSON.parse(answer);
  } finally {
    cancel();
    release();
  }
}

/** Posts a review to an admission or conversion webhook. */
export async function callWebhook(
  address: WebhookClientConfig,
  review: unknown,
  seconds: number,
  clock: Clock,
): Promise<unknown> {
  if (address.url === undefined)
    throw new Error(
      `the reference does not dial Services, such as ${address.service?.namespace}/${address.service?.name}`,
    );
  const url = new URL(address.url);
  url.searchParams.set("timeout", `${seconds}s`);
  return callOut(
    { url: url.href, ca: address.caBundle ? atob(address.caBundle) : undefined, body: review, seconds },
    clock,
  );
}
