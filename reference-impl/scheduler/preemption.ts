import { compareText } from "../../common/json.ts";
import type { PodDisruptionBudget } from "../core/api.generated.ts";
import { byRank } from "../core/ranking.ts";
import { matchesSelector } from "../core/selectors.ts";
import { type Attempt, summaryOf } from "./attempt.ts";
import type { NodeInfo, PodInfo } from "./cache.ts";

export interface Eviction {
  node: string;
  victims: PodInfo[];
  /** How many of them a disruption budget would have protected. */
  violations: number;
}

function startOf({ pod }: PodInfo): string {
  return pod.status.startTime ?? "9999";
}

function protectedOf(pods: PodInfo[], budgets: PodDisruptionBudget[]): PodInfo[] {
  const left = new Map(budgets.map((budget) => [budget, budget.status.disruptionsAllowed]));
  return pods.filter(({ pod: { metadata } }) => {
    const covering = budgets.filter(
      (budget) =>
        budget.metadata.namespace === metadata.namespace && matchesSelector(budget.spec.selector, metadata.labels),
    );
    for (const budget of covering) left.set(budget, (left.get(budget) ?? 0) - 1);
    return covering.some((budget) => (left.get(budget) ?? 0) < 0);
  });
}

/** Takes every lesser pod off the node, and puts back as many as still leave room, the most important first. */
function evictionOn(attempt: Attempt, info: NodeInfo, budgets: PodDisruptionBudget[]): Eviction | string[] {
  const { cache } = attempt.view;
  const node = info.node.metadata.name;
  if (!attempt.rejections.get(node)?.isResolvable) return ["Preemption is not helpful for scheduling"];
  const lesser = [...info.pods]
    .filter(({ priority }) => priority < attempt.pod.priority)
    .sort((a, b) => b.priority - a.priority || compareText(startOf(a), startOf(b)));
  if (lesser.length === 0) return ["No preemption victims found for incoming pod"];
  for (const { uid } of lesser) cache.release(uid);
  const rejection = attempt.verdictOn(info);
  const guarded = protectedOf(lesser, budgets);
  const victims = [...new Set([...guarded, ...lesser])].filter((pod) => {
    cache.book(pod, node);
    const isInTheWay = rejection !== undefined || attempt.verdictOn(info) !== undefined;
    if (isInTheWay) cache.release(pod.uid);
    return isInTheWay;
  });
  for (const pod of victims) cache.book(pod, node);
  if (rejection || victims.length === 0) return rejection?.reasons ?? ["No preemption victims found for incoming pod"];
  return { node, victims, violations: victims.filter((pod) => guarded.includes(pod)).length };
}

function harmOf({ victims, violations }: Eviction): number[] {
  // Each victim weighs more than any difference in priority, so that fewer are preferred.
  return [
    violations,
    Math.max(...victims.map(({ priority }) => priority)),
    victims.reduce((sum, { priority }) => sum + priority + 2 ** 31, 0),
  ];
}

/** The least harmful way to make room for a pod that fits nowhere, or why there is none. */
export function preempt(attempt: Attempt, budgets: PodDisruptionBudget[]): Eviction | string {
  const { pod, priority } = attempt.pod;
  const { cache } = attempt.view;
  if (pod.spec.preemptionPolicy === "Never") return "not eligible due to preemptionPolicy=Never.";
  const isLeaving = (other: PodInfo): boolean =>
    other.priority < priority &&
    Boolean(
      other.pod.metadata.deletionTimestamp &&
        other.pod.status.conditions?.some(({ reason }) => reason === "PreemptionByScheduler"),
    );
  const promised = pod.status.nominatedNodeName ?? "";
  if (attempt.rejections.get(promised)?.isResolvable && [...(cache.node(promised)?.pods ?? [])].some(isLeaving))
    return "not eligible due to a terminating pod on the nominated node.";
  const outcomes = cache.nodes.map((info) => evictionOn(attempt, info, budgets));
  const [best] = outcomes.filter((outcome): outcome is Eviction => !Array.isArray(outcome)).sort(byRank(harmOf));
  return best ?? summaryOf(outcomes.length, (outcomes as string[][]).flat());
}
