import type { Deployment, DeploymentCondition, DeploymentStatus, ReplicaSet } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { availableIn, boundsOf, sizeOf, total } from "./sizes.ts";

type Change = Pick<DeploymentCondition, "type" | "status" | "reason" | "message">;

export function progressOf({ conditions }: DeploymentStatus): DeploymentCondition | undefined {
  return conditions?.find(({ type }) => type === "Progressing");
}

/** The same reason again changes nothing, unless it is to `refresh` the time of the last progress. */
export function withCondition(
  status: DeploymentStatus,
  change: Change,
  now: number,
  refresh = false,
): DeploymentStatus {
  const old = status.conditions?.find(({ type }) => type === change.type);
  if (old?.status === change.status && old.reason === change.reason && !refresh) return status;
  const condition = {
    ...change,
    lastUpdateTime: timestamp(now),
    lastTransitionTime: old?.status === change.status ? old.lastTransitionTime : timestamp(now),
  };
  return { ...status, conditions: [...(status.conditions ?? []).filter((each) => each !== old), condition] };
}

/** The counts, summed over the ReplicaSets, and the conditions that follow from them alone. */
export function countedStatus(
  deployment: Deployment,
  newest: ReplicaSet | undefined,
  all: ReplicaSet[],
  now: number,
): DeploymentStatus {
  const available = total(all, availableIn);
  const counted: DeploymentStatus = {
    ...deployment.status,
    observedGeneration: deployment.metadata.generation,
    replicas: total(all, ({ status }) => status.replicas),
    updatedReplicas: newest?.status.replicas ?? 0,
    readyReplicas: total(all, ({ status }) => status.readyReplicas),
    availableReplicas: available,
    unavailableReplicas: Math.max(0, total(all, sizeOf) - available),
  };
  const availability =
    available >= sizeOf(deployment) - boundsOf(deployment).unavailable
      ? { status: "True", reason: "MinimumReplicasAvailable", message: "Deployment has minimum availability." }
      : {
          status: "False",
          reason: "MinimumReplicasUnavailable",
          message: "Deployment does not have minimum availability.",
        };
  const status = withCondition(counted, { type: "Available", ...availability }, now);
  const failure = all.flatMap((set) => set.status.conditions ?? []).findLast(({ type }) => type === "ReplicaFailure");
  if (failure === undefined)
    return { ...status, conditions: status.conditions?.filter(({ type }) => type !== "ReplicaFailure") };
  return withCondition(
    status,
    { type: failure.type, status: "True", reason: failure.reason, message: failure.message },
    now,
  );
}

export function isComplete(
  deployment: Deployment,
  { replicas = 0, updatedReplicas = 0, availableReplicas = 0 }: DeploymentStatus,
): boolean {
  return [replicas, updatedReplicas, availableReplicas].every((count) => count === sizeOf(deployment));
}

function hasProgressed(before: DeploymentStatus, after: DeploymentStatus): boolean {
  const old = ({ replicas = 0, updatedReplicas = 0 }: DeploymentStatus): number => replicas - updatedReplicas;
  const counts = ["updatedReplicas", "readyReplicas", "availableReplicas"] as const;
  return old(after) < old(before) || counts.some((key) => (after[key] ?? 0) > (before[key] ?? 0));
}

/** When the rollout counts as stuck, if it is under way. */
export function deadlineOf({ spec }: Deployment, status: DeploymentStatus): number {
  const { reason = "", lastUpdateTime } = progressOf(status) ?? {};
  const isUnderWay = !/^(|NewReplicaSetAvailable|ProgressDeadlineExceeded|DeploymentPaused)$/.test(reason);
  return isUnderWay
    ? Date.parse(lastUpdateTime ?? "") + (spec.progressDeadlineSeconds ?? 600) * 1000
    : Number.POSITIVE_INFINITY;
}

/** Adds how the rollout is going. */
export function withProgress(
  deployment: Deployment,
  status: DeploymentStatus,
  newest: ReplicaSet | undefined,
  now: number,
): DeploymentStatus {
  const subject = newest ? `ReplicaSet "${newest.metadata.name}"` : `Deployment "${deployment.metadata.name}"`;
  const say = (state: string, reason: string, words: string, refresh?: boolean): DeploymentStatus =>
    withCondition(
      status,
      { type: "Progressing", status: state, reason, message: `${subject} ${words}.` },
      now,
      refresh,
    );
  // Once a rollout is complete, pods that come and go are no longer its business.
  if (status.replicas === status.updatedReplicas && progressOf(status)?.reason === "NewReplicaSetAvailable")
    return status;
  if (isComplete(deployment, status)) return say("True", "NewReplicaSetAvailable", "has successfully progressed");
  if (hasProgressed(deployment.status, status)) return say("True", "ReplicaSetUpdated", "is progressing", true);
  return now > deadlineOf(deployment, status)
    ? say("False", "ProgressDeadlineExceeded", "has timed out progressing")
    : status;
}
