import { messageOf } from "../../../common/errors.ts";
import type { Clock } from "../../core/clock.ts";
import { callOut, type Outbound } from "../../core/outbound.ts";
import type { Access, Authorizer, Decision } from "./access.ts";

export interface WebhookSettings {
  address?: Omit<Outbound, "seconds">;
  version: string;
  /** How long answers are kept, in milliseconds. */
  keepAllowed: number;
  keepRefused: number;
}

const cacheLimit = 8192;

function reviewOf(access: Access, reviewVersion: string): unknown {
  const { user, verb, group, version, namespace, plural: resource, subresource, name, path } = access;
  const attributes = Object.entries({ namespace, verb, group, version, resource, subresource, name }).filter(
    ([, value]) => value,
  );
  return {
    kind: "SubjectAccessReview",
    apiVersion: `authorization.k8s.io/${reviewVersion}`,
    metadata: {},
    spec: {
      ...(access.isResource
        ? { resourceAttributes: Object.fromEntries(attributes) }
        : { nonResourceAttributes: { path, verb } }),
      user: user.username,
      [reviewVersion === "v1" ? "groups" : "group"]: user.groups,
      extra: user.extra,
      uid: user.uid,
    },
    status: { allowed: false },
  };
}

/** Asks a service, and remembers its answers for a while. */
export function webhookAuthorizer(
  { address, version, keepAllowed, keepRefused }: WebhookSettings,
  clock: Clock,
): Authorizer {
  const cache = new Map<string, { until: number; decision: Decision }>();
  return async (access) => {
    const body = reviewOf(access, version);
    const key = JSON.stringify(body);
    const known = cache.get(key);
    if (known !== undefined && known.until > clock.now()) return known.decision;
    try {
      const { status } = (await callOut({ url: "", ...address, body, seconds: 30 }, clock)) as {
        status?: Partial<Decision>;
      };
      const denied = status?.denied === true;
      const decision = { allowed: status?.allowed === true && !denied, denied, reason: String(status?.reason ?? "") };
      if (cache.size >= cacheLimit) cache.clear();
      cache.set(key, { until: clock.now() + (decision.allowed ? keepAllowed : keepRefused), decision });
      return decision;
    } catch (error) {
      return { allowed: false, reason: "", evaluationError: messageOf(error) };
    }
  };
}
