import { type KeyObject, sign, verify } from "node:crypto";
import { isObject, type JsonObject } from "./json.ts";

const encoding = { dsaEncoding: "ieee-p1363" } as const;

export function encodePart(part: unknown): string {
  return Buffer.from(JSON.stringify(part)).toString("base64url");
}

export function algorithmOf(key: KeyObject): string {
  return key.asymmetricKeyType === "rsa" ? "RS256" : "ES256";
}

/** A JWT, by an RSA or a P-256 private key. */
export function signToken(claims: object, key: KeyObject, keyId?: string): string {
  const content = `${encodePart({ alg: algorithmOf(key), kid: keyId })}.${encodePart(claims)}`;
  return `${content}.${sign("sha256", Buffer.from(content), { key, ...encoding }).toString("base64url")}`;
}

/** What a JWT says of itself, which nobody has verified. */
export function claimsOf(token: string): JsonObject | undefined {
  const parts = token.split(".");
  try {
    const claims: unknown = parts.length === 3 && JSON.parse(Buffer.from(parts[1] ?? "", "base64url").toString());
    return isObject(claims) ? claims : undefined;
  } catch {
    return undefined;
  }
}

/** The token's header is not asked which algorithm to use. */
export function isSignedBy(token: string, key: KeyObject): boolean {
  const cut = token.lastIndexOf(".");
  return verify(
    "sha256",
    Buffer.from(token.slice(0, cut)),
    { key, ...encoding },
    Buffer.from(token.slice(cut + 1), "base64url"),
  );
}
