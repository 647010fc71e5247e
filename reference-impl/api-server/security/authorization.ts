import type { Clock } from "../../core/clock.ts";
import { quote } from "../../core/go-text.ts";
import type { Signal } from "../../core/signal.ts";
import type { StatusError } from "../../core/status.ts";
import { refused } from "../refusals.ts";
import type { Settings } from "../settings.ts";
import type { Store } from "../store.ts";
import { decideByPolicies } from "./abac.ts";
import { type Access, type Authorizer, allow, type Decision, noOpinion } from "./access.ts";
import { webhookAuthorizer } from "./authorization-webhook.ts";
import { decideForNode } from "./node-authorizer.ts";
import { Rbac } from "./rbac.ts";

/** No authorizer allowed the request, and one of them could not be asked. */
export class AuthorizerFailed extends Error {}

function forbiddenError(access: Access, reason: string): StatusError {
  const { user, verb, plural, subresource, group, namespace, name } = access;
  const scope = namespace === "" ? "at the cluster scope" : `in the namespace ${quote(namespace)}`;
  const what = access.isResource
    ? `resource ${quote(subresource ? `${plural}/${subresource}` : plural)} in API group ${quote(group)} ${scope}`
    : `path ${quote(access.path)}`;
  return refused(access, name, `User ${quote(user.username)} cannot ${verb} ${what}${reason && `: ${reason}`}`);
}

/** The chain of authorizers. The first that allows or denies decides. */
export class Authorization {
  readonly rbac: Rbac;
  readonly #chain: Authorizer[];

  constructor(store: Store, clock: Clock, settings: Settings, stopping: Signal) {
    this.rbac = new Rbac(store, stopping);
    const byMode: Record<string, Authorizer> = {
      AlwaysAllow: () => allow,
      AlwaysDeny: () => noOpinion("Everything is forbidden."),
      ABAC: (access) => decideByPolicies(settings.policies ?? [], access),
      Node: (access) => decideForNode(store, access),
      RBAC: (access) => this.rbac.decide(access),
      Webhook: webhookAuthorizer(settings.authorizationWebhook, clock),
    };
    this.#chain = settings.authorizationModes.flatMap((mode) => byMode[mode] ?? []);
  }

  async decide(access: Access): Promise<Decision> {
    if (access.user.groups.includes("system:masters")) return allow;
    const reasons: string[] = [];
    let evaluationError: string | undefined;
    for (const authorizer of this.#chain) {
      const decision = await authorizer(access);
      if (decision.allowed || decision.denied) return decision;
      if (decision.reason !== "") reasons.push(decision.reason);
      evaluationError ??= decision.evaluationError;
    }
    return { allowed: false, reason: reasons.join("\n"), evaluationError };
  }

  /** Throws 403 unless the access is allowed. `annotations` learn the decision. */
  async require(access: Access, annotations: Record<string, string> = {}): Promise<void> {
    const { allowed, reason, evaluationError } = await this.decide(access);
    annotations["authorization.k8s.io/decision"] = allowed ? "allow" : "forbid";
    annotations["authorization.k8s.io/reason"] = reason;
    if (!allowed) throw evaluationError ? new AuthorizerFailed(evaluationError) : forbiddenError(access, reason);
  }
}
