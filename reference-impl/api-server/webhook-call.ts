import { request } from "node:https";
import { text } from "node:stream/consumers";
import type { Clock } from "../core/clock.ts";

export interface WebhookAddress {
  url?: string;
  /** In base64. */
  caBundle?: string;
  service?: { namespace: string; name: string };
}

const loopback = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/** Posts a review and returns the answer. The reference calls loopback only, and never a Service. */
export async function callWebhook(
  address: WebhookAddress,
  review: unknown,
  seconds: number,
  clock: Clock,
): Promise<unknown> {
  if (address.url === undefined)
    throw new Error(
      `the reference does not dial Services, such as ${address.service?.namespace}/${address.service?.name}`,
    );
  const url = new URL(address.url);
  if (!loopback.test(url.hostname))
    throw new Error(`the reference calls webhooks on loopback only, not at ${url.hostname}`);
  url.searchParams.set("timeout", `${seconds}s`);
  const ca = address.caBundle ? Buffer.from(address.caBundle, "base64") : undefined;
  const deadline = new AbortController();
  const [release, cancel] = [clock.hold(), clock.after(seconds * 1000, () => deadline.abort())];
  try {
    const answer = await new Promise<string>((resolve, reject) => {
      const headers = { "content-type": "application/json", accept: "application/json" };
      request(url, { method: "POST", ca, headers, agent: false, signal: deadline.signal }, (response) => {
        if (response.statusCode !== 200)
          reject(new Error(`the server responded with the status code ${response.statusCode}`));
        text(response).then(resolve, reject);
      })
        .on("error", (error) =>
          reject(new Error(`Post "${url}": ${deadline.signal.aborted ? "context deadline exceeded" : error.message}`)),
        )
        .end(JSON.stringify(review));
    });
    return JSON.parse(answer);
  } finally {
    cancel();
    release();
  }
}
