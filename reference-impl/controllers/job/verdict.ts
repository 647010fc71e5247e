import type { Job, JobCondition, JobStatus, Pod } from "../../core/api.generated.ts";
import { countOf, intersection, intervalsIn } from "../../core/intervals.ts";
import { hasEnded, isActive } from "../pod-control.ts";
import { hasFailed, ruleFor } from "./failures.ts";
import type { Indexes } from "./indexes.ts";
import { isTracked, totalOf } from "./tracking.ts";

/** The condition that seals a Job's fate, while its last pods may still be ending. */
export interface Verdict {
  type: string;
  reason?: string;
  message?: string;
}

/** The condition that follows each verdict. */
export const finalTypes: Record<string, string> = { FailureTarget: "Failed", SuccessCriteriaMet: "Complete" };

function conditionAmong({ conditions }: JobStatus, types: string[]): JobCondition | undefined {
  return conditions?.find(({ type, status }) => types.includes(type) && status === "True");
}

export function finalConditionOf({ status }: Job): JobCondition | undefined {
  return conditionAmong(status, Object.values(finalTypes));
}

export function deadlineOf({ spec, status }: Job): number {
  if (spec.suspend || spec.activeDeadlineSeconds === undefined) return Number.POSITIVE_INFINITY;
  return Date.parse(status.startTime ?? "") + spec.activeDeadlineSeconds * 1000;
}

function failure(reason: string, message: string): Verdict {
  return { type: "FailureTarget", reason, message };
}

function success(reason: string, message: string): Verdict {
  return { type: "SuccessCriteriaMet", reason, message };
}

/** Restarts within pods have an account of their own, which is full at the limit and not beyond it. */
function hasRestartedTooOften({ spec }: Job, pods: Pod[]): boolean {
  if (spec.template.spec.restartPolicy !== "OnFailure") return false;
  const restarts = pods
    .filter((pod) => !hasEnded(pod))
    .flatMap(({ status }) => [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])])
    .reduce((sum, { restartCount }) => sum + restartCount, 0);
  return restarts >= Math.max(1, spec.backoffLimit ?? 6);
}

function byIndexes({ spec }: Job, { completed, failed }: Indexes): Verdict | undefined {
  const { completions = 0, maxFailedIndexes = Number.POSITIVE_INFINITY, successPolicy } = spec;
  if (countOf(failed) > maxFailedIndexes)
    return failure("MaxFailedIndexesExceeded", "Job has exceeded the specified maximal number of failed indexes");
  if (failed.length > 0 && countOf(failed) + countOf(completed) >= completions)
    return failure("FailedIndexes", "Job has failed indexes");
  const met = (successPolicy?.rules ?? []).findIndex(({ succeededIndexes, succeededCount }) => {
    const wanted = intersection(intervalsIn(succeededIndexes ?? `0-${completions}`), [[0, completions - 1]]);
    return completed.length > 0 && countOf(intersection(completed, wanted)) >= (succeededCount ?? countOf(wanted));
  });
  return met < 0 ? undefined : success("SuccessPolicy", `Matched rules at index ${met}`);
}

/** The Job comes with its newest counts. A failure goes before a success, and a verdict that was given stands. */
export function verdictOf(job: Job, pods: Pod[], indexes: Indexes | undefined, now: number): Verdict | undefined {
  const { spec, status } = job;
  const given = conditionAmong(status, Object.keys(finalTypes));
  if (given) return given;
  const fatal = pods
    .filter((pod) => isTracked(pod) && hasFailed(job, pod))
    .map((pod) => ruleFor(job, pod))
    .find((rule) => rule?.action === "FailJob");
  if (fatal) return failure("PodFailurePolicy", fatal.message);
  if (totalOf(status, "failed") > (spec.backoffLimit ?? 6) || hasRestartedTooOften(job, pods))
    return failure("BackoffLimitExceeded", "Job has reached the specified backoff limit");
  if (now >= deadlineOf(job)) return failure("DeadlineExceeded", "Job was active longer than specified deadline");
  const isDone = !pods.some(isActive) && totalOf(status, "succeeded") >= (spec.completions ?? 1);
  return (
    (indexes && byIndexes(job, indexes)) ??
    (isDone ? success("CompletionsReached", "Reached expected number of succeeded pods") : undefined)
  );
}
