import type { HorizontalPodAutoscalerSpec, HPAScalingRules } from "../../core/api.generated.ts";
import { sum } from "./metrics.ts";

const defaultDownWindow = 300;
/** The longest stabilisation window that the API accepts. No policy looks further back. */
const longestMemory = 3_600_000;

interface Dated {
  at: number;
  amount: number;
}

export type Limit = "TooManyReplicas" | "TooFewReplicas" | "ScaleUpLimit" | "ScaleDownLimit";

function within(entries: Dated[], seconds: number, now: number): number[] {
  return entries.filter(({ at }) => at > now - seconds * 1000).map(({ amount }) => amount);
}

function remember(entries: Dated[], amount: number, at: number): Dated[] {
  return [...entries.filter((entry) => entry.at > at - longestMemory), { at, amount }];
}

/** What one autoscaler has recommended and done lately, which slows what it does next. */
export class Pace {
  #recommendations: Dated[];
  #changes: Dated[] = [];

  constructor(replicas: number, now: number) {
    this.#recommendations = [{ at: now, amount: replicas }];
  }

  noteChange(difference: number, now: number): void {
    this.#changes = remember(this.#changes, difference, now);
  }

  /** Goes up no further than the lowest recent recommendation, and down no further than the highest. */
  stabilize({ behavior }: HorizontalPodAutoscalerSpec, current: number, wanted: number, now: number): number {
    const recent = (seconds: number): number[] => within(this.#recommendations, seconds, now);
    const lowest = Math.min(wanted, ...recent(behavior?.scaleUp?.stabilizationWindowSeconds ?? 0));
    const highest = Math.max(wanted, ...recent(behavior?.scaleDown?.stabilizationWindowSeconds ?? defaultDownWindow));
    this.#recommendations = remember(this.#recommendations, wanted, now);
    return behavior ? Math.min(Math.max(current, lowest), highest) : highest;
  }

  limit(spec: HorizontalPodAutoscalerSpec, current: number, wanted: number, now: number): [number, Limit?] {
    const { behavior, minReplicas = 1, maxReplicas } = spec;
    const most = behavior?.scaleUp ? this.#furthest(behavior.scaleUp, 1, current, now) : Math.max(2 * current, 4);
    const least = behavior?.scaleDown ? this.#furthest(behavior.scaleDown, -1, current, now) : 0;
    if (wanted > Math.min(most, maxReplicas))
      return maxReplicas > most ? [most, "ScaleUpLimit"] : [maxReplicas, "TooManyReplicas"];
    if (wanted < Math.max(least, minReplicas))
      return minReplicas < least ? [least, "ScaleDownLimit"] : [minReplicas, "TooFewReplicas"];
    return [wanted];
  }

  /** How far the policies let the count go in one direction. Each counts from what there was when its period began. */
  #furthest({ policies = [], selectPolicy }: HPAScalingRules, direction: 1 | -1, current: number, now: number): number {
    if (selectPolicy === "Disabled") return current;
    const distances = policies.map(({ type, value, periodSeconds }) => {
      const start = current - sum(within(this.#changes, periodSeconds, now));
      const round = direction > 0 ? Math.ceil : Math.trunc;
      const end = type === "Pods" ? start + direction * value : round(start * (1 + (direction * value) / 100));
      return direction * (end - current);
    });
    return current + direction * Math.max(0, (selectPolicy === "Min" ? Math.min : Math.max)(...distances));
  }
}
