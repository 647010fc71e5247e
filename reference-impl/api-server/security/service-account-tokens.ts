import { createHash, createPrivateKey, createPublicKey, type KeyObject } from "node:crypto";
import { publicKeyBytes } from "../../../common/certificates.ts";
import type { JsonObject } from "../../../common/json.ts";
import { algorithmOf, claimsOf, isSignedBy, signToken } from "../../../common/tokens.ts";
import type { Secret } from "../../core/api.generated.ts";
import type { Clock } from "../../core/clock.ts";
import { quote } from "../../core/go-text.ts";
import type { User } from "../../core/objects.ts";
import { legacyClaim, legacyIssuer } from "../../core/token-secrets.ts";
import type { Store } from "../store.ts";
import { serviceAccountGroups } from "./access.ts";

interface Named {
  name: string;
  uid: string;
}

export interface TokenClaims {
  aud: string[];
  exp: number;
  iat: number;
  iss: string;
  jti: string;
  "kubernetes.io": { namespace: string; serviceaccount: Named; pod?: Named; secret?: Named; node?: Named };
  nbf: number;
  sub: string;
}

/** Whose a token is, and for which of the wanted audiences. Without them it is good for the API server alone. */
export interface Bearer {
  user: User;
  audiences?: string[];
}

const leeway = 60_000;
const rememberedTokens = 1000;
/** The clusters of one process mostly share their key, which takes long to read. */
let latestKey: { pem: string; key: KeyObject } | undefined;

/** Issues and checks the tokens of service accounts. */
export class ServiceAccountTokens {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #issuers: readonly string[];
  readonly #pem: string;
  /** A signature takes longer to check than a request to serve. Everything else is checked each time. */
  readonly #verified = new Map<string, JsonObject>();

  constructor(store: Store, clock: Clock, issuers: readonly string[], key: string) {
    this.#store = store;
    this.#clock = clock;
    this.#issuers = issuers;
    this.#pem = key;
  }

  sign(claims: TokenClaims): string {
    return signToken(claims, this.#signingKey(), this.publicKey().kid);
  }

  /** As a JSON web key. */
  publicKey(): JsonObject & { kid: string; alg: string } {
    const key = createPublicKey(this.#signingKey());
    const kid = createHash("sha256").update(publicKeyBytes(key)).digest("base64url");
    return { use: "sig", kid, alg: algorithmOf(key), ...key.export({ format: "jwk" }) };
  }

  /** Nothing for a token of another issuer. Throws the reason where one of ours is no good. */
  bearerOf(token: string, audiences: readonly string[]): Bearer | undefined {
    const claims = this.#verified.get(token) ?? claimsOf(token);
    if (claims === undefined || (claims.iss !== legacyIssuer && !this.#issuers.includes(claims.iss as string)))
      return undefined;
    if (!this.#verified.has(token)) {
      if (!isSignedBy(token, this.#signingKey())) throw new Error("square/go-jose: error in cryptographic primitive");
      if (this.#verified.size >= rememberedTokens) this.#verified.clear();
      this.#verified.set(token, claims);
    }
    return claims.iss === legacyIssuer
      ? this.#ofSecret(token, claims)
      : this.#ofBound(claims as unknown as TokenClaims, audiences);
  }

  #signingKey(): KeyObject {
    if (latestKey?.pem !== this.#pem) latestKey = { pem: this.#pem, key: createPrivateKey(this.#pem) };
    return latestKey.key;
  }

  #checkBinding(table: string, prefix: string, bound: Named | undefined): void {
    if (bound === undefined) return;
    const { uid, deletionTimestamp } = this.#store.table(table).get(prefix + bound.name)?.metadata ?? {};
    const isLongDeleted = deletionTimestamp && Date.parse(deletionTimestamp) + leeway < this.#clock.now();
    if (uid !== bound.uid || isLongDeleted) throw new Error("service account token has been invalidated");
  }

  #ofBound(claims: TokenClaims, wanted: readonly string[]): Bearer {
    const { namespace, serviceaccount, pod, secret, node } = claims["kubernetes.io"] ?? {};
    const own = [claims.aud ?? this.#issuers].flat();
    const audiences = wanted.filter((audience) => own.includes(audience));
    const shown = (list: readonly string[]): string => `[${list.map(quote).join(" ")}]`;
    if (audiences.length === 0)
      throw new Error(`token audiences ${shown(own)} is invalid for the target audiences ${shown(wanted)}`);
    if (this.#clock.now() > claims.exp * 1000 + leeway) throw new Error("service account token has expired");
    if (this.#clock.now() < claims.nbf * 1000 - leeway) throw new Error("service account token is not valid yet");
    if (serviceaccount === undefined) throw new Error("service account token claims could not be validated");
    for (const [table, bound] of Object.entries({ serviceaccounts: serviceaccount, pods: pod, secrets: secret }))
      this.#checkBinding(table, `${namespace}/`, bound);
    if (pod === undefined) this.#checkBinding("nodes", "", node);
    const extra: Record<string, string[]> = claims.jti
      ? { "authentication.kubernetes.io/credential-id": [`JTI=${claims.jti}`] }
      : {};
    for (const [kind, bound] of Object.entries({ node, pod })) {
      if (bound?.name) extra[`authentication.kubernetes.io/${kind}-name`] = [bound.name];
      if (bound?.uid) extra[`authentication.kubernetes.io/${kind}-uid`] = [bound.uid];
    }
    return { user: { ...accountUser(namespace, serviceaccount), extra }, audiences };
  }

  #ofSecret(token: string, claims: JsonObject): Bearer {
    const claim = (name: string): string => String(claims[legacyClaim + name]);
    const namespace = claim("namespace");
    const account = { name: claim("service-account.name"), uid: claim("service-account.uid") };
    const secret = this.#store.table("secrets").get(`${namespace}/${claim("secret.name")}`) as Secret | undefined;
    if (secret?.data?.token !== btoa(token) || secret.metadata.deletionTimestamp)
      throw new Error("Token has been invalidated");
    this.#checkBinding("serviceaccounts", `${namespace}/`, account);
    return { user: accountUser(namespace, account) };
  }
}

function accountUser(namespace: string, { name, uid }: Named): User {
  return { username: `system:serviceaccount:${namespace}:${name}`, uid, groups: serviceAccountGroups(namespace) };
}
