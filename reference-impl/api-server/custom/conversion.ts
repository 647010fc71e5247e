import { messageOf } from "../../../common/errors.ts";
import type { CustomResourceDefinition } from "../../core/api.generated.ts";
import { type KubeObject, splitApiVersion } from "../../core/objects.ts";
import type { ServerContext } from "../context.ts";
import { bareError } from "../refusals.ts";
import { callWebhook, isPassedOver } from "../webhook-calls.ts";

interface ConversionAnswer {
  response?: { uid?: string; result?: { status?: string; message?: string }; convertedObjects?: KubeObject[] };
}

/** A webhook may change labels and annotations, and nothing else of the metadata. */
function accept(converted: KubeObject, original: KubeObject, apiVersion: string): KubeObject {
  if (converted.apiVersion !== apiVersion)
    throw new Error(`invalid groupVersion (expected ${apiVersion}, received ${converted.apiVersion})`);
  if (converted.kind !== original.kind)
    throw new Error(`invalid kind (expected ${original.kind}, received ${converted.kind})`);
  for (const key of ["name", "namespace", "uid"] as const) {
    const before = original.metadata[key];
    const after = converted.metadata?.[key];
    if (before !== after) throw new Error(`must have the same ${key === "uid" ? "UID" : key}: ${before} != ${after}`);
  }
  const { labels, annotations } = converted.metadata;
  return { ...converted, metadata: { ...original.metadata, labels, annotations } };
}

async function ask(
  { spec }: CustomResourceDefinition,
  objects: KubeObject[],
  desiredAPIVersion: string,
  server: ServerContext,
): Promise<KubeObject[]> {
  const { clientConfig = {}, conversionReviewVersions } = spec.conversion?.webhook ?? {};
  const version = conversionReviewVersions?.find((each) => each === "v1" || each === "v1beta1");
  const uid = server.random.uuid();
  const review = {
    kind: "ConversionReview",
    apiVersion: `apiextensions.k8s.io/${version}`,
    request: { uid, desiredAPIVersion, objects },
  };
  const { response } = (await callWebhook(clientConfig, review, 30, server)) as ConversionAnswer;
  if (!response) throw new Error("no response provided");
  if (version === "v1" && response.uid !== uid)
    throw new Error(`expected response.uid="${uid}", got "${response.uid ?? ""}"`);
  if (response.result?.status !== "Success")
    throw new Error(
      response.result?.message || `response.result.status was '${response.result?.status ?? ""}', not 'Success'`,
    );
  const converted = response.convertedObjects ?? [];
  if (converted.length !== objects.length)
    throw new Error(`returned ${converted.length} objects, expected ${objects.length}`);
  return converted.map((object, index) => accept(object, objects[index] as KubeObject, desiredAPIVersion));
}

/** The objects in another version, not yet pruned. One call to the webhook serves them all. */
export async function convertAll(
  definition: CustomResourceDefinition,
  objects: KubeObject[],
  apiVersion: string,
  server: ServerContext,
): Promise<KubeObject[]> {
  const foreign = objects.filter((object) => object.apiVersion !== apiVersion && object.metadata?.name);
  const [first] = foreign;
  const { strategy, webhook } = definition.spec.conversion ?? {};
  if (strategy !== "Webhook" || first === undefined || isPassedOver(webhook?.clientConfig ?? {}, server))
    return objects.map((object) => ({ ...object, apiVersion }));
  try {
    const converted = await ask(definition, foreign, apiVersion, server);
    const results = new Map(foreign.map((object, index) => [object, converted[index]]));
    return objects.map((object) => results.get(object) ?? { ...object, apiVersion });
  } catch (error) {
    const { group, version } = splitApiVersion(first.apiVersion ?? "");
    throw bareError(`conversion webhook for ${group}/${version}, Kind=${first.kind} failed: ${messageOf(error)}`);
  }
}
