import type { X509Certificate } from "node:crypto";
import type { User } from "../../core/objects.ts";

const clientAuthentication = "1.3.6.1.5.5.7.3.2";
const signatures = new WeakMap<X509Certificate, boolean>();

function isCurrent(certificate: X509Certificate, now: number): boolean {
  return Date.parse(certificate.validFrom) <= now && now <= Date.parse(certificate.validTo);
}

function leadsTo(authority: X509Certificate, [certificate, ...issuers]: X509Certificate[]): boolean {
  if (certificate === undefined) return false;
  if (certificate.checkIssued(authority) && certificate.verify(authority.publicKey)) return true;
  const [issuer] = issuers;
  return issuer?.ca === true && certificate.verify(issuer.publicKey) && leadsTo(authority, issuers);
}

function subjectValues(certificate: X509Certificate, attribute: string): string[] {
  return certificate.subject
    .split(/\n| \+ /)
    .filter((part) => part.startsWith(`${attribute}=`))
    .map((part) => part.slice(attribute.length + 1).replace(/\\(.)/g, "$1"));
}

/** The user that a client's certificate chain stands for, if the authority vouches for it. */
export function certifiedUser(chain: X509Certificate[], authority: X509Certificate, now: number): User | undefined {
  const [leaf] = chain;
  if (leaf === undefined) return undefined;
  // A connection keeps its certificate, so the signatures are checked once.
  if (!signatures.has(leaf)) signatures.set(leaf, leadsTo(authority, chain));
  const forClients = leaf.keyUsage?.includes(clientAuthentication) ?? true;
  const [username] = subjectValues(leaf, "CN");
  if (!signatures.get(leaf) || !forClients || !username || !chain.every((each) => isCurrent(each, now)))
    return undefined;
  const id = `X509SHA256=${leaf.fingerprint256.replaceAll(":", "").toLowerCase()}`;
  return { username, groups: subjectValues(leaf, "O"), extra: { "authentication.kubernetes.io/credential-id": [id] } };
}
