import type { Job, JobStatus } from "../../core/api.generated.ts";
import { duplicate, invalid, omitted, required } from "../field-errors.ts";
import { parseIndexes } from "./jobs.ts";
import { fields, isSet, memory, nonNegative, over, type Problems } from "./rules.ts";

function holds({ conditions }: JobStatus, type: string): boolean {
  return conditions?.some((condition) => condition.type === type && condition.status === "True") ?? false;
}

const counts = fields<JobStatus>({
  active: nonNegative,
  succeeded: nonNegative,
  failed: nonNegative,
  ready: [
    nonNegative,
    (at, ready, { active = 0 }) =>
      isSet(ready) && ready > active && invalid(at, ready, "cannot set more ready pods than active"),
  ],
  terminating: nonNegative,
  uncountedTerminatedPods(at, pods) {
    const isRepeat = memory();
    return (["succeeded", "failed"] as const).map((list) =>
      over(`${at}.${list}`, pods?.[list], (place, uid) =>
        uid ? isRepeat(uid) && duplicate(place, uid) : invalid(place, uid, "must not be empty"),
      ),
    );
  },
});

function conditions(status: JobStatus, old: JobStatus, { successPolicy }: Job["spec"]): Problems {
  const is = (type: string): boolean => holds(status, type);
  const refuse = (why: string): Problems => invalid("status.conditions", omitted, `cannot ${why}`);
  const lost = ["Failed", "Complete", "FailureTarget"].filter((type) => holds(old, type) && !is(type));
  return [
    is("Complete") && is("Failed") && refuse("set Complete=True and Failed=true conditions"),
    is("Complete") && is("FailureTarget") && refuse("set Complete=True and FailureTarget=true conditions"),
    is("Failed") &&
      !is("FailureTarget") &&
      refuse("set Failed=True condition without the FailureTarget=true condition"),
    is("Complete") &&
      !is("SuccessCriteriaMet") &&
      refuse("set Complete=True condition without the SuccessCriteriaMet=true condition"),
    is("SuccessCriteriaMet") && is("Failed") && refuse("set SuccessCriteriaMet=True and Failed=true conditions"),
    is("SuccessCriteriaMet") &&
      is("FailureTarget") &&
      refuse("set SuccessCriteriaMet=True and FailureTarget=true conditions"),
    successPolicy &&
      is("Complete") &&
      !is("SuccessCriteriaMet") &&
      refuse("set Complete=True for Job with SuccessPolicy unless SuccessCriteriaMet=True"),
    lost.map((type) => refuse(`disable the terminal ${type}=True condition`)),
    holds(old, "SuccessCriteriaMet") &&
      !is("SuccessCriteriaMet") &&
      refuse("disable the SuccessCriteriaMet=True condition"),
  ];
}

function times(status: JobStatus, old: JobStatus, { suspend }: Job["spec"]): Problems {
  const { startTime, completionTime } = status;
  const refuse = (why: string): Problems => invalid("status.completionTime", completionTime, why);
  return [
    completionTime &&
      !holds(status, "Complete") &&
      refuse("cannot set completionTime when there is no Complete=True condition"),
    !completionTime &&
      holds(status, "Complete") &&
      required("status.completionTime", "completionTime is required for Complete jobs"),
    startTime && completionTime && completionTime < startTime && refuse("must be equal to or after `startTime`"),
    completionTime && old.completionTime && completionTime !== old.completionTime && refuse("field is immutable"),
    old.startTime &&
      startTime !== old.startTime &&
      !suspend &&
      !(holds(old, "Suspended") && !holds(status, "Suspended")) &&
      required("status.startTime", "startTime cannot be removed for unsuspended job"),
  ];
}

function whenFinished({ spec, status }: Job): Problems {
  const { active, terminating, startTime, uncountedTerminatedPods: uncounted } = status;
  return [
    (active ?? 0) > 0 && invalid("status.active", active, "active>0 is invalid for finished job"),
    !startTime &&
      !(spec.suspend && spec.completions === 0) &&
      required("status.startTime", "startTime is required for finished job"),
    (uncounted?.failed ?? uncounted?.succeeded) &&
      invalid("status.uncountedTerminatedPods", uncounted, "must be empty for finished job"),
    (terminating ?? 0) > 0 && invalid("status.terminating", terminating, "terminating>0 is invalid for finished job"),
  ];
}

function indexes({ spec, status: { completedIndexes, failedIndexes } }: Job): Problems {
  const parsed = (text = ""): ReturnType<typeof parseIndexes> =>
    isSet(spec.completions) ? parseIndexes(text, spec.completions) : [];
  const completed = parsed(completedIndexes);
  const failed = parsed(failedIndexes);
  const [overlap] =
    Array.isArray(completed) && Array.isArray(failed)
      ? failed.flatMap(([first, last]) =>
          completed.filter(([from, to]) => first <= to && from <= last).map(([from]) => Math.max(first, from)),
        )
      : [];
  const badCompleted = (why: string): Problems => invalid("status.completedIndexes", completedIndexes, why);
  const badFailed = (why: string): Problems => invalid("status.failedIndexes", failedIndexes, why);
  return [
    completedIndexes &&
      spec.completionMode !== "Indexed" &&
      badCompleted("cannot set non-empty completedIndexes when non-indexed completion mode"),
    isSet(failedIndexes) &&
      !isSet(spec.backoffLimitPerIndex) &&
      badFailed("cannot set non-null failedIndexes when backoffLimitPerIndex is null"),
    typeof completed === "string" && badCompleted(`error parsing completedIndexes: ${completed}`),
    typeof failed === "string" &&
      isSet(spec.backoffLimitPerIndex) &&
      badFailed(`error parsing failedIndexes: ${failed}`),
    isSet(overlap) && badFailed(`failedIndexes and completedIndexes overlap at index: ${overlap}`),
  ];
}

export function jobStatus(job: Job, { status: old }: Job): Problems {
  const { spec, status } = job;
  const falls = (key: "failed" | "succeeded"): Problems =>
    (status[key] ?? 0) < (old[key] ?? 0) &&
    invalid(`status.${key}`, status[key] ?? 0, `cannot decrease the ${key} counter`);
  // Scaling such a Job down forgets the indexes beyond its end.
  const isElastic = spec.completionMode === "Indexed" && spec.completions === spec.parallelism;
  return [
    counts("status", status),
    conditions(status, old, spec),
    times(status, old, spec),
    (holds(status, "Complete") || holds(status, "Failed")) && whenFinished(job),
    indexes(job),
    falls("failed"),
    !isElastic && falls("succeeded"),
  ];
}
