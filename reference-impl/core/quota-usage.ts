import type {
  PersistentVolumeClaim,
  Pod,
  ResourceQuota,
  ScopedResourceSelectorRequirement,
  Service,
} from "./api.generated.ts";
import type { KubeObject } from "./objects.ts";
import { type Amounts, podAmounts, qosClassOf } from "./pod-resources.ts";
import { Quantity } from "./quantity.ts";
import { matchesSelector } from "./selectors.ts";

const one: Quantity = Quantity.of(1);
const countedByName: readonly string[] = [
  "configmaps",
  "secrets",
  "resourcequotas",
  "replicationcontrollers",
  "services",
  "persistentvolumeclaims",
];

/** The resource whose objects use up a name of `spec.hard`. */
export function consumerOf(name: string): string {
  if (name.startsWith("count/")) return name.slice("count/".length);
  if (/(^|\/)(requests\.storage|persistentvolumeclaims)$/.test(name)) return "persistentvolumeclaims";
  return countedByName.find((resource) => name.split(".")[0] === resource) ?? "pods";
}

function podUsage({ spec, status }: Pod): Amounts {
  if (status.phase === "Succeeded" || status.phase === "Failed") return {};
  const usage: Amounts = { pods: one };
  for (const [name, amount] of Object.entries(podAmounts(spec, "requests")))
    Object.assign(usage, { [name]: amount, [`requests.${name}`]: amount });
  for (const [name, amount] of Object.entries(podAmounts(spec, "limits"))) usage[`limits.${name}`] = amount;
  return usage;
}

function serviceUsage({ spec: { type, ports = [], allocateLoadBalancerNodePorts } }: Service): Amounts {
  const hasNodePorts = type === "NodePort" || (type === "LoadBalancer" && allocateLoadBalancerNodePorts !== false);
  return {
    "services.loadbalancers": Quantity.of(Number(type === "LoadBalancer")),
    "services.nodeports": Quantity.of(hasNodePorts ? ports.length : 0),
  };
}

function claimUsage({ spec }: PersistentVolumeClaim): Amounts {
  const size = Quantity.parse(spec.resources.requests?.storage ?? "0");
  const prefix = `${spec.storageClassName}.storageclass.storage.k8s.io`;
  return { "requests.storage": size, [`${prefix}/requests.storage`]: size, [`${prefix}/persistentvolumeclaims`]: one };
}

const usages: Record<string, (object: never) => Amounts> = {
  pods: podUsage,
  services: serviceUsage,
  persistentvolumeclaims: claimUsage,
};

function isInScope({ scopeName, operator, values }: ScopedResourceSelectorRequirement, { spec }: Pod): boolean {
  if (scopeName.endsWith("Terminating"))
    return (spec.activeDeadlineSeconds !== undefined) === (scopeName === "Terminating");
  if (scopeName.endsWith("BestEffort")) return (qosClassOf(spec) === "BestEffort") === (scopeName === "BestEffort");
  const labels = scopeName === "PriorityClass" && spec.priorityClassName ? { key: spec.priorityClassName } : undefined;
  return matchesSelector({ matchExpressions: [{ key: "key", operator, values }] }, labels);
}

export function coversObject({ spec }: ResourceQuota, resource: string, object: KubeObject): boolean {
  const scopes = [
    ...(spec.scopes ?? []).map((scopeName) => ({ scopeName, operator: "Exists" })),
    ...(spec.scopeSelector?.matchExpressions ?? []),
  ];
  return scopes.every((scope) => resource === "pods" && isInScope(scope, object as Pod));
}

/** What an object takes of a quota, by the names of its `spec.hard`. */
export function usageOf(quota: ResourceQuota, resource: string, object: KubeObject | undefined): Amounts {
  if (object === undefined || !coversObject(quota, resource, object)) return {};
  const all = {
    [`count/${resource}`]: one,
    ...(countedByName.includes(resource) && { [resource]: one }),
    ...usages[resource]?.(object as never),
  };
  return Object.fromEntries(Object.entries(all).filter(([name]) => Object.hasOwn(quota.spec.hard ?? {}, name)));
}
