import { equal } from "../../../common/json.ts";
import type {
  Namespace,
  Node,
  PersistentVolumeClaim,
  Pod,
  PriorityClass,
  RuntimeClass,
  StorageClass,
} from "../../core/api.generated.ts";
import type { KubeObject } from "../../core/objects.ts";
import { Quantity } from "../../core/quantity.ts";
import { classNameOf, defaultClassOf, protections } from "../../core/volumes.ts";
import { missing, refused } from "../refusals.ts";
import { type Attempt, creates, type Plugin } from "./admission.ts";

const immortal: readonly string[] = ["default", "kube-system", "kube-public"];

function checkNamespace({ call, operation, name }: Attempt): void {
  const { server, resource, namespace } = call;
  if (operation === "DELETE") throw refused(resource, name, "this namespace may not be deleted");
  const found = server.store.table("namespaces").get(namespace) as Namespace | undefined;
  if (found === undefined) throw missing({ group: "", plural: "namespaces" }, namespace);
  if (operation !== "CREATE" || found.status.phase !== "Terminating") return;
  const message = `namespace ${namespace} is being terminated`;
  const causes = [{ reason: "NamespaceTerminating", message, field: "metadata.namespace" }];
  const why = `unable to create new content in namespace ${namespace} because it is being terminated`;
  throw refused(resource, name, why, { causes });
}

export const namespaceLifecycle: Plugin = {
  name: "NamespaceLifecycle",
  handles: ({ call, operation, name }) =>
    operation === "DELETE" ? call.resource.table === "namespaces" && immortal.includes(name) : call.namespace !== "",
  mutate: checkNamespace,
};

export const taintNodesByCondition: Plugin = {
  name: "TaintNodesByCondition",
  handles: creates("nodes"),
  mutate({ object }) {
    const { spec } = object as Node;
    const taint = { key: "node.kubernetes.io/not-ready", effect: "NoSchedule" };
    if (spec.taints?.some(({ key, effect }) => key === taint.key && effect === taint.effect)) return;
    spec.taints = [...(spec.taints ?? []), taint];
  },
};

function writesPod({ call, operation }: Attempt): boolean {
  return operation !== "DELETE" && call.resource.table === "pods" && call.request.subresource === "";
}

export const priority: Plugin = {
  name: "Priority",
  handles: writesPod,
  mutate({ call, object, old, name }) {
    const { spec } = object as Pod;
    if (old) {
      spec.priority ??= (old as Pod).spec.priority;
      spec.preemptionPolicy ??= (old as Pod).spec.preemptionPolicy;
      return;
    }
    const classes = call.server.store.table("priorityclasses.scheduling.k8s.io").list() as PriorityClass[];
    const wanted = spec.priorityClassName;
    const found = classes.find((each) => (wanted ? each.metadata.name === wanted : each.globalDefault));
    const refuse = (why: string): Error => refused(call.resource, name, why);
    if (wanted && found === undefined) throw refuse(`no PriorityClass with name ${wanted} was found`);
    const { value = 0, preemptionPolicy = "PreemptLowerPriority" } = found ?? {};
    const computed = (what: string, given: unknown, own: unknown): Error =>
      refuse(
        `the ${what} (${given}) must not be provided in pod spec; priority admission controller computed ${own} from the given PriorityClass name`,
      );
    if ((spec.priority ?? value) !== value) throw computed("integer value of priority", spec.priority, value);
    if ((spec.preemptionPolicy ?? preemptionPolicy) !== preemptionPolicy) {
      throw computed("string value of PreemptionPolicy", spec.preemptionPolicy, preemptionPolicy);
    }
    Object.assign(spec, { priorityClassName: found?.metadata.name, priority: value, preemptionPolicy });
  },
};

export const defaultTolerationSeconds: Plugin = {
  name: "DefaultTolerationSeconds",
  handles: writesPod,
  mutate({ object }) {
    const { spec } = object as Pod;
    for (const key of ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"]) {
      const covered = spec.tolerations?.some(
        (each) => (each.key ?? key) === key && (each.effect ?? "NoExecute") === "NoExecute",
      );
      if (covered) continue;
      const toleration = { key, operator: "Exists", effect: "NoExecute", tolerationSeconds: 300 };
      spec.tolerations = [...(spec.tolerations ?? []), toleration];
    }
  },
};

function defaultClass({ call }: Attempt, table: string, domain: string): string | undefined {
  return defaultClassOf(call.server.store.table(table).list(), domain);
}

export const defaultStorageClass: Plugin = {
  name: "DefaultStorageClass",
  handles: creates("persistentvolumeclaims"),
  mutate(attempt) {
    const claim = attempt.object as PersistentVolumeClaim;
    if (classNameOf(claim) !== undefined) return;
    claim.spec.storageClassName = defaultClass(attempt, "storageclasses.storage.k8s.io", "storageclass.kubernetes.io");
  },
};

export const defaultIngressClass: Plugin = {
  name: "DefaultIngressClass",
  handles: creates("ingresses.networking.k8s.io"),
  mutate(attempt) {
    const { metadata, spec } = attempt.object as KubeObject & { spec: { ingressClassName?: string } };
    if (metadata.annotations?.["kubernetes.io/ingress.class"] !== undefined) return;
    spec.ingressClassName ??= defaultClass(attempt, "ingressclasses.networking.k8s.io", "ingressclass.kubernetes.io");
  },
};

const storageProtections: Record<string, string> = {
  persistentvolumeclaims: protections.claim,
  persistentvolumes: protections.volume,
  "volumeattributesclasses.storage.k8s.io": protections.attributesClass,
};

export const storageObjectInUseProtection: Plugin = {
  name: "StorageObjectInUseProtection",
  handles: (attempt) => Object.keys(storageProtections).some((table) => creates(table)(attempt)),
  mutate({ call, object }) {
    const { metadata } = object as KubeObject;
    metadata.finalizers = [
      ...new Set([...(metadata.finalizers ?? []), storageProtections[call.resource.table] as string]),
    ];
  },
};

/** The RuntimeClass that a pod names. */
function runtimeOf({ call, object, name }: Attempt): RuntimeClass | undefined {
  const wanted = (object as Pod).spec.runtimeClassName;
  const found = call.server.store.table("runtimeclasses.node.k8s.io").get(wanted ?? "");
  if (wanted !== undefined && found === undefined)
    throw refused(call.resource, name, `pod rejected: RuntimeClass "${wanted}" not found`);
  return found as RuntimeClass | undefined;
}

export const runtimeClass: Plugin = {
  name: "RuntimeClass",
  handles: creates("pods"),
  mutate(attempt) {
    const found = runtimeOf(attempt);
    if (found === undefined) return;
    const { spec } = attempt.object as Pod;
    const refuse = (why: string): Error => refused(attempt.call.resource, attempt.name, why);
    const { nodeSelector = {}, tolerations = [] } = found.scheduling ?? {};
    const overhead = found.overhead?.podFixed;
    if (overhead && spec.overhead && !equal(spec.overhead, overhead))
      throw refuse("pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead");
    spec.overhead ??= overhead;
    for (const [key, value] of Object.entries(nodeSelector)) {
      const own = spec.nodeSelector?.[key] ?? value;
      if (own !== value)
        throw refuse(
          `conflict: runtimeClass.scheduling.nodeSelector[${key}] = ${value}; pod.spec.nodeSelector[${key}] = ${own}`,
        );
      spec.nodeSelector = { ...spec.nodeSelector, [key]: value };
    }
    const added = tolerations.filter((toleration) => !spec.tolerations?.some((own) => equal(own, toleration)));
    if (added.length > 0) spec.tolerations = [...(spec.tolerations ?? []), ...added];
  },
  validate(attempt) {
    if ((attempt.object as Pod).spec.overhead && !runtimeOf(attempt)?.overhead)
      throw refused(
        attempt.call.resource,
        attempt.name,
        "pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead",
      );
  },
};

/** Only a bound claim of a class that allows it may grow. */
export const persistentVolumeClaimResize: Plugin = {
  name: "PersistentVolumeClaimResize",
  handles: ({ call, operation }) =>
    operation === "UPDATE" && call.resource.table === "persistentvolumeclaims" && call.request.subresource === "",
  validate({ call, object, old, name }) {
    const sizeOf = (claim: unknown): Quantity =>
      Quantity.parse((claim as PersistentVolumeClaim).spec.resources.requests?.storage ?? "0");
    if (sizeOf(object).compare(sizeOf(old)) <= 0) return;
    const { storageClassName = "" } = (old as PersistentVolumeClaim).spec;
    const found = call.server.store.table("storageclasses.storage.k8s.io").get(storageClassName) as
      | StorageClass
      | undefined;
    const why =
      "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize";
    if (!found?.allowVolumeExpansion) throw refused(call.resource, name, why);
  },
};
