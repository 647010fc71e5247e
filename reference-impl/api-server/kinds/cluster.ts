import type {
  APIService,
  ComponentStatus,
  Namespace,
  Node,
  PodDisruptionBudget,
  PriorityClass,
  RuntimeClass,
} from "../../core/api.generated.ts";
import { dnsLabelProblems, pathSegmentProblems } from "../../core/names.ts";
import { defaultObjects } from "../bootstrap.ts";
import { forbidden, invalid } from "../field-errors.ts";
import { apiService, apiServiceStatus } from "../validation/api-services.ts";
import { budgetSpec, budgetStatus } from "../validation/disruption-budgets.ts";
import { qualifiedName } from "../validation/formats.ts";
import { knownFinalizer } from "../validation/metadata.ts";
import {
  anyNode,
  nodeChanges,
  nodeWarnings,
  podRanges,
  runtimeClass,
  runtimeClassWarnings,
} from "../validation/nodes.ts";
import { preemptionPolicy } from "../validation/pods/spec.ts";
import { all, each, eachUnindexed, fixed, immutable } from "../validation/rules.ts";
import { dropGated, specChanged, statusAlone } from "./changes.ts";
import { ageColumn, column, joined, nameColumn, none, table, wide } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { roundAmounts } from "./volume-defaults.ts";

const finalizer = all(qualifiedName, knownFinalizer);

export const namespaces: Kind<Namespace> = {
  resource: "namespaces",
  nameProblems: dnsLabelProblems,
  setDefaults({ metadata, status }) {
    status.phase ||= "Active";
    if (metadata.name) metadata.labels = { ...metadata.labels, "kubernetes.io/metadata.name": metadata.name };
  },
  prepare(namespace, old) {
    namespaces.setDefaults?.(namespace);
    const { finalizers = [] } = namespace.spec;
    namespace.spec.finalizers = old
      ? old.spec.finalizers
      : finalizers.includes("kubernetes")
        ? finalizers
        : [...finalizers, "kubernetes"];
  },
  validate: ({ spec }) => eachUnindexed(finalizer)("spec.finalizers", spec.finalizers),
  parts: {
    finalize: {
      select: (sent, stored) => ({ ...sent, status: stored.status }),
      validate: ({ spec }) => each(finalizer)("spec.finalizers", spec.finalizers),
    },
    status: {
      validate({ metadata, status }) {
        const phase = metadata.deletionTimestamp ? "Terminating" : "Active";
        const why = `may only be '${phase}' if \`deletionTimestamp\` is ${metadata.deletionTimestamp ? "not " : ""}empty`;
        return status.phase !== phase && invalid("status.Phase", status.phase, why);
      },
    },
  },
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
    roundAmounts(status.capacity, status.allocatable);
    status.allocatable ??= structuredClone(status.capacity);
    spec.podCIDR ||= spec.podCIDRs?.[0];
    if (spec.podCIDR && spec.podCIDRs?.[0] !== spec.podCIDR) spec.podCIDRs = [spec.podCIDR];
  },
  prepare({ spec, status }) {
    dropGated(spec, "configSource");
    dropGated(status, "config");
  },
  validate: (node, old) => [anyNode(node), podRanges(node), old && nodeChanges(node, old)],
  warnings: nodeWarnings,
  parts: {
    status: {
      prepare: ({ status }, old) => !old?.status.config && dropGated(status, "config"),
      validate: (node, old = node) => nodeChanges(node, old),
    },
  },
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
  validate: ({ metadata: { name = "" }, value, preemptionPolicy: policy }, old) => [
    old
      ? [
          old.value !== value && forbidden("value", "may not be changed in an update."),
          immutable("preemptionPolicy", policy, old.preemptionPolicy),
        ]
      : [
          name.startsWith("system-")
            ? !defaultObjects()[`PriorityClass /${name}`] &&
              forbidden(
                "metadata.name",
                `priority class names with 'system-' prefix are reserved for system use only. error: ${name} is not a known system priority class`,
              )
            : value > 1e9 && forbidden("value", "maximum allowed value of a user defined priority is 1000000000"),
          preemptionPolicy("preemptionPolicy", policy),
        ],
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
  nameProblems: pathSegmentProblems,
  validate: ({ spec }) => budgetSpec("spec", spec),
  parts: { status: { validate: ({ status }) => budgetStatus("status", status) } },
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
  createsOnUpdate: true,
  updateNeedsVersion: true,
  validate: (object, old) => [runtimeClass("", object), fixed("", object, old, "handler")],
  warnings: runtimeClassWarnings,
  columns: table<RuntimeClass>(column("Handler", ({ handler }) => handler)),
};

export const apiServices: Kind<APIService> = {
  resource: "apiservices.apiregistration.k8s.io",
  nameProblems: pathSegmentProblems,
  setDefaults({ spec }) {
    if (spec.service) spec.service.port ??= 443;
  },
  validate: apiService,
  parts: {
    status: { hasTable: false, select: statusAlone, validate: ({ status }) => apiServiceStatus("status", status) },
  },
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
