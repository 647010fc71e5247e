import { certify, type KeyPair } from "../../common/certificates.ts";
import { readSigningRequest, type SigningRequest } from "../../common/signing-requests.ts";
import { accessReviews, signingRequests } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { CertificateSigningRequest } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import { hasCondition } from "../core/conditions.ts";

const kubeletClient = "kubernetes.io/kube-apiserver-client-kubelet";
const signers: Record<string, "client" | "server"> = {
  "kubernetes.io/kube-apiserver-client": "client",
  [kubeletClient]: "client",
  "kubernetes.io/kubelet-serving": "server",
};
const year = 365 * 24 * 3600;
const backdating = 300_000;

/** Why the signer will not sign it. */
function flawOf(
  { spec }: CertificateSigningRequest,
  { commonName, organizations, hosts }: SigningRequest,
): string | undefined {
  const usage = `${signers[spec.signerName]} auth`;
  const stranger = spec.usages?.find((each) => ![usage, "digital signature", "key encipherment"].includes(each));
  if (stranger || !spec.usages?.includes(usage))
    return `invalid usage for ${signers[spec.signerName]} certificate: ${stranger ?? spec.usages}`;
  if (!spec.signerName.includes("kubelet")) return undefined;
  if (String(organizations) !== "system:nodes") return "subject organization is not system:nodes";
  if (spec.signerName === kubeletClient && hosts.length > 0) return "DNS subjectAltNames are not allowed";
  return commonName.startsWith("system:node:") ? undefined : "subject common name does not begin with system:node:";
}

/** The subresource by which the sender may have a node's certificate, if there is one. */
async function entitlementOf(
  manager: Manager,
  { spec }: CertificateSigningRequest,
  { commonName }: SigningRequest,
): Promise<string | undefined> {
  const { username: user, groups, uid, extra } = spec;
  for (const subresource of user === commonName ? ["selfnodeclient", "nodeclient"] : ["nodeclient"]) {
    const resourceAttributes = {
      group: "certificates.k8s.io",
      resource: "certificatesigningrequests",
      verb: "create",
      subresource,
    };
    const { status } = await manager
      .api(accessReviews)
      .create({ metadata: {}, spec: { user, groups, uid, extra, resourceAttributes } });
    if (status.allowed) return subresource;
  }
  return undefined;
}

/** Approves the requests of kubelets that are entitled to a certificate, and signs whatever is approved. */
export function manageCertificates(manager: Manager, authority: KeyPair): void {
  const informer = manager.informer(signingRequests);
  const api = manager.api(signingRequests);
  const queue = manager.control(async (name) => {
    const request = informer.lister.get(name);
    const usage = signers[request?.spec.signerName ?? ""];
    if (
      !request ||
      !usage ||
      request.status.certificate ||
      ["Denied", "Failed"].some((type) => hasCondition(request.status, type))
    )
      return;
    const { spec } = request;
    const status = { ...request.status };
    const now = manager.clock.now();
    const conclude = (type: string, reason: string, message: string, subresource: string): Promise<unknown> => {
      status.conditions = [
        ...(status.conditions ?? []),
        { type, status: "True", reason, message, lastUpdateTime: timestamp(now), lastTransitionTime: timestamp(now) },
      ];
      return api.update({ ...request, status }, subresource);
    };
    const wish = readSigningRequest(atob(spec.request ?? ""));
    const flaw = flawOf(request, wish);
    if (!hasCondition(status, "Approved")) {
      const entitlement = spec.signerName === kubeletClient && !flaw && (await entitlementOf(manager, request, wish));
      if (!entitlement) return;
      return conclude(
        "Approved",
        "AutoApproved",
        `Auto approving ${entitlement === "selfnodeclient" ? "self " : ""}kubelet client certificate after SubjectAccessReview.`,
        "approval",
      );
    }
    if (flaw) return conclude("Failed", "SignerValidationFailure", flaw, "status");
    const validity = {
      notBefore: now - backdating,
      notAfter: now + Math.min(spec.expirationSeconds ?? year, year) * 1000,
    };
    status.certificate = btoa(certify(authority, { ...wish, usage, ...validity }, wish.publicKey));
    return api.update({ ...request, status }, "status");
  }, 1);
  informer.onChange((_, after) => after && queue.add(after.metadata.name));
}
