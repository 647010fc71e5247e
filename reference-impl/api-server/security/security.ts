import { X509Certificate } from "node:crypto";
import type { Clock } from "../../core/clock.ts";
import { quote } from "../../core/go-text.ts";
import type { User } from "../../core/objects.ts";
import { StatusError } from "../../core/status.ts";
import { badRequest, refused } from "../refusals.ts";
import type { Incoming } from "../request.ts";
import type { Settings } from "../settings.ts";
import type { Store } from "../store.ts";
import { certifiedUser } from "./certificates.ts";
import { type Access, type Decision, decideByRbac } from "./rbac.ts";
import { bearerOf, serviceAccountGroups, staticTokens, verifiedClaims } from "./tokens.ts";

/** In PEM. */
export interface Trust {
  clientAuthority: string;
  serviceAccountKey: string;
}

const anonymous: User = { username: "system:anonymous", groups: ["system:unauthenticated"] };

function authenticated(user: User): User {
  const marked = user.groups.some((group) => group === "system:authenticated" || group === "system:unauthenticated");
  const group = user.username === anonymous.username ? "system:unauthenticated" : "system:authenticated";
  return marked ? user : { ...user, groups: [...user.groups, group] };
}

function forbiddenError(access: Access, reason: string): StatusError {
  const { user, verb, plural, subresource, group, namespace, name } = access;
  const scope = namespace === "" ? "at the cluster scope" : `in the namespace ${quote(namespace)}`;
  const what = access.isResource
    ? `resource ${quote(subresource ? `${plural}/${subresource}` : plural)} in API group ${quote(group)} ${scope}`
    : `path ${quote(access.path)}`;
  return refused(access, name, `User ${quote(user.username)} cannot ${verb} ${what}${reason && `: ${reason}`}`);
}

/** Who is asking, and whether they may. */
export class Security {
  readonly trust: Trust;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #settings: Settings;
  readonly #staticTokens: Map<string, User>;
  #authority: X509Certificate | undefined;

  constructor(store: Store, clock: Clock, settings: Settings, trust: Trust) {
    this.trust = trust;
    this.#store = store;
    this.#clock = clock;
    this.#settings = settings;
    this.#staticTokens = staticTokens(settings.tokenFile ?? "");
  }

  /** The first method that succeeds decides. Only a request with no credentials at all is anonymous. */
  authenticate({ user, certificates = [], headers }: Incoming): User {
    if (user !== undefined) return user;
    this.#authority ??= new X509Certificate(this.trust.clientAuthority);
    const token = /^bearer +(\S+)/i.exec(headers.authorization ?? "")?.[1];
    const certified = certifiedUser(certificates, this.#authority, this.#clock.now());
    const found = certified ? authenticated(certified) : token && this.userOfToken(token, [this.#settings.issuer]);
    if (found) return found;
    if (this.#settings.anonymous && certificates.length === 0 && token === undefined) return anonymous;
    throw new StatusError(401, "Unauthorized", "Unauthorized");
  }

  userOfToken(token: string, audiences: readonly string[]): User | undefined {
    const listed = audiences.includes(this.#settings.issuer) ? this.#staticTokens.get(token) : undefined;
    const claims = listed ? undefined : verifiedClaims(token, this.trust.serviceAccountKey);
    const isOurs = claims?.iss === this.#settings.issuer && claims.aud.some((audience) => audiences.includes(audience));
    const user = listed ?? (isOurs ? bearerOf(claims, this.#store, this.#clock.now()) : undefined);
    return user && authenticated(user);
  }

  /** The user that the Impersonate headers name, if the caller may be them. */
  impersonate(caller: User, headers: Incoming["headers"]): User {
    const { "impersonate-user": username, "impersonate-uid": uid } = headers;
    const groups = headers["impersonate-group"]?.split(", ") ?? [];
    if (username === undefined) {
      if (groups.length === 0 && uid === undefined) return caller;
      throw badRequest("requested a group or uid without impersonating a user");
    }
    const [, namespace = "", account] = /^system:serviceaccount:([^:]+):([^:]+)$/.exec(username) ?? [];
    const base = {
      user: caller,
      isResource: true,
      verb: "impersonate",
      group: "",
      namespace: "",
      subresource: "",
      path: "",
    };
    this.require({ ...base, plural: account ? "serviceaccounts" : "users", namespace, name: account ?? username });
    for (const name of groups) this.require({ ...base, plural: "groups", name });
    if (uid !== undefined) this.require({ ...base, group: "authentication.k8s.io", plural: "uids", name: uid });
    return authenticated({
      username,
      uid,
      groups: account && groups.length === 0 ? serviceAccountGroups(namespace) : groups,
    });
  }

  decide(access: Access): Decision {
    if (access.user.groups.includes("system:masters")) return { allowed: true, reason: "" };
    const reasons: string[] = [];
    for (const mode of this.#settings.authorizationModes) {
      const fixed = {
        allowed: mode === "AlwaysAllow",
        reason: mode === "AlwaysDeny" ? "Everything is forbidden." : "",
      };
      const decision = mode === "RBAC" ? decideByRbac(this.#store, access) : fixed;
      if (decision.allowed) return decision;
      if (decision.reason !== "") reasons.push(decision.reason);
    }
    return { allowed: false, reason: reasons.join("\n") };
  }

  /** Throws 403 unless the access is allowed. `annotations` learn the decision. */
  require(access: Access, annotations: Record<string, string> = {}): void {
    const { allowed, reason } = this.decide(access);
    annotations["authorization.k8s.io/decision"] = allowed ? "allow" : "forbid";
    annotations["authorization.k8s.io/reason"] = reason;
    if (!allowed) throw forbiddenError(access, reason);
  }
}
