import { equal } from "../../../common/json.ts";
import type { Node, Pod, PodCertificateRequest, TokenRequest } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { mirrorAnnotation, referencesOf } from "../../core/pod-references.ts";
import { storedObject } from "../context.ts";
import { bareError, refused } from "../refusals.ts";
import { nodeNameOf } from "../security/access.ts";
import type { Attempt, Plugin } from "./admission.ts";

/** Why the node may not, if it may not. */
type Restriction = (attempt: Attempt, node: string) => string | false | undefined;

const kubeletLabel =
  /^((beta\.)?kubernetes\.io\/(hostname|arch|os|instance-type)|(topology|failure-domain\.beta)\.kubernetes\.io\/(zone|region)|(.*\.)?(kubelet|node)\.kubernetes\.io\/.*)$/;

function mirrorProblem(pod: Pod, node: string, nodeUid: string | undefined): string | false {
  const { metadata, spec } = pod;
  if (metadata.annotations?.[mirrorAnnotation] === undefined)
    return `pod does not have "${mirrorAnnotation}" annotation, node "${node}" can only create mirror pods`;
  if (spec.nodeName !== node) return `node "${node}" can only create pods with spec.nodeName set to itself`;
  const [owner, ...others] = metadata.ownerReferences ?? [];
  const isOwnNode = owner?.apiVersion === "v1" && owner.kind === "Node" && owner.name === node && owner.uid === nodeUid;
  if (!isOwnNode || !owner.controller || owner.blockOwnerDeletion || others.length > 0)
    return `node "${node}" can only create pods with an owner reference set to itself`;
  const [needed] = Object.entries(referencesOf(pod)).find(([, names]) => names.length > 0) ?? [];
  return needed !== undefined && `node "${node}" can not create pods that reference ${needed}`;
}

const pods: Restriction = ({ call, operation, name, object, old }, node) => {
  const { subresource } = call.request;
  if (subresource === "" && operation === "CREATE")
    return mirrorProblem(object as Pod, node, call.server.store.table("nodes").get(node)?.metadata.uid);
  const pod = (old ?? storedObject(call, name)) as Pod | undefined;
  const deed = subresource === "status" ? "update pod status for" : subresource === "eviction" ? "evict" : "delete";
  if (pod && pod.spec.nodeName !== node) return `node "${node}" can only ${deed} pods with spec.nodeName set to itself`;
  return (
    subresource === "status" &&
    !equal(object?.metadata.labels, old?.metadata.labels) &&
    `node "${node}" cannot update labels through pod status`
  );
};

const nodes: Restriction = ({ name, object, old }, node) => {
  if (name !== node) return `node "${node}" is not allowed to modify node ${quote(name)}`;
  if (old && object && !equal((object as Node).spec.taints, (old as Node).spec.taints))
    return `node "${node}" is not allowed to modify taints`;
  const labels = object?.metadata.labels ?? {};
  const earlier = old?.metadata.labels ?? {};
  const forbidden = Object.keys({ ...labels, ...earlier }).filter(
    (key) => labels[key] !== earlier[key] && /(^|\.)(kubernetes|k8s)\.io\//.test(key) && !kubeletLabel.test(key),
  );
  const deed = old ? "is not allowed to modify labels" : `node "${node}" is not allowed to set the following labels`;
  return forbidden.length > 0 && `${deed}: ${forbidden.sort().join(", ")}`;
};

const serviceaccounts: Restriction = ({ call, object }, node) => {
  const { kind, name, uid } = (object as TokenRequest | undefined)?.spec?.boundObjectRef ?? {};
  if (kind !== "Pod") return "node requested token not bound to a pod";
  if (!uid) return "node requested token with a pod binding without a uid";
  const pod = call.server.store.table("pods").get(`${call.namespace}/${name}`) as Pod | undefined;
  return pod?.spec.nodeName !== node && "node requested token bound to a pod scheduled on a different node";
};

/** A node may ask only in the true name of a pod of its own, and only of a signer that the pod names. */
const podCertificateRequests: Restriction = ({ call: { server, namespace }, object }, node) => {
  if (!object) return "a node can only create PodCertificateRequests";
  const { spec } = object as PodCertificateRequest;
  const uidOf = (table: string, key: string): unknown => server.store.table(table).get(key)?.metadata.uid;
  const pod = server.store.table("pods").get(`${namespace}/${spec.podName}`) as Pod | undefined;
  // Another uid may only mean that Kubernetes' cache is behind, so it is an error to try again after.
  const insistOnUid = (what: string, named: string, found: unknown): void => {
    if (named !== found)
      throw bareError(`the request names the ${what} UID ${quote(named)}, which is not the running one's`);
  };
  if (spec.nodeName !== node) return `the request is not that of node "${node}"`;
  insistOnUid("node", spec.nodeUID, uidOf("nodes", node));
  insistOnUid("pod", spec.podUID, pod?.metadata.uid);
  if (pod?.spec.nodeName !== node || pod.metadata.annotations?.[mirrorAnnotation])
    return `the request is not for a pod that is bound to node "${node}"`;
  const account = pod.spec.serviceAccountName;
  if (spec.serviceAccountName !== account) return "the request does not name the pod's service account";
  insistOnUid("service account", spec.serviceAccountUID, uidOf("serviceaccounts", `${namespace}/${account}`));
  const sources = (pod.spec.volumes ?? []).flatMap(({ projected }) => projected?.sources ?? []);
  return (
    !sources.some(({ podCertificate }) => podCertificate?.signerName === spec.signerName) &&
    `the pod has no volume for the signer ${quote(spec.signerName)}`
  );
};

const restrictions: Record<string, Restriction> = {
  pods,
  nodes,
  serviceaccounts,
  "podcertificaterequests.certificates.k8s.io": podCertificateRequests,
  "leases.coordination.k8s.io": ({ name }, node) =>
    name !== node && "can only access node lease with the same name as the requesting node",
  "csinodes.storage.k8s.io": ({ name }, node) =>
    name !== node && "can only access CSINode with the same name as the requesting node",
};

/** Keeps a kubelet's writes to its own Node and its own pods. */
export const nodeRestriction: Plugin = {
  name: "NodeRestriction",
  handles: ({ call }) =>
    nodeNameOf(call.request.user) !== undefined && Object.hasOwn(restrictions, call.resource.table),
  mutate(attempt) {
    const { request, resource } = attempt.call;
    const why = restrictions[resource.table]?.(attempt, nodeNameOf(request.user) ?? "");
    if (why) throw refused(resource, attempt.name, why);
  },
};
