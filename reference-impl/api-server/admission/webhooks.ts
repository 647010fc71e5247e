import { messageOf } from "../../../common/errors.ts";
import { isObject, type JsonObject } from "../../../common/json.ts";
import type { MutatingWebhook, MutatingWebhookConfiguration } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import type { KubeObject } from "../../core/objects.ts";
import { jsonPatch } from "../../core/patch/json-patch.ts";
import { type Status, StatusError } from "../../core/status.ts";
import { cel } from "../cel/index.ts";
import { internalError, refused } from "../refusals.ts";
import { callWebhook, isPassedOver } from "../webhook-calls.ts";
import type { Attempt, Plugin } from "./admission.ts";
import { matchedVersion, type Review, reviewOf } from "./matching.ts";

interface Answer {
  uid?: string;
  allowed?: boolean;
  status?: Partial<Status>;
  patch?: string;
  patchType?: string;
  warnings?: string[];
  auditAnnotations?: Record<string, string>;
}

const group = "admissionregistration.k8s.io";

/** In the order of the configurations' names, and then of each one's list. */
function webhooksOf({ call }: Attempt, table: string): [string, MutatingWebhook][] {
  return (call.server.store.table(table).list() as MutatingWebhookConfiguration[]).flatMap(
    ({ metadata, webhooks = [] }) =>
      webhooks.map((webhook): [string, MutatingWebhook] => [`${metadata.name}/${webhook.name}`, webhook]),
  );
}

/** What configures admission is never sent to it, so that a broken webhook can always be removed. */
function handler(table: string): Plugin["handles"] {
  return ({ call }) => call.server.store.table(table).size > 0 && call.resource.group !== group;
}

async function reviewFor(webhook: MutatingWebhook, attempt: Attempt): Promise<Review | undefined> {
  const wanted = matchedVersion({ ...webhook, resourceRules: webhook.rules ?? [] }, attempt);
  const review = wanted && (await reviewOf(attempt, wanted));
  if (review === undefined || webhook.matchConditions === undefined) return review;
  try {
    return (await new (cel().Scope)(attempt, review, webhook).meetsConditions()) ? review : undefined;
  } catch (error) {
    if (webhook.failurePolicy === "Ignore") return undefined;
    throw refused(attempt.call.resource, attempt.name, messageOf(error));
  }
}

function answerProblem(body: JsonObject, apiVersion: string, uid: string, mutates: boolean): string | undefined {
  if (!isObject(body.response)) return "webhook response was absent";
  const { uid: echoed = "", patch, patchType } = body.response as Answer;
  if (apiVersion.endsWith("v1beta1")) return undefined;
  if (echoed !== uid) return `expected response.uid=${quote(uid)}, got ${quote(String(echoed))}`;
  if (body.apiVersion !== apiVersion || body.kind !== "AdmissionReview")
    return `expected webhook response of ${apiVersion}, Kind=AdmissionReview, got ${body.apiVersion ?? "/"}, Kind=${body.kind ?? ""}`;
  if (!mutates)
    return patch || patchType
      ? `validating webhook may not return response.${patch ? "patch" : "patchType"}`
      : undefined;
  if (patch && !patchType) return "webhook returned response.patch but not response.patchType";
  return patchType && !patch ? "webhook returned response.patchType but not response.patch" : undefined;
}

function denial(name: string, status: Answer["status"]): StatusError {
  const { code = 0, reason = "", message, details } = status ?? {};
  const why = message || reason ? `: ${message || reason}` : " without explanation";
  return new StatusError(
    code >= 400 && code < 600 ? code : 400,
    reason,
    `admission webhook ${quote(name)} denied the request${why}`,
    details,
  );
}

/** Calls a webhook, and returns its patch. Throws where it denies, or fails without leave to. */
async function consult(
  webhook: MutatingWebhook,
  { call }: Attempt,
  review: Review,
  mutates: boolean,
): Promise<JsonObject[] | undefined> {
  const { server, request } = call;
  if (isPassedOver(webhook.clientConfig, server)) {
    request.warnings.add(`kube-tck let the request through, as nothing is behind the webhook ${quote(webhook.name)}`);
    return undefined;
  }
  const version = webhook.admissionReviewVersions?.find((each) => each === "v1" || each === "v1beta1");
  const apiVersion = `admission.k8s.io/${version}`;
  const uid = server.random.uuid();
  let answer: Answer = {};
  let patch: JsonObject[] | undefined;
  try {
    const sent = { kind: "AdmissionReview", apiVersion, request: { uid, ...review.request } };
    const body = await callWebhook(webhook.clientConfig, sent, webhook.timeoutSeconds ?? 10, server).catch((error) => {
      throw new Error(`failed to call webhook: ${messageOf(error)}`);
    });
    const problem = answerProblem(isObject(body) ? body : {}, apiVersion, uid, mutates);
    if (problem !== undefined) throw new Error(`received invalid webhook response: ${problem}`);
    answer = (body as { response: Answer }).response;
    patch = answer.allowed && answer.patch ? JSON.parse(Buffer.from(answer.patch, "base64").toString()) : undefined;
    for (const warning of answer.warnings ?? []) request.warnings.add(String(warning));
  } catch (error) {
    if (webhook.failurePolicy === "Ignore") return undefined;
    throw internalError(`failed calling webhook ${quote(webhook.name)}: ${messageOf(error)}`);
  }
  for (const [key, value] of Object.entries(answer.auditAnnotations ?? {}))
    request.annotations[`${webhook.name}/${key}`] = value;
  if (answer.allowed !== true) throw denial(webhook.name, answer.status);
  return patch;
}

async function changeBy(webhook: MutatingWebhook, attempt: Attempt, review: Review): Promise<KubeObject | undefined> {
  const patch = await consult(webhook, attempt, review, true);
  if (!patch?.length) return undefined;
  try {
    if (attempt.object === undefined)
      throw new Error(
        `admission webhook ${quote(webhook.name)} attempted to modify the object, which is not supported for this operation`,
      );
    return await review.adopt(jsonPatch({ ...review.request.object }, patch));
  } catch (error) {
    throw internalError(messageOf(error));
  }
}

export const mutatingWebhooks: Plugin = {
  name: "MutatingAdmissionWebhook",
  handles: handler(`mutatingwebhookconfigurations.${group}`),
  async mutate(attempt, rounds) {
    for (const [id, webhook] of webhooksOf(attempt, `mutatingwebhookconfigurations.${group}`)) {
      const review = await reviewFor(webhook, attempt);
      if (review)
        await rounds.invoke(id, webhook.reinvocationPolicy, attempt, () => changeBy(webhook, attempt, review));
    }
  },
};

export const validatingWebhooks: Plugin = {
  name: "ValidatingAdmissionWebhook",
  handles: handler(`validatingwebhookconfigurations.${group}`),
  async validate(attempt) {
    const calls = webhooksOf(attempt, `validatingwebhookconfigurations.${group}`).map(async ([, webhook]) => {
      const review = await reviewFor(webhook, attempt);
      if (review) await consult(webhook, attempt, review, false);
    });
    for (const outcome of await Promise.allSettled(calls)) if (outcome.status === "rejected") throw outcome.reason;
  },
};
