import { valueAt } from "../../../common/json.ts";
import type { Figures } from "../../core/pod-resources.ts";
import { allocatableOf, type PodInfo } from "../cache.ts";
import type { Plugin, Rejection } from "../plugin.ts";

function wantsOf({ requests }: PodInfo): [string, number][] {
  return Object.entries(requests).filter(([, amount]) => amount > 0);
}

/** The share of a resource that would be taken with the pod, or NaN where the node has none. */
function shareOf(name: string, own: Figures, others: Figures, allocatable: Figures): number {
  return allocatable[name] ? Math.min(1, ((own[name] ?? 0) + (others[name] ?? 0)) / allocatable[name]) : Number.NaN;
}

export const resourcesFit: Plugin = {
  name: "NodeResourcesFit",
  preFilter(pod) {
    const wants = wantsOf(pod);
    return ({ allocatable, requested, pods }) => {
      let rejection: Rejection | undefined;
      if (pods.size >= (allocatable.pods ?? 0)) rejection = { reasons: ["Too many pods"], isResolvable: true };
      for (const [name, amount] of wants) {
        if (amount <= (allocatable[name] ?? 0) - (requested[name] ?? 0)) continue;
        rejection ??= { reasons: [], isResolvable: true };
        rejection.reasons.push(`Insufficient ${name}`);
        rejection.isResolvable &&= amount <= (allocatable[name] ?? 0);
      }
      return rejection;
    };
  },
  helps(pod, { label, node }) {
    if (!node?.after) return /PodDelete|ScaleDown/.test(label);
    const wants = [...wantsOf(pod), ["pods", 1] as const];
    const now = allocatableOf(node.after);
    const old = node.before ? allocatableOf(node.before) : {};
    return (
      wants.every(([name, amount]) => amount <= (now[name] ?? 0)) &&
      wants.some(([name]) => (now[name] ?? 0) > (old[name] ?? 0))
    );
  },
  weight: 1,
  score({ nominalRequests }, nodes, _, args) {
    const packs = valueAt(args, ["scoringStrategy", "type"]) === "MostAllocated";
    const resources = (valueAt(args, ["scoringStrategy", "resources"]) ?? [{ name: "cpu" }, { name: "memory" }]) as {
      name: string;
      weight?: number;
    }[];
    return nodes.map(({ nominallyRequested, allocatable }) => {
      let total = 0;
      let weights = 0;
      for (const { name, weight = 1 } of resources) {
        const share = shareOf(name, nominalRequests, nominallyRequested, allocatable);
        if (Number.isNaN(share)) continue;
        total += weight * Math.floor(100 * (packs ? share : 1 - share) + 1e-9);
        weights += weight;
      }
      return Math.floor(total / (weights || 1));
    });
  },
};

export const balancedAllocation: Plugin = {
  name: "NodeResourcesBalancedAllocation",
  weight: 1,
  score({ requests }, nodes) {
    if (!requests.cpu && !requests.memory) return undefined;
    return nodes.map(({ requested, allocatable }) => {
      const gap =
        shareOf("cpu", requests, requested, allocatable) - shareOf("memory", requests, requested, allocatable);
      return Math.floor(100 * (1 - Math.abs(gap || 0) / 2));
    });
  },
};
