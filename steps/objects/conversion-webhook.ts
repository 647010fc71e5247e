import { json } from "node:stream/consumers";
import type { JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { parseYaml } from "../../common/yaml.ts";
import { step } from "../language/define.ts";
import { alternatives, type Phrase } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { serveWebhooks } from "./backends.ts";

interface Review {
  apiVersion: string;
  kind: string;
  request: { uid: string; desiredAPIVersion: string; objects: (JsonObject & { spec?: JsonObject })[] };
}

/** Where it gives nothing, the call hangs. */
type Converter = (request: Review["request"]) => JsonObject | undefined;

/** Lets `$WEBHOOK` stand for a definition's `conversion`. */
async function serveWebhook(world: World, answer: Converter): Promise<void> {
  const clientConfigOf = await serveWebhooks(world, async (incoming, outgoing) => {
    if (!incoming.url?.startsWith("/convert")) return void outgoing.writeHead(404).end();
    const { apiVersion, kind, request } = (await json(incoming)) as Review;
    const response = answer(request);
    if (response === undefined) return;
    outgoing
      .setHeader("content-type", "application/json")
      .end(JSON.stringify({ apiVersion, kind, response: { uid: request.uid, ...response } }));
  });
  const clientConfig = clientConfigOf("/convert");
  world.define(
    "WEBHOOK",
    JSON.stringify({ strategy: "Webhook", webhook: { conversionReviewVersions: ["v1"], clientConfig } }),
  );
}

function renaming(inFirst: string, inSecond: string): Converter {
  return ({ desiredAPIVersion: apiVersion, objects }) => {
    const isUpwards = apiVersion.endsWith("/v2");
    const from = isUpwards ? inFirst : inSecond;
    const to = isUpwards ? inSecond : inFirst;
    const convertedObjects = objects.map(({ spec, ...object }) => ({
      ...object,
      apiVersion,
      spec: spec && { ...spec, [from]: undefined, [to]: spec[from] },
    }));
    return { result: { status: "Success" }, convertedObjects };
  };
}

const overlaying: Converter = ({ desiredAPIVersion: apiVersion, objects }) => ({
  result: { status: "Success" },
  convertedObjects: objects.map((object) => mergePatch({ ...object, apiVersion }, object.spec?.change ?? {})),
});

const conducts: Record<string, (...words: string[]) => Converter> = {
  "calls spec.{word} of v1 spec.{word} in v2": (inFirst = "", inSecond = "") => renaming(inFirst, inSecond),
  "refuses, saying {string}": (message) => () => ({ result: { status: "Failure", message } }),
  "lays each object's spec.change over it": () => overlaying,
  "changes its answer by {string}": (change) => (request) =>
    mergePatch(overlaying(request), parseYaml(change)) as JsonObject,
  "never answers": () => () => undefined,
};

alternatives("conduct", Object.keys(conducts), (phrase) => phrase);

step("a conversion webhook that {conduct}", (world, { index, args }: Phrase) => {
  for (const text of args as string[]) world.wording.supply(text);
  return serveWebhook(world, Object.values(conducts)[index]?.(...(args as string[])) as Converter);
});
