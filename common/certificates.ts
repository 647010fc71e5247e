// X.509 libraries take 160 ms and 20 MB to load, a third of all that `serve` may spend. Writing one is this short.
import {
  createHash,
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
  randomBytes,
  sign,
  X509Certificate,
} from "node:crypto";
import { isIPv4 } from "node:net";
import { der, elementsOf, pem, sequence } from "./der.ts";

/** A certificate with its private key, as PEM text. */
export interface KeyPair {
  certificate: string;
  key: string;
}

export interface Subject {
  commonName: string;
  /** To an API server, the user's groups. */
  organizations?: string[];
}

export interface CertificateRequest extends Subject {
  /** DNS names and IP addresses. */
  hosts?: string[];
  usage: "server" | "client" | "authority";
  /** Milliseconds since the epoch. By default from an hour ago until ten years on. */
  notBefore?: number;
  notAfter?: number;
}

const hour = 3_600_000;

const objectId = (hex: string): Buffer => der(0x06, Buffer.from(hex, "hex"));
const yes: Buffer = der(0x01, Buffer.from([0xff]));

export const ids = {
  commonName: objectId("550403"),
  organization: objectId("55040a"),
  subjectKeyId: objectId("551d0e"),
  authorityKeyId: objectId("551d23"),
  keyUsage: objectId("551d0f"),
  alternativeNames: objectId("551d11"),
  basicConstraints: objectId("551d13"),
  extendedKeyUsage: objectId("551d25"),
  server: objectId("2b06010505070301"),
  client: objectId("2b06010505070302"),
  ecdsaWithSha256: objectId("2a8648ce3d040302"),
  rsaWithSha256: objectId("2a864886f70d01010b"),
  ed25519: objectId("2b6570"),
} as const;

export function distinguishedName({ commonName, organizations = [] }: Subject): Buffer {
  const attribute = (id: Buffer, value: string): Buffer => der(0x31, sequence(id, der(0x0c, Buffer.from(value))));
  return sequence(
    ...organizations.map((name) => attribute(ids.organization, name)),
    attribute(ids.commonName, commonName),
  );
}

function time(milliseconds: number): Buffer {
  const digits = `${new Date(milliseconds).toISOString().replace(/\D/g, "").slice(0, 14)}Z`;
  return digits < "2050" ? der(0x17, Buffer.from(digits.slice(2))) : der(0x18, Buffer.from(digits));
}

function alternativeName(host: string): Buffer {
  if (isIPv4(host)) return der(0x87, Buffer.from(host.split(".").map(Number)));
  if (!host.includes(":")) return der(0x82, Buffer.from(host));
  const [head = [], tail = []] = host.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return der(0x87, Buffer.from(groups.map((group) => group.padStart(4, "0")).join(""), "hex"));
}

function extensions({ usage, hosts = [] }: CertificateRequest): Buffer[] {
  if (usage === "authority") {
    const signsCertificates = der(0x03, Buffer.from([2, 0x84]));
    return [
      sequence(ids.basicConstraints, yes, der(0x04, sequence(yes))),
      sequence(ids.keyUsage, yes, der(0x04, signsCertificates)),
    ];
  }
  const names = sequence(ids.alternativeNames, der(0x04, sequence(...hosts.map(alternativeName))));
  return [
    sequence(ids.keyUsage, yes, der(0x04, der(0x03, Buffer.from([7, 0x80])))),
    sequence(ids.extendedKeyUsage, der(0x04, sequence(ids[usage]))),
    ...(hosts.length > 0 ? [names] : []),
  ];
}

/** Strict verifiers, such as Python's since 3.13, refuse a chain without them. */
function keyIds(own: KeyObject, issuers: KeyObject): Buffer[] {
  const idOf = (key: KeyObject): Buffer => createHash("sha1").update(publicKeyBytes(key)).digest();
  return [
    sequence(ids.subjectKeyId, der(0x04, der(0x04, idOf(own)))),
    sequence(ids.authorityKeyId, der(0x04, sequence(der(0x80, idOf(issuers))))),
  ];
}

function subjectOf(certificate: string): Buffer {
  const [signed] = elementsOf(elementsOf(new X509Certificate(certificate).raw)[0]?.content);
  return elementsOf(signed?.content)[5]?.whole as Buffer;
}

/** Certifies a public key. An issuer without a certificate signs its own. */
export function certify(
  issuer: { key: string; certificate?: string },
  request: CertificateRequest,
  publicKey: KeyObject,
): string {
  const { notBefore = Date.now() - hour, notAfter = Date.now() + 10 * 365 * 24 * hour } = request;
  const algorithm = sequence(ids.ecdsaWithSha256);
  const issuerKey = createPrivateKey(issuer.key);
  const signed = sequence(
    der(0xa0, der(0x02, Buffer.from([2]))),
    der(0x02, Buffer.from([0x40]), randomBytes(15)),
    algorithm,
    issuer.certificate ? subjectOf(issuer.certificate) : distinguishedName(request),
    sequence(time(notBefore), time(notAfter)),
    distinguishedName(request),
    publicKeyBytes(publicKey),
    der(0xa3, sequence(...extensions(request), ...keyIds(publicKey, createPublicKey(issuerKey)))),
  );
  const signature = der(0x03, Buffer.from([0]), sign("sha256", signed, issuerKey));
  return pem("CERTIFICATE", sequence(signed, algorithm, signature));
}

/** As a certificate holds it. */
export function publicKeyBytes(key: KeyObject): Buffer {
  return key.export({ type: "spki", format: "der" });
}

/** Given keys of two types, Node's own `equals` leaves an error in OpenSSL, which the next read of any private key throws. */
export function isSamePublicKey(a: KeyObject, b: KeyObject): boolean {
  return publicKeyBytes(a).equals(publicKeyBytes(b));
}

export function newKey(): { key: string; publicKey: KeyObject } {
  const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  return { key: privateKey.export({ type: "sec1", format: "pem" }).toString(), publicKey };
}

/** A new certificate authority: self-signed, or an intermediate one below `parent`. */
export function createAuthority(commonName: string, parent?: KeyPair): KeyPair {
  const request: CertificateRequest = { commonName, usage: "authority" };
  const { key, publicKey } = newKey();
  return { key, certificate: certify(parent ?? { key }, request, publicKey) };
}

/** A new P-256 key, with its certificate. */
export function issue(issuer: KeyPair, request: CertificateRequest): KeyPair {
  const { key, publicKey } = newKey();
  return { key, certificate: certify(issuer, request, publicKey) };
}
