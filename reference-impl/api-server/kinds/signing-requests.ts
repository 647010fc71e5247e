import { messageOf } from "../../../common/errors.ts";
import { readSigningRequest } from "../../../common/signing-requests.ts";
import type { CertificateSigningRequest } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { type FieldError, forbidden, invalid, omitted } from "../field-errors.ts";
import { present, when } from "./checks.ts";
import { ageColumn, column, humanDuration, nameColumn, none } from "./columns.ts";
import type { Kind, PartRules } from "./kind.ts";

const verdicts: readonly string[] = ["Approved", "Denied"];

function validateRequest(request: string | null): FieldError[] {
  try {
    return readSigningRequest(atob(request ?? "")) && [];
  } catch (error) {
    return [invalid("spec.request", request ?? omitted, messageOf(error))];
  }
}

function typesOf(request: CertificateSigningRequest | undefined): string[] {
  return request?.status.conditions?.map(({ type }) => type) ?? [];
}

const conditionRules: PartRules<CertificateSigningRequest> = {
  prepare({ status }, _, { clock }) {
    for (const condition of status.conditions ?? []) {
      condition.lastUpdateTime ??= timestamp(clock.now());
      condition.lastTransitionTime ??= timestamp(clock.now());
    }
  },
  validate: (request, old) => [
    ...when(
      verdicts.every((type) => typesOf(request).includes(type)),
      () =>
        invalid("status.conditions", typesOf(request).at(-1), "Approved and Denied conditions are mutually exclusive"),
    ),
    ...[...verdicts, "Failed"].flatMap((type) =>
      when(typesOf(old).includes(type) && !typesOf(request).includes(type), () =>
        forbidden("status.conditions", `updates may not remove a condition of type "${type}"`),
      ),
    ),
    ...when(old?.status.certificate && old.status.certificate !== request.status.certificate, () =>
      forbidden("status.certificate", "updates may not modify existing certificate content"),
    ),
  ],
};

/** Only `approval` writes the verdict, and only `status` the certificate. */
const parts: Record<string, PartRules<CertificateSigningRequest>> = {
  approval: {
    ...conditionRules,
    select: (sent, stored) => ({ ...stored, status: { ...stored.status, conditions: sent.status.conditions } }),
  },
  status: {
    ...conditionRules,
    select({ status }, stored) {
      const others = status.conditions?.filter(({ type }) => !verdicts.includes(type)) ?? [];
      const given = stored.status.conditions?.filter(({ type }) => verdicts.includes(type)) ?? [];
      return { ...stored, status: { ...status, conditions: [...given, ...others] } };
    },
  },
};

export const signingRequests: Kind<CertificateSigningRequest> = {
  resource: "certificatesigningrequests.certificates.k8s.io",
  prepare(request, old, { user: { username, uid, groups, extra } }) {
    request.spec = old ? structuredClone(old.spec) : { ...request.spec, username, uid, groups, extra };
  },
  validate: ({ spec }) => [
    ...validateRequest(spec.request),
    ...present("spec.usages", spec.usages),
    ...present("spec.signerName", spec.signerName),
    ...when((spec.expirationSeconds ?? 600) < 600, () =>
      invalid(
        "spec.expirationSeconds",
        spec.expirationSeconds,
        "may not specify a duration less than 600 seconds (10 minutes)",
      ),
    ),
  ],
  parts,
  fields: { "spec.signerName": ({ spec }) => spec.signerName },
  columns: [
    nameColumn,
    ageColumn,
    column("SignerName", ({ spec }) => spec.signerName),
    column("Requestor", ({ spec }) => spec.username),
    column("RequestedDuration", ({ spec }) =>
      spec.expirationSeconds ? humanDuration(spec.expirationSeconds * 1000) : none,
    ),
    column("Condition", ({ status: { conditions = [], certificate } }) => {
      const has = (type: string): boolean => conditions.some((condition) => condition.type === type);
      return [["Denied", "Approved"].find(has) ?? "Pending", has("Failed") && "Failed", certificate && "Issued"]
        .filter(Boolean)
        .join(",");
    }),
  ],
};
