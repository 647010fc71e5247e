import type { PodDisruptionBudgetStatus, PodStatus } from "./api.generated.ts";
import { timestamp } from "./clock.ts";
import { setCondition } from "./conditions.ts";

/** A budget's status with a new count of allowed disruptions, and the condition that goes with it. */
export function withAllowance(
  before: PodDisruptionBudgetStatus,
  disruptionsAllowed: number,
  now: number,
  failure?: string,
): PodDisruptionBudgetStatus {
  const status = { ...before, disruptionsAllowed };
  const condition = {
    type: "DisruptionAllowed",
    status: disruptionsAllowed > 0 ? "True" : "False",
    reason: failure ? "SyncFailed" : disruptionsAllowed > 0 ? "SufficientPods" : "InsufficientPods",
    message: failure ?? "",
    observedGeneration: status.observedGeneration,
  };
  setCondition(status, condition, timestamp(now));
  return status;
}

/** A pod's status that says why the pod is about to be deleted. */
export function asDisruptionTarget(before: PodStatus, reason: string, message: string, now: number): PodStatus {
  const status = { ...before };
  const condition = { type: "DisruptionTarget", status: "True", reason, message, lastProbeTime: null };
  setCondition(status, condition, timestamp(now));
  return status;
}
