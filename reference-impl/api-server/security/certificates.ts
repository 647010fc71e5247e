import { X509Certificate } from "node:crypto";
import type { User } from "../../core/objects.ts";

const clientAuthentication = "1.3.6.1.5.5.7.3.2";

/** What a chain says, whatever the time. */
interface Verified {
  authority: string;
  user: User | undefined;
  from: number;
  until: number;
}

/** A connection keeps its certificate, so each is read once. */
const verified = new WeakMap<X509Certificate, Verified>();
const authorities = new Map<string, X509Certificate[]>();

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

function verify(leaf: X509Certificate, chain: X509Certificate[], authority: string): Verified {
  const trusted =
    authorities.get(authority) ?? authority.split(/(?=-----BEGIN )/).map((pem) => new X509Certificate(pem));
  authorities.set(authority, trusted);
  const forClients = leaf.keyUsage?.includes(clientAuthentication) ?? true;
  const [username] = subjectValues(leaf, "CN");
  const id = `X509SHA256=${leaf.fingerprint256.replaceAll(":", "").toLowerCase()}`;
  const extra = { "authentication.kubernetes.io/credential-id": [id] };
  return {
    authority,
    user:
      username && forClients && trusted.some((each) => leadsTo(each, chain))
        ? { username, groups: subjectValues(leaf, "O"), extra }
        : undefined,
    from: Math.max(...chain.map(({ validFrom }) => Date.parse(validFrom))),
    until: Math.min(...chain.map(({ validTo }) => Date.parse(validTo))),
  };
}

/** The user that a client's certificate chain stands for, if one of the authorities, in PEM, vouches for it. */
export function certifiedUser(chain: X509Certificate[], authority: string, now: number): User | undefined {
  const [leaf] = chain;
  if (leaf === undefined) return undefined;
  if (verified.get(leaf)?.authority !== authority) verified.set(leaf, verify(leaf, chain, authority));
  const { user, from, until } = verified.get(leaf) as Verified;
  return from <= now && now <= until ? user : undefined;
}
