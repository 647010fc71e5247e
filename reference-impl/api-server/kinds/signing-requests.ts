import type { CertificateSigningRequest } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { pathSegmentProblems } from "../../core/names.ts";
import { newVerdicts, requestSpec, requestStatus } from "../validation/signing-requests.ts";
import { ageColumn, column, humanDuration, nameColumn, none } from "./columns.ts";
import type { Kind, KindContext, PartRules } from "./kind.ts";

const verdicts: readonly string[] = ["Approved", "Denied"];

/** A condition without times gets them. Its time of transition stays while its status does. */
function stampConditions(
  { status }: CertificateSigningRequest,
  old: CertificateSigningRequest | undefined,
  { clock }: KindContext,
): void {
  for (const condition of status.conditions ?? []) {
    const earlier = old?.status.conditions?.find(
      (each) => each.type === condition.type && each.status === condition.status,
    );
    condition.lastUpdateTime ??= timestamp(clock.now());
    condition.lastTransitionTime ??= earlier?.lastTransitionTime ?? timestamp(clock.now());
  }
}

/** Only `approval` writes the verdict, and only `status` the certificate. */
const parts: Record<string, PartRules<CertificateSigningRequest>> = {
  approval: {
    hasTable: false,
    select: (sent, stored) => ({
      ...sent,
      spec: stored.spec,
      status: { ...stored.status, conditions: sent.status.conditions },
    }),
    prepare: stampConditions,
    validate: (request, old = request) => requestStatus(request, old),
  },
  status: {
    select(sent, { spec, status }) {
      // A verdict stays as it was given. One that comes or goes is left for validation to refuse.
      const conditions = sent.status.conditions?.map(
        (own) => status.conditions?.find(({ type }) => type === own.type && verdicts.includes(type)) ?? own,
      );
      return { ...sent, spec, status: { ...sent.status, conditions } };
    },
    prepare: stampConditions,
    validate: (request, old = request) => [requestStatus(request, old), newVerdicts(request, old)],
  },
};

export const signingRequests: Kind<CertificateSigningRequest> = {
  resource: "certificatesigningrequests.certificates.k8s.io",
  prepare(request, old, { user: { username, uid, groups, extra } }) {
    request.spec = old ? structuredClone(old.spec) : { ...request.spec, username, uid, groups, extra };
  },
  nameProblems: pathSegmentProblems,
  validate: ({ spec }) => requestSpec("spec", spec),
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
