import type { ClusterRole, PersistentVolume, Pod, PodCertificateRequest } from "../../core/api.generated.ts";
import { qualified } from "../../core/objects.ts";
import { mirrorAnnotation, referencesOf } from "../../core/pod-references.ts";
import { defaultObjects } from "../bootstrap.ts";
import type { Store } from "../store.ts";
import { type Access, allow, type Decision, isReadOnly, nodeNameOf, noOpinion } from "./access.ts";
import { ruleAllows } from "./rbac.ts";

interface Asking {
  store: Store;
  node: string;
  access: Access;
}

/** Whether a pod on the node is the object, or needs it. */
function isRelated({ store, node, access: { plural, namespace, name } }: Asking): boolean {
  if (plural === "persistentvolumes") {
    const claim = (store.table(plural).get(name) as PersistentVolume | undefined)?.spec.claimRef;
    return (
      claim !== undefined &&
      isRelated({ store, node, access: { plural: "persistentvolumeclaims", ...claim } as Access })
    );
  }
  return (store.table("pods").list(namespace) as Pod[]).some((pod) => {
    const { metadata, spec } = pod;
    if (spec.nodeName !== node || metadata.namespace !== namespace) return false;
    if (plural === "pods") return metadata.name === name;
    return metadata.annotations?.[mirrorAnnotation] === undefined && referencesOf(pod)[plural]?.includes(name);
  });
}

function ifRelated(asking: Asking): Decision {
  if (asking.access.name === "") return noOpinion("No Object name found");
  return isRelated(asking) ? allow : noOpinion(`no relationship found between node '${asking.node}' and this object`);
}

function toRead(asking: Asking): Decision {
  const { access } = asking;
  if (!isReadOnly(access)) return noOpinion("can only read resources of this type");
  if (access.subresource !== "") return noOpinion("cannot read subresource");
  return access.namespace === "" ? noOpinion("can only read namespaced object of this type") : ifRelated(asking);
}

function toGet(asking: Asking): Decision {
  if (asking.access.verb !== "get") return noOpinion("can only get individual resources of this type");
  return asking.access.subresource === "" ? ifRelated(asking) : noOpinion("cannot get subresource");
}

function is({ verb, subresource }: Access, part: string, ...verbs: string[]): boolean {
  return subresource === part && verbs.includes(verb);
}

/** An object that bears the node's name. A create has no name yet, so admission checks that one. */
function toOwn(what: string, { node, access }: Asking): Decision {
  if (!is(access, "", "get", "create", "update", "patch", "delete"))
    return noOpinion(`can only get, create, update, patch, or delete a ${what}`);
  return access.verb === "create" || access.name === node
    ? allow
    : noOpinion(`can only access ${what} with the same name as the requesting node`);
}

const byResource: Record<string, (asking: Asking) => Decision> = {
  secrets: toRead,
  configmaps: toRead,
  persistentvolumes: toGet,
  persistentvolumeclaims: (asking) =>
    is(asking.access, "status", "update", "patch") ? ifRelated(asking) : toGet(asking),
  serviceaccounts: (asking) =>
    is(asking.access, "token", "create") || is(asking.access, "", "get")
      ? ifRelated(asking)
      : noOpinion("can only create tokens for individual service accounts"),
  "leases.coordination.k8s.io": (asking) =>
    asking.access.namespace === "kube-node-lease"
      ? toOwn("node lease", asking)
      : noOpinion('can only access leases in the "kube-node-lease" system namespace'),
  "csinodes.storage.k8s.io": (asking) => toOwn("CSINode", asking),
  "clustertrustbundles.certificates.k8s.io": ({ access }) => (isReadOnly(access) ? allow : noOpinion()),
  "podcertificaterequests.certificates.k8s.io"({ store, node, access }) {
    const { namespace, name, selectedNode } = access;
    const request = store.table("podcertificaterequests.certificates.k8s.io").get(`${namespace}/${name}`);
    const isOwn = selectedNode === node || (request as PodCertificateRequest | undefined)?.spec.nodeName === node;
    const mayRead = is(access, "", "get", "list", "watch") && isOwn;
    return mayRead || is(access, "", "create") ? allow : noOpinion(`node '${node}' can only read its own requests`);
  },
  nodes({ node, access }) {
    if (is(access, "", "create", "update", "patch") || is(access, "status", "update", "patch")) return allow;
    if (!is(access, "", "get", "list", "watch")) return noOpinion();
    const what = access.name === "" ? "all nodes" : `'${access.name}'`;
    return access.name === node ? allow : noOpinion(`node '${node}' cannot read ${what}, only its own Node object`);
  },
  pods(asking) {
    const { node, access } = asking;
    if (
      is(access, "", "create", "delete") ||
      is(access, "status", "update", "patch") ||
      is(access, "eviction", "create")
    )
      return allow;
    if (!is(access, "", "get", "list", "watch")) return noOpinion();
    if (access.selectedNode === node) return allow;
    return access.name === ""
      ? noOpinion("can only list/watch pods with spec.nodeName field selector")
      : ifRelated(asking);
  },
};

/** Lets a kubelet read what its pods need, and write what kubelets write. NodeRestriction narrows the writes. */
export function decideForNode(store: Store, access: Access): Decision {
  const node = nodeNameOf(access.user);
  if (!node) return noOpinion();
  const resource = qualified(access.plural, access.group);
  if (access.isResource && Object.hasOwn(byResource, resource))
    return byResource[resource]?.({ store, node, access }) as Decision;
  const { rules } = defaultObjects()["ClusterRole /system:node"] as ClusterRole;
  return rules?.some((rule) => ruleAllows(rule, access)) ? allow : noOpinion();
}
