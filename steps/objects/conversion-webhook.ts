import { json } from "node:stream/consumers";
import type { JsonObject } from "../../common/json.ts";
import { step } from "../language/define.ts";
import type { World } from "../language/world.ts";
import { base64, credentials, serveLocally } from "../local-servers.ts";

interface Review {
  apiVersion: string;
  kind: string;
  request: { uid: string; desiredAPIVersion: string; objects: (JsonObject & { spec?: JsonObject })[] };
}

/** Lets `$WEBHOOK` stand for a definition's `conversion`. Where `answer` gives nothing, the call hangs. */
async function serveWebhook(
  world: World,
  answer: (request: Review["request"]) => JsonObject | undefined,
): Promise<void> {
  const url = await serveLocally(world, "https", async (incoming, outgoing) => {
    const { apiVersion, kind, request } = (await json(incoming)) as Review;
    const response = answer(request);
    if (response === undefined) return;
    outgoing
      .setHeader("content-type", "application/json")
      .end(JSON.stringify({ apiVersion, kind, response: { uid: request.uid, ...response } }));
  });
  const clientConfig = { url, caBundle: base64(credentials().authority.certificate) };
  world.define(
    "WEBHOOK",
    JSON.stringify({ strategy: "Webhook", webhook: { conversionReviewVersions: ["v1"], clientConfig } }),
  );
}

step(
  "a conversion webhook that calls spec.{word} of v1 spec.{word} in v2",
  (world, inFirst: string, inSecond: string) =>
    serveWebhook(world, ({ desiredAPIVersion: apiVersion, objects }) => {
      const [from, to] = apiVersion.endsWith("/v2") ? [inFirst, inSecond] : [inSecond, inFirst];
      const convertedObjects = objects.map(({ spec, ...object }) => ({
        ...object,
        apiVersion,
        spec: spec && { ...spec, [from]: undefined, [to]: spec[from] },
      }));
      return { result: { status: "Success" }, convertedObjects };
    }),
);

step("a conversion webhook that refuses, saying {string}", (world, message: string) =>
  serveWebhook(world, () => ({ result: { status: "Failure", message } })),
);
step("a conversion webhook that never answers", (world) => serveWebhook(world, () => undefined));
