import type {
  APIService,
  ComponentStatus,
  Namespace,
  Node,
  PodDisruptionBudget,
  PriorityClass,
  RuntimeClass,
} from "../../core/api.generated.ts";
import { dnsLabelProblems, pathSegmentProblems, qualifiedNameProblems } from "../../core/names.ts";
import { asStruct, forbidden, invalid } from "../field-errors.ts";
import { check, validateLabelSelector } from "../metadata-validation.ts";
import { countOrPercent, each, oneOf, present, specChanged, when } from "./checks.ts";
import { ageColumn, column, joined, nameColumn, none, table, wide } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { taintEffects } from "./pod-validation.ts";

export const namespaces: Kind<Namespace> = {
  resource: "namespaces",
  nameProblems: dnsLabelProblems,
  setDefaults({ metadata, status }) {
    status.phase ||= "Active";
    if (metadata.name) metadata.labels = { ...metadata.labels, "kubernetes.io/metadata.name": metadata.name };
  },
  prepare(namespace, old) {
    namespaces.setDefaults?.(namespace);
    namespace.spec.finalizers = old
      ? old.spec.finalizers
      : [...new Set([...(namespace.spec.finalizers ?? []), "kubernetes"])];
  },
  parts: { finalize: { select: (sent, stored) => ({ ...sent, status: stored.status }) } },
  beginDeletion({ status }) {
    status.phase = "Terminating";
  },
  holdsDeletion: ({ spec }) => Boolean(spec.finalizers?.length),
  returnsDeleted: true,
  fields: { "status.phase": ({ status }) => status.phase ?? "" },
  columns: table<Namespace>(column("Status", ({ status }) => status.phase)),
};

function nodeStatus({ spec, status }: Node): string {
  const ready = status.conditions?.find(({ type }) => type === "Ready");
  return (
    (ready ? (ready.status === "True" ? "Ready" : "NotReady") : "Unknown") +
    (spec.unschedulable ? ",SchedulingDisabled" : "")
  );
}

function nodeRoles({ metadata: { labels = {} } }: Node): string {
  const roles = Object.entries(labels).map(([key, value]) =>
    key === "kubernetes.io/role" ? value : /^node-role\.kubernetes\.io\/(.+)/.exec(key)?.[1],
  );
  return joined([...new Set(roles.filter(Boolean))].sort());
}

function address({ status }: Node, wanted: string): string {
  return status.addresses?.find(({ type }) => type === wanted)?.address ?? none;
}

export const nodes: Kind<Node> = {
  resource: "nodes",
  keepsStatusOnCreate: true,
  setDefaults({ spec, status }) {
    status.allocatable ??= structuredClone(status.capacity);
    spec.podCIDR ||= spec.podCIDRs?.[0];
    if (spec.podCIDR && spec.podCIDRs?.[0] !== spec.podCIDR) spec.podCIDRs = [spec.podCIDR];
  },
  validate: ({ spec }, old) => [
    ...each("metadata.taints", spec.taints, (at, { key, effect }) => [
      ...check(`${at}.key`, key, qualifiedNameProblems),
      ...(effect ? oneOf(`${at}.effect`, effect, taintEffects) : present(`${at}.effect`, effect)),
    ]),
    ...when(old?.spec.podCIDR && old.spec.podCIDR !== spec.podCIDR, () =>
      forbidden("spec.podCIDRs", 'node updates may not change podCIDR except from "" to valid'),
    ),
  ],
  fields: { "spec.unschedulable": ({ spec }) => String(spec.unschedulable ?? false) },
  columns: [
    nameColumn,
    column("Status", nodeStatus),
    column("Roles", nodeRoles),
    ageColumn,
    column("Version", ({ status }) => status.nodeInfo.kubeletVersion),
    wide("Internal-IP", (node) => address(node, "InternalIP")),
    wide("External-IP", (node) => address(node, "ExternalIP")),
    wide("OS-Image", ({ status }) => status.nodeInfo.osImage || "<unknown>"),
    wide("Kernel-Version", ({ status }) => status.nodeInfo.kernelVersion || "<unknown>"),
    wide("Container-Runtime", ({ status }) => status.nodeInfo.containerRuntimeVersion || "<unknown>"),
  ],
};

export const priorityClasses: Kind<PriorityClass> = {
  resource: "priorityclasses.scheduling.k8s.io",
  setDefaults(priorityClass) {
    priorityClass.preemptionPolicy ??= "PreemptLowerPriority";
  },
  validate: ({ metadata: { name = "" }, value, preemptionPolicy }, old) => [
    ...when(!name.startsWith("system-") && value > 1e9, () =>
      forbidden("value", "maximum allowed value of a user defined priority is 1000000000"),
    ),
    ...oneOf("preemptionPolicy", preemptionPolicy, ["PreemptLowerPriority", "Never"]),
    ...when(old && old.value !== value, () => forbidden("value", "may not be changed in an update.")),
  ],
  raisesGeneration: () => false,
  columns: [
    ...table<PriorityClass>(
      column("Value", ({ value }) => value, "integer"),
      column("Global-Default", ({ globalDefault }) => globalDefault ?? false, "boolean"),
    ),
    column("PreemptionPolicy", ({ preemptionPolicy }) => preemptionPolicy),
  ],
};

export const disruptionBudgets: Kind<PodDisruptionBudget> = {
  resource: "poddisruptionbudgets.policy",
  validate: ({ spec }) => [
    ...when(spec.minAvailable !== undefined && spec.maxUnavailable !== undefined, () =>
      invalid(
        "spec",
        asStruct(spec, "minAvailable", "selector", "maxUnavailable", "unhealthyPodEvictionPolicy"),
        "minAvailable and maxUnavailable cannot be both set",
      ),
    ),
    ...countOrPercent("spec.minAvailable", spec.minAvailable, true),
    ...countOrPercent("spec.maxUnavailable", spec.maxUnavailable, true),
    ...validateLabelSelector("spec.selector", spec.selector),
  ],
  raisesGeneration: specChanged,
  updateNeedsVersion: true,
  columns: table<PodDisruptionBudget>(
    column("Min Available", ({ spec }) => String(spec.minAvailable ?? "N/A")),
    column("Max Unavailable", ({ spec }) => String(spec.maxUnavailable ?? "N/A")),
    column("Allowed Disruptions", ({ status }) => status.disruptionsAllowed, "integer"),
  ),
};

export const runtimeClasses: Kind<RuntimeClass> = {
  resource: "runtimeclasses.node.k8s.io",
  validate: ({ handler }) => check("handler", handler, dnsLabelProblems),
  columns: table<RuntimeClass>(column("Handler", ({ handler }) => handler)),
};

export const apiServices: Kind<APIService> = {
  resource: "apiservices.apiregistration.k8s.io",
  nameProblems: pathSegmentProblems,
  columns: table<APIService>(
    column("Service", ({ spec: { service } }) => (service ? `${service.namespace}/${service.name}` : "Local")),
    column(
      "Available",
      ({ status }) => status.conditions?.find(({ type }) => type === "Available")?.status ?? "Unknown",
    ),
  ),
};

export const componentStatuses: Kind<ComponentStatus> = {
  resource: "componentstatuses",
  deprecation: "v1 ComponentStatus is deprecated in v1.19+",
  columns: [
    nameColumn,
    column("Status", ({ conditions }) => (conditions?.[0]?.status === "True" ? "Healthy" : "Unhealthy")),
    column("Message", ({ conditions }) => conditions?.[0]?.message ?? ""),
    column("Error", ({ conditions }) => conditions?.[0]?.error ?? ""),
  ],
};
