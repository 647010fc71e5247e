import { X509Certificate } from "node:crypto";
import { messageOf } from "../../../common/errors.ts";
import { equal } from "../../../common/json.ts";
import { readSigningRequest } from "../../../common/signing-requests.ts";
import type {
  CertificateSigningRequest,
  CertificateSigningRequestCondition,
  CertificateSigningRequestSpec,
} from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { dnsLabelProblems, dnsSubdomainProblems } from "../../core/names.ts";
import { forbidden, invalid, omitted, tooLong } from "../field-errors.ts";
import {
  atLeast,
  type Check,
  each,
  fields,
  filled,
  must,
  oneOf,
  over,
  type Problems,
  present,
  unique,
  uniqueItems,
} from "./rules.ts";

const verdicts = ["Approved", "Denied"];
const final = [...verdicts, "Failed"];
const usages = [
  ...["any", "cert sign", "client auth", "code signing", "content commitment", "crl sign", "data encipherment"],
  ...["decipher only", "digital signature", "email protection", "encipher only", "ipsec end system", "ipsec tunnel"],
  ...["ipsec user", "key agreement", "key encipherment", "microsoft sgc", "netscape sgc", "ocsp signing", "s/mime"],
  ...["server auth", "signing", "timestamping"],
];

/** Refuses bytes that `read` throws on. */
function readable(read: (text: string) => unknown): Check<string> {
  return (at, encoded) => {
    try {
      read(atob(encoded ?? ""));
      return undefined;
    } catch (error) {
      return invalid(at, encoded ?? omitted, messageOf(error));
    }
  };
}

export const signerName: Check<string> = filled((at, name) => {
  const [domain = "", path, ...surplus] = (name as string).split("/");
  if (path === undefined || surplus.length > 0)
    return invalid(at, name, "must be a fully qualified domain and path of the form 'example.com/signer-name'");
  const firstBad = (text: string, problemsOf: (label: string) => string[]): Problems => {
    const label = text.split(".").find((part) => problemsOf(part).length > 0);
    return (
      label !== undefined &&
      problemsOf(label).map((problem) => invalid(at, text, `validating label ${quote(label)}: ${problem}`))
    );
  };
  return [
    domain.length > 253 && tooLong(at, 253),
    firstBad(domain, dnsLabelProblems),
    !domain.includes(".") && invalid(at, domain, "should be a domain with at least two segments separated by dots"),
    firstBad(path, dnsSubdomainProblems),
    (name as string).length > 571 && tooLong(at, 571),
  ];
});

export const requestSpec = fields<CertificateSigningRequestSpec>({
  request: readable(readSigningRequest),
  usages: [present, each(oneOf(...usages)), uniqueItems],
  signerName: [
    signerName,
    must(
      (name) => name !== "kubernetes.io/legacy-unknown",
      "the legacy signerName is not allowed via this API version",
    ),
  ],
  expirationSeconds: atLeast(600, "may not specify a duration less than 600 seconds (10 minutes)"),
});

const condition = fields<CertificateSigningRequestCondition>({
  type: present,
  status: (at, status, { type }) =>
    filled(final.includes(type) ? oneOf("True") : oneOf("False", "True", "Unknown"))(at, status),
});

function readCertificates(text: string): void {
  const blocks = text.match(/-----BEGIN [^-]*-----[^-]*-----END [^-]*-----/g);
  if (!blocks) throw new Error("must contain at least one CERTIFICATE PEM block");
  for (const block of blocks) new X509Certificate(block);
}

export function requestStatus(
  { status }: CertificateSigningRequest,
  { status: old }: CertificateSigningRequest,
): Problems {
  const at = "status.conditions";
  const ofType = (list: typeof status.conditions, type: string): unknown[] =>
    list?.filter((each) => each.type === type) ?? [];
  const isIn = (type: string, end: number): boolean => ofType(status.conditions?.slice(0, end + 1), type).length > 0;
  const refuse = (type: string): Problems => forbidden(at, `updates may not remove a condition of type ${quote(type)}`);
  return [
    each(condition)(at, status.conditions),
    over(
      at,
      status.conditions,
      (_, { type }, index) =>
        verdicts.includes(type) &&
        verdicts.every((verdict) => isIn(verdict, index)) &&
        invalid(at, type, "Approved and Denied conditions are mutually exclusive"),
    ),
    unique<CertificateSigningRequestCondition>(({ type }) => type, ".type")(at, status.conditions),
    final.map((type) => ofType(status.conditions, type).length < ofType(old.conditions, type).length && refuse(type)),
    !equal(status.certificate, old.certificate) && [
      status.certificate && readable(readCertificates)("status.certificate", status.certificate),
      old.certificate && forbidden("status.certificate", "updates may not modify existing certificate content"),
    ],
  ];
}

/** Only the subresource `approval` may give a verdict. */
export function newVerdicts(request: CertificateSigningRequest, old: CertificateSigningRequest): Problems {
  const has = ({ status }: CertificateSigningRequest, wanted: string): boolean =>
    (status.conditions ?? []).some(({ type }) => type === wanted);
  return verdicts.map(
    (type) =>
      has(request, type) &&
      !has(old, type) &&
      forbidden("status.conditions", `updates may not add a condition of type ${quote(type)}`),
  );
}
