import type { Pod, TopologySpreadConstraint } from "../../core/api.generated.ts";
import { isAffine } from "../../core/placement.ts";
import { matchesRequirements, type Requirement, requirementsOf } from "../../core/selectors.ts";
import type { NodeInfo } from "../cache.ts";
import { final, type Plugin, resolvable, type View } from "../plugin.ts";
import { toleratesNode } from "./nodes.ts";

interface Constraint extends TopologySpreadConstraint {
  selects(other: Pod): boolean;
}

const violation = "node(s) didn't match pod topology spread constraints";

function constraintsOf({ metadata: { labels = {} }, spec }: Pod, action: string): Constraint[] {
  return (spec.topologySpreadConstraints ?? [])
    .filter(({ whenUnsatisfiable }) => whenUnsatisfiable === action)
    .map((constraint) => {
      const own = (constraint.matchLabelKeys ?? [])
        .filter((key) => key in labels)
        .map((key): Requirement => ({ key, operator: "=", values: [labels[key] ?? ""] }));
      const requirements = [...requirementsOf(constraint.labelSelector ?? {}), ...own];
      return {
        ...constraint,
        selects: (other) => requirements.length > 0 && matchesRequirements(requirements, other.metadata.labels),
      };
    });
}

/** A pod with no constraints of its own is still kept apart from its siblings. */
function usualConstraints({ metadata, spec }: Pod): Constraint[] {
  const owner = metadata.ownerReferences?.find(
    ({ controller, kind }) => controller && /^(ReplicaSet|StatefulSet|ReplicationController)$/.test(kind),
  );
  if (owner === undefined || spec.topologySpreadConstraints) return [];
  const selects = (other: Pod): boolean => other.metadata.ownerReferences?.[0]?.uid === owner.uid;
  return Object.entries({ "kubernetes.io/hostname": 3, "topology.kubernetes.io/zone": 5 }).map(
    ([topologyKey, maxSkew]) => ({ topologyKey, maxSkew, selects, whenUnsatisfiable: "ScheduleAnyway" }),
  );
}

function domainOf({ node }: NodeInfo, { topologyKey }: Constraint): string | undefined {
  return node.metadata.labels?.[topologyKey];
}

/** The number of selected pods in each domain. Only nodes that have every one of the keys count. */
function census(
  pod: Pod,
  constraint: Constraint,
  keyed: Constraint[],
  { cache }: View,
): Map<string | undefined, number> {
  const counts = new Map<string | undefined, number>();
  for (const info of cache.nodes) {
    if (keyed.some((each) => domainOf(info, each) === undefined)) continue;
    if (constraint.nodeAffinityPolicy !== "Ignore" && !isAffine(pod.spec, info.node)) continue;
    if (constraint.nodeTaintsPolicy === "Honor" && !toleratesNode(pod.spec, info.node)) continue;
    let count = counts.get(domainOf(info, constraint)) ?? 0;
    for (const { pod: other } of info.pods)
      if (
        other.metadata.namespace === pod.metadata.namespace &&
        !other.metadata.deletionTimestamp &&
        constraint.selects(other)
      )
        count++;
    counts.set(domainOf(info, constraint), count);
  }
  return counts;
}

export const topologySpread: Plugin = {
  name: "PodTopologySpread",
  preFilter({ pod }, view) {
    const constraints = constraintsOf(pod, "DoNotSchedule");
    if (constraints.length === 0) return undefined;
    const checks = constraints.map((constraint) => {
      const counts = census(pod, constraint, constraints, view);
      const fewest = counts.size < (constraint.minDomains ?? 1) ? 0 : Math.min(...counts.values());
      return { constraint, counts, most: fewest + constraint.maxSkew - Number(constraint.selects(pod)) };
    });
    return (info) => {
      for (const { constraint, counts, most } of checks) {
        if (domainOf(info, constraint) === undefined) return final(`${violation} (missing required label)`);
        if ((counts.get(domainOf(info, constraint)) ?? 0) > most) return resolvable(violation);
      }
      return undefined;
    };
  },
  helps({ pod }, { label, node, pod: other }) {
    if (other) return other.metadata.namespace === pod.metadata.namespace && !label.endsWith("ScaleDown");
    return constraintsOf(pod, "DoNotSchedule").some(
      ({ topologyKey }) =>
        label === "NodeUpdateNodeTaint" ||
        node?.before?.metadata.labels?.[topologyKey] !== node?.after?.metadata.labels?.[topologyKey],
    );
  },
  weight: 2,
  score({ pod }, nodes, view) {
    const own = constraintsOf(pod, "ScheduleAnyway");
    const constraints = [...own, ...usualConstraints(pod)];
    if (constraints.length === 0) return undefined;
    const eligible = nodes.filter((info) => own.every((each) => domainOf(info, each) !== undefined));
    const crowding = new Map(eligible.map((info) => [info, 0]));
    for (const constraint of constraints) {
      const counts = census(pod, constraint, own, view);
      const weight = Math.log(new Set(eligible.map((info) => domainOf(info, constraint))).size + 2);
      for (const [info, sum] of crowding) {
        const domain = domainOf(info, constraint);
        if (domain !== undefined) crowding.set(info, sum + (counts.get(domain) ?? 0) * weight + constraint.maxSkew - 1);
      }
    }
    const least = Math.round(Math.min(...crowding.values()));
    const most = Math.round(Math.max(...crowding.values()));
    return nodes.map((info) => {
      const sum = crowding.get(info);
      return sum === undefined ? 0 : most === 0 ? 100 : Math.floor((100 * (most + least - Math.round(sum))) / most);
    });
  },
};
