import { createPrivateKey, createPublicKey, sign, verify } from "node:crypto";
import type { KubeObject, User } from "../../core/objects.ts";
import type { Store } from "../store.ts";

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

const encoding = { dsaEncoding: "ieee-p1363" } as const;

function encodePart(part: unknown): string {
  return Buffer.from(JSON.stringify(part)).toString("base64url");
}

/** `key` is a P-256 private key in PEM. */
export function signToken(claims: TokenClaims, key: string): string {
  const content = `${encodePart({ alg: "ES256" })}.${encodePart(claims)}`;
  const signature = sign("sha256", Buffer.from(content), { key: createPrivateKey(key), ...encoding });
  return `${content}.${signature.toString("base64url")}`;
}

/** The claims of a token that the key signed. The header is not asked which algorithm to use. */
export function verifiedClaims(token: string, key: string): TokenClaims | undefined {
  const [header, payload = "", signature = "", ...more] = token.split(".");
  const content = Buffer.from(`${header}.${payload}`);
  const publicKey = { key: createPublicKey(key), ...encoding };
  if (more.length > 0 || !verify("sha256", content, publicKey, Buffer.from(signature, "base64url"))) return undefined;
  return JSON.parse(Buffer.from(payload, "base64url").toString());
}

export function serviceAccountGroups(namespace: string): string[] {
  return ["system:serviceaccounts", `system:serviceaccounts:${namespace}`];
}

/** Whose token it is, provided that it is current and everything it is bound to still exists. */
export function bearerOf(claims: TokenClaims, store: Store, now: number): User | undefined {
  const { namespace, serviceaccount, pod, secret, node } = claims["kubernetes.io"];
  const exists = (table: string, bound: Named | undefined, prefix = `${namespace}/`): boolean => {
    const found: KubeObject | undefined = bound && store.table(table).get(prefix + bound.name);
    return bound === undefined || found?.metadata.uid === bound.uid;
  };
  const bindings = exists("serviceaccounts", serviceaccount) && exists("pods", pod) && exists("secrets", secret);
  if (!bindings || (pod === undefined && !exists("nodes", node, "")) || now / 1000 > claims.exp + 60) return undefined;
  const extra: Record<string, string[]> = { "authentication.kubernetes.io/credential-id": [`JTI=${claims.jti}`] };
  for (const [kind, bound] of Object.entries({ node, pod })) {
    if (bound?.name) extra[`authentication.kubernetes.io/${kind}-name`] = [bound.name];
    if (bound?.uid) extra[`authentication.kubernetes.io/${kind}-uid`] = [bound.uid];
  }
  return { username: claims.sub, uid: serviceaccount.uid, groups: serviceAccountGroups(namespace), extra };
}

/** The users of a `--token-auth-file`, by token. */
export function staticTokens(csv: string): Map<string, User> {
  const users = new Map<string, User>();
  for (const line of csv.split(/\r?\n/)) {
    const cells = [...line.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)];
    const [token, username, uid, groups] = cells.map(([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare);
    if (token && username !== undefined) users.set(token, { username, uid, groups: groups ? groups.split(",") : [] });
  }
  return users;
}
