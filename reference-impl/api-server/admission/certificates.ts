import { equal } from "../../../common/json.ts";
import { readSigningRequest } from "../../../common/signing-requests.ts";
import type { CertificateSigningRequest } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { refused } from "../refusals.ts";
import { resourceAccess } from "../security/access.ts";
import { creates, nameOf, type Plugin } from "./admission.ts";

const table = "certificatesigningrequests.certificates.k8s.io";

/** To write the subresource is not enough: it also takes the verb on the request's signer. */
function signerCheck(name: string, subresource: string, verb: string): Plugin {
  return {
    name,
    handles: ({ call }) => call.resource.table === table && call.request.subresource === subresource,
    async validate({ call: { server, request, resource }, object, old }) {
      const [{ spec, status }, earlier] = [object, old] as [CertificateSigningRequest, CertificateSigningRequest];
      if (verb === "sign" && equal(status, earlier.status)) return;
      for (const signer of [spec.signerName, spec.signerName.replace(/\/.*/, "/*")]) {
        const access = resourceAccess(request.user, verb, { group: resource.group, plural: "signers", name: signer });
        if ((await server.authorization.decide(access)).allowed) return;
      }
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

export const certificatePlugins: Plugin[] = [
  signerCheck("CertificateApproval", "approval", "approve"),
  signerCheck("CertificateSigning", "status", "sign"),
  subjectRestriction,
];
