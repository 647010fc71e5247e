import { equal } from "../../common/json.ts";
import type { Node, Pod } from "../core/api.generated.ts";
import { figuresOf, heldAmounts } from "../core/pod-resources.ts";

/** A change that may let a waiting pod in. The label is the one in the scheduler's metrics. */
export interface ClusterEvent {
  label: string;
  node?: { before?: Node; after?: Node };
  /** A pod that has a node, or the waiting pod itself. */
  pod?: Pod;
}

function changed<T>(before: T, after: T, aspects: Record<string, (object: T) => unknown>): string[] {
  return Object.keys(aspects).filter((name) => !equal(aspects[name]?.(before), aspects[name]?.(after)));
}

export function nodeEvents(before: Node | undefined, after: Node | undefined): ClusterEvent[] {
  const labels =
    before && after
      ? changed(before, after, {
          UpdateNodeTaint: ({ spec }) => [spec.unschedulable, spec.taints],
          UpdateNodeAllocatable: ({ status }) => status.allocatable,
          UpdateNodeLabel: ({ metadata }) => metadata.labels,
        })
      : [after ? "Add" : "Delete"];
  return labels.map((label) => ({ label: `Node${label}`, node: { before, after } }));
}

function hasShrunk(before: Pod, after: Pod): boolean {
  const [old, now] = [before, after].map((pod) => figuresOf(heldAmounts(pod)));
  return Object.entries(old ?? {}).some(([name, amount]) => amount > (now?.[name] ?? 0));
}

export function podEvents(before: Pod | undefined, after: Pod | undefined): ClusterEvent[] {
  const pod = (after ?? before) as Pod;
  const labels =
    before && after
      ? [
          ...changed(before, after, {
            UpdatePodLabel: ({ metadata }) => metadata.labels,
            UpdatePodSchedulingGatesEliminated: ({ spec }) => spec.schedulingGates === undefined,
            UpdatePodToleration: ({ spec }) => spec.tolerations?.length,
          }),
          ...(hasShrunk(before, after) ? ["UpdatePodScaleDown"] : []),
        ]
      : [after ? "Add" : "Delete"];
  return labels.map((label) => ({ label: `${pod.spec.nodeName ? "Assigned" : "Unschedulable"}Pod${label}`, pod }));
}
