import { generateKeyPairSync, type KeyObject } from "node:crypto";

type Traits = { type: "rsa"; modulusLength: number } | { type: "ec"; namedCurve: string } | { type: "ed25519" };

/** The keys that a pod can have certified. */
export const keyTypes: Record<string, Traits> = {
  RSA3072: { type: "rsa", modulusLength: 3072 },
  RSA4096: { type: "rsa", modulusLength: 4096 },
  ECDSAP256: { type: "ec", namedCurve: "prime256v1" },
  ECDSAP384: { type: "ec", namedCurve: "secp384r1" },
  ECDSAP521: { type: "ec", namedCurve: "secp521r1" },
  ED25519: { type: "ed25519" },
};

export function keyTypeOf({ asymmetricKeyType: type, asymmetricKeyDetails }: KeyObject): string | undefined {
  const own: Record<string, unknown> = { type, ...asymmetricKeyDetails };
  const fits = (traits: Traits): boolean => Object.entries(traits).every(([name, value]) => own[name] === value);
  return Object.entries(keyTypes).find(([, traits]) => fits(traits))?.[0];
}

export function newKeyOfType(name: string): KeyObject {
  const traits = keyTypes[name] as Traits;
  if (traits.type === "rsa") return generateKeyPairSync("rsa", traits).privateKey;
  return (traits.type === "ec" ? generateKeyPairSync("ec", traits) : generateKeyPairSync("ed25519")).privateKey;
}
