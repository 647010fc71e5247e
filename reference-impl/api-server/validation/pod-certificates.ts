import type { KeyObject } from "node:crypto";
import { isSamePublicKey } from "../../../common/certificates.ts";
import { pemBlocksIn } from "../../../common/der.ts";
import { equal } from "../../../common/json.ts";
import { readStubRequest } from "../../../common/signing-requests.ts";
import type * as Api from "../../core/api.generated.ts";
import { hasCondition } from "../../core/conditions.ts";
import { keyTypeOf, keyTypes } from "../../core/key-types.ts";
import { invalid, omitted, required } from "../field-errors.ts";
import { domainPrefixedPath, subdomain } from "./formats.ts";
import { conditions } from "./metadata.ts";
import {
  all,
  atLeast,
  between,
  type Check,
  evenEmpty,
  fields,
  maxBytes,
  must,
  oneOf,
  orElse,
  over,
  type Problems,
  present,
} from "./rules.ts";
import { signerName } from "./signing-requests.ts";
import { certificateIn } from "./trust-bundles.ts";

const hour = 3600;
const minute = 60_000;
const verdicts = ["Issued", "Denied", "Failed"];

/** In seconds. Kubernetes' own signers are held to less. */
function longestLife(signer = ""): number {
  return (/^([^/]*\.)?kubernetes\.io\//.test(signer) ? 1 : 91) * 24 * hour;
}

const userAnnotations: Check<Record<string, string>> = (at, map = {}) => [
  Object.keys(map ?? {}).map((key) => domainPrefixedPath(at, key.toLowerCase())),
  maxBytes(256 * 1024)(
    at,
    Object.entries(map ?? {})
      .flat()
      .join(""),
  ),
];

export const certificateWish = fields<Api.PodCertificateProjection>(
  {
    signerName,
    userAnnotations,
    keyType: evenEmpty(oneOf(...Object.keys(keyTypes))),
    maxExpirationSeconds: [
      atLeast(hour, `if provided, maxExpirationSeconds must be >= ${hour}`),
      (at, seconds = 0, { signerName: signer }) =>
        seconds > longestLife(signer) &&
        invalid(at, seconds, `if provided, maxExpirationSeconds must be <= ${longestLife(signer)}`),
    ],
  },
  (at, { credentialBundlePath, keyPath, certificateChainPath }) =>
    !(credentialBundlePath || keyPath || certificateChainPath) &&
    required(at, "specify at least one of credentialBundlePath, keyPath, and certificateChainPath"),
);

function requestedKey(stub: string | null): KeyObject | undefined {
  try {
    return readStubRequest(stub ?? "").publicKey;
  } catch {
    return undefined;
  }
}

const uid = all<string>(must(Boolean, "must not be empty"), maxBytes(128));

export const podRequestSpec = fields<Api.PodCertificateRequestSpec>({
  signerName,
  unverifiedUserAnnotations: userAnnotations,
  podName: subdomain,
  podUID: uid,
  serviceAccountName: subdomain,
  serviceAccountUID: uid,
  nodeName: subdomain,
  nodeUID: uid,
  maxExpirationSeconds: (at, seconds, spec) => between(hour, longestLife(spec.signerName))(at, seconds),
  stubPKCS10Request(at, stub) {
    if (!stub) return invalid("spec", omitted, "stubPKCS10Request must be set");
    const key = requestedKey(stub);
    if (!key) return invalid(at, omitted, "must be a valid PKCS#10 CSR");
    return !keyTypeOf(key) && invalid(at, omitted, `the key must be one of ${Object.keys(keyTypes).join(", ")}`);
  },
});

/** The chain is for the requested key, and the times beside it are those in it. */
function issued({ spec, status }: Api.PodCertificateRequest, now: number): Problems {
  const refuse = (field: keyof typeof status, detail: string): Problems => invalid(`status.${field}`, omitted, detail);
  const chain = pemBlocksIn(status.certificateChain ?? "").map(
    ({ label, bytes }) => label === "CERTIFICATE" && certificateIn(bytes),
  );
  const [leaf] = chain;
  if (!leaf || !chain.every(Boolean)) return refuse("certificateChain", "must consist of one or more certificates");
  const key = requestedKey(spec.stubPKCS10Request);
  if (!key || !isSamePublicKey(key, leaf.publicKey))
    return refuse("certificateChain", "leaf certificate was not issued to the requested public key");
  const times = fields<typeof status>({ notBefore: present, notAfter: present, beginRefreshAt: present });
  return orElse(times("status", status), () => {
    const [from, to] = [Date.parse(leaf.validFrom), Date.parse(leaf.validTo)];
    const refresh = Date.parse(status.beginRefreshAt ?? "");
    const most = spec.maxExpirationSeconds ?? 0;
    if (Date.parse(status.notBefore ?? "") !== from)
      return refuse("notBefore", "must be set to the NotBefore time encoded in the leaf certificate");
    if (Math.abs(from - now) >= 5 * minute)
      return refuse("notBefore", "must be set to within 5 minutes of kube-apiserver's current time");
    if (Date.parse(status.notAfter ?? "") !== to)
      return refuse("notAfter", "must be set to the NotAfter time encoded in the leaf certificate");
    if (to - from < hour * 1000) return refuse("certificateChain", "leaf certificate lifetime must be >= 1 hour");
    if (to - from > most * 1000)
      return refuse("certificateChain", `leaf certificate lifetime must be <= spec.maxExpirationSeconds (${most})`);
    return (
      (refresh < from + 10 * minute || refresh > to - 10 * minute) &&
      refuse("beginRefreshAt", "must be at least 10 minutes from both status.notBefore and status.notAfter")
    );
  });
}

/** A request gets one verdict, once. */
export function podRequestStatus(
  request: Api.PodCertificateRequest,
  old: Api.PodCertificateRequest,
  now: number,
): Problems {
  const { status } = request;
  const at = "status.conditions";
  const isDecided = ({ status }: Api.PodCertificateRequest): boolean =>
    verdicts.some((type) => hasCondition(status, type));
  const unless = (same: unknown, detail: string): Problems =>
    !equal(status, same) && invalid("status", omitted, detail);
  const flaws = over(at, status.conditions, (_, { type, status }, index) => [
    oneOf(...verdicts)(`${at}.[${index}].type`, type) || [
      index > 0 && invalid(`${at}.[${index}].type`, type, "there may be at most one verdict"),
      oneOf("True")(`${at}.[${index}].status`, status),
    ],
  ]);
  return orElse([flaws, conditions(at, status.conditions)], () => {
    if (isDecided(old)) return unless(old.status, "immutable after PodCertificateRequest is issued, denied, or failed");
    if (hasCondition(status, "Issued")) return issued(request, now);
    return isDecided(request)
      ? unless({ conditions: status.conditions }, "non-condition status fields must be empty when denying or failing")
      : unless(old.status, 'status is immutable unless transitioning to "Issued", "Denied", or "Failed"');
  });
}
