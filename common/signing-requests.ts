import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import { distinguishedName, ids, newKey, publicKeyBytes, type Subject } from "./certificates.ts";
import { der, type Element, elementsOf, pem, sequence } from "./der.ts";

export interface SigningRequest extends Subject {
  hosts: string[];
  publicKey: KeyObject;
}

/** By the last bytes of the signature algorithm's id: RSA, then ECDSA. Ed25519 needs none. */
const digests: Record<string, string> = {
  "01010b": "sha256",
  "01010c": "sha384",
  "01010d": "sha512",
  "040302": "sha256",
  "040303": "sha384",
  "040304": "sha512",
};

/** By the type of the key: the signature algorithm, and the digest that goes with it. */
const algorithms: Record<string, [Buffer, string | undefined]> = {
  ec: [sequence(ids.ecdsaWithSha256), "sha256"],
  rsa: [sequence(ids.rsaWithSha256, der(0x05)), "sha256"],
  ed25519: [sequence(ids.ed25519), undefined],
};

function signedRequest(name: Buffer, key: KeyObject): Buffer {
  const [algorithm, digest] = algorithms[key.asymmetricKeyType ?? ""] as [Buffer, string | undefined];
  const version = der(0x02, Buffer.from([0]));
  const info = sequence(version, name, publicKeyBytes(createPublicKey(key)), der(0xa0));
  return sequence(info, algorithm, der(0x03, Buffer.from([0]), sign(digest, info, key)));
}

/** A new key, and a PKCS#10 request to certify it, both in PEM. */
export function createSigningRequest(subject: Subject): { key: string; request: string } {
  const { key } = newKey();
  return { key, request: pem("CERTIFICATE REQUEST", signedRequest(distinguishedName(subject), createPrivateKey(key))) };
}

/** A request that says nothing but that its maker holds the key, in base64. */
export function createStubRequest(key: KeyObject): string {
  return signedRequest(sequence(), key).toString("base64");
}

export function readStubRequest(base64: string): SigningRequest {
  return readSigningRequest(pem("CERTIFICATE REQUEST", Buffer.from(base64, "base64")));
}

/** The last member of each sequence, at any depth, that starts with the id. */
function valuesOf(id: Buffer, element: Element | undefined): Element[] {
  if (element === undefined || (element.tag & 0x20) === 0) return [];
  const members = elementsOf(element.content);
  return members[0]?.whole.equals(id) ? members.slice(-1) : members.flatMap((member) => valuesOf(id, member));
}

function hostOf({ tag, content }: Element): string {
  if (tag !== 0x87) return content.toString();
  return content.length === 4 ? content.join(".") : content.toString("hex").replace(/.{4}(?!$)/g, "$&:");
}

/** Throws where the text is no request, or its own key did not sign it. */
export function readSigningRequest(text: string): SigningRequest {
  const body = /-----BEGIN CERTIFICATE REQUEST-----([^-]+)-----END/.exec(text)?.[1];
  if (body === undefined) throw new Error("PEM block type must be CERTIFICATE REQUEST");
  const [info, algorithm, signature] = elementsOf(elementsOf(Buffer.from(body, "base64"))[0]?.content);
  const [, subject, key, attributes] = elementsOf(info?.content);
  if (!info || !key || !signature) throw new Error("asn1: syntax error: sequence truncated");
  const publicKey = createPublicKey({ key: key.whole, format: "der", type: "spki" });
  const digest = digests[elementsOf(algorithm?.content)[0]?.content.subarray(-3).toString("hex") ?? ""];
  if (!verify(digest, info.whole, publicKey, signature.content.subarray(1)))
    throw new Error("x509: verification failure");
  const texts = (id: Buffer): string[] => valuesOf(id, subject).map(({ content }) => content.toString());
  const hosts = valuesOf(ids.alternativeNames, attributes).flatMap(({ content }) =>
    elementsOf(elementsOf(content)[0]?.content),
  );
  return {
    commonName: texts(ids.commonName)[0] ?? "",
    organizations: texts(ids.organization),
    hosts: hosts.map(hostOf),
    publicKey,
  };
}

/** The least `expirationSeconds` that Kubernetes takes. */
export const shortestLifetime = 600;
