import type { ClusterTrustBundle, PodCertificateRequest } from "../../core/api.generated.ts";
import { pathSegmentProblems } from "../../core/names.ts";
import { podRequestSpec, podRequestStatus } from "../validation/pod-certificates.ts";
import { fixed } from "../validation/rules.ts";
import { trustBundle } from "../validation/trust-bundles.ts";
import { statusAlone } from "./changes.ts";
import { column, nameColumn, none } from "./columns.ts";
import type { Kind } from "./kind.ts";

export const trustBundles: Kind<ClusterTrustBundle> = {
  resource: "clustertrustbundles.certificates.k8s.io",
  nameProblems: pathSegmentProblems,
  validate: (bundle, old) => [trustBundle(bundle, old), fixed("spec", bundle.spec, old?.spec, "signerName")],
  fields: { "spec.signerName": ({ spec }) => spec.signerName ?? "" },
  columns: [nameColumn, column("SignerName", ({ spec }) => spec.signerName ?? none)],
};

export const podCertificateRequests: Kind<PodCertificateRequest> = {
  resource: "podcertificaterequests.certificates.k8s.io",
  setDefaults({ spec }) {
    spec.maxExpirationSeconds ??= 86_400;
  },
  validate: (request, old) => (old ? fixed("", request, old, "spec") : podRequestSpec("spec", request.spec)),
  parts: {
    status: {
      select: statusAlone,
      validate: (request, old = request, { clock }) => podRequestStatus(request, old, clock.now()),
    },
  },
  fields: {
    "spec.signerName": ({ spec }) => spec.signerName,
    "spec.podName": ({ spec }) => spec.podName,
    "spec.nodeName": ({ spec }) => spec.nodeName,
  },
  columns: [
    nameColumn,
    column("PodName", ({ spec }) => spec.podName),
    column("ServiceAccountName", ({ spec }) => spec.serviceAccountName),
    column("NodeName", ({ spec }) => spec.nodeName),
    column("SignerName", ({ spec }) => spec.signerName),
    column("State", ({ status }) => status.conditions?.[0]?.type ?? "Pending"),
  ],
};
