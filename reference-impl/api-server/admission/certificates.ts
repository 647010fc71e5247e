import { equal } from "../../../common/json.ts";
import { readSigningRequest } from "../../../common/signing-requests.ts";
import type { CertificateSigningRequest, ClusterTrustBundle, PodCertificateRequest } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { forbidden } from "../field-errors.ts";
import { invalidObject, refused } from "../refusals.ts";
import { resourceAccess } from "../security/access.ts";
import { type Attempt, creates, nameOf, type Plugin } from "./admission.ts";

const table = "certificatesigningrequests.certificates.k8s.io";

async function mayUseSigner(
  { server, request, resource }: Attempt["call"],
  verb: string,
  signerName: string,
): Promise<boolean> {
  for (const name of [signerName, signerName.replace(/\/.*/, "/*")]) {
    const access = resourceAccess(request.user, verb, { group: resource.group, plural: "signers", name });
    if ((await server.authorization.decide(access)).allowed) return true;
  }
  return false;
}

/** To write the subresource is not enough: it also takes the verb on the request's signer. */
function signerCheck(name: string, subresource: string, verb: string): Plugin {
  return {
    name,
    handles: ({ call }) => call.resource.table === table && call.request.subresource === subresource,
    async validate({ call, object, old }) {
      const { request, resource } = call;
      const [{ spec, status }, earlier] = [object, old] as [CertificateSigningRequest, CertificateSigningRequest];
      if (verb === "sign" && equal(status, earlier.status)) return;
      if (await mayUseSigner(call, verb, spec.signerName)) return;
      throw refused(
        resource,
        request.name,
        `user not permitted to ${verb} requests with signerName ${quote(spec.signerName)}`,
      );
    },
  };
}

const subjectRestriction: Plugin = {
  name: "CertificateSubjectRestriction",
  handles: creates(table),
  validate(attempt) {
    const { request, signerName } = (attempt.object as CertificateSigningRequest).spec;
    if (
      signerName === "kubernetes.io/kube-apiserver-client" &&
      readSigningRequest(atob(request ?? "")).organizations?.includes("system:masters")
    )
      throw refused(
        attempt.call.resource,
        nameOf(attempt),
        `use of ${signerName} signer with system:masters group is not allowed`,
      );
  },
};

const attestation: Plugin = {
  name: "ClusterTrustBundleAttest",
  handles: ({ call, operation }) =>
    call.resource.plural === "clustertrustbundles" && !call.resource.definition && operation !== "DELETE",
  async validate(attempt) {
    const [bundle, old] = [attempt.object, attempt.old] as [ClusterTrustBundle, ClusterTrustBundle | undefined];
    const { signerName } = bundle.spec;
    // The garbage collector changes owners and finalizers, and needs no right for that.
    const gist = ({ metadata, spec }: ClusterTrustBundle): unknown => [spec, metadata.labels, metadata.annotations];
    if (
      !signerName ||
      (old && equal(gist(bundle), gist(old))) ||
      (await mayUseSigner(attempt.call, "attest", signerName))
    )
      return;
    throw refused(
      attempt.call.resource,
      nameOf(attempt),
      `user not permitted to attest for signerName ${quote(signerName)}`,
    );
  },
};

/** Kubernetes makes this check as a part of validation, so its answer is 422. */
const podSigning: Plugin = {
  name: "CertificateSigning",
  handles: ({ call }) =>
    call.resource.table === "podcertificaterequests.certificates.k8s.io" && call.request.subresource === "status",
  async validate({ call, name, object, old }) {
    const [{ spec, status }, earlier] = [object, old] as [PodCertificateRequest, PodCertificateRequest];
    if (equal(status, earlier.status) || (await mayUseSigner(call, "sign", spec.signerName))) return;
    const why = `User ${quote(call.request.user.username)} is not permitted to "sign" for signer ${quote(spec.signerName)}`;
    throw invalidObject(call.resource, name, [forbidden("spec.signerName", why)]);
  },
};

export const certificatePlugins: Plugin[] = [
  signerCheck("CertificateApproval", "approval", "approve"),
  signerCheck("CertificateSigning", "status", "sign"),
  podSigning,
  attestation,
  subjectRestriction,
];
