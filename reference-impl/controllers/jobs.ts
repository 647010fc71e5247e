import { tolerating } from "../client/api.ts";
import { jobs, pods as podType } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { controllerOf, ownerIn } from "../client/machinery/ownership.ts";
import type { Job, JobStatus, Pod, PodTemplateSpec } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import { hasCondition, setCondition } from "../core/conditions.ts";
import { keyOf } from "../core/objects.ts";
import { completedIndexes, freeIndexes, numbered } from "./job-indexes.ts";
import { hasEnded, inDeletionOrder, isActive, isReady } from "./pod-control.ts";
import { controlPods, type Pass, writeStatus } from "./workload.ts";

/** Keeps a pod until its Job has counted it. */
const tracking = "batch.kubernetes.io/job-tracking";
const backoff = { first: 10_000, longest: 600_000 };

export function isFinished({ status }: Job): boolean {
  return hasCondition(status, "Complete") || hasCondition(status, "Failed");
}

function isTracked({ metadata }: Pod): boolean {
  return metadata.finalizers?.includes(tracking) ?? false;
}

function untrack(manager: Manager, { metadata }: Pod): Promise<unknown> {
  return tolerating(
    [404],
    manager
      .api(podType)
      .patch(metadata, { metadata: { "$deleteFromPrimitiveList/finalizers": [tracking] } }, "strategic-merge"),
  );
}

/**
 * Counts each ended pod exactly once, whatever fails in between: its uid goes into the status, then it loses its
 * finalizer, and only then does the uid turn into a count.
 */
function tally({ status }: Job, pods: Pod[]): JobStatus {
  const tracked = new Set(pods.filter(isTracked).map(({ metadata }) => metadata.uid));
  const result: JobStatus = { ...status, uncountedTerminatedPods: {} };
  for (const outcome of ["succeeded", "failed"] as const) {
    const noted = status.uncountedTerminatedPods?.[outcome] ?? [];
    const ended = pods.filter(
      (pod) => isTracked(pod) && !isActive(pod) && (pod.status.phase === "Succeeded") === (outcome === "succeeded"),
    );
    const waiting = [
      ...new Set([...noted.filter((uid) => tracked.has(uid)), ...ended.map(({ metadata }) => metadata.uid)]),
    ];
    result[outcome] = (status[outcome] ?? 0) + noted.filter((uid) => !tracked.has(uid)).length;
    if (waiting.length > 0) Object.assign(result.uncountedTerminatedPods as object, { [outcome]: waiting });
  }
  return result;
}

function countOf(status: JobStatus, outcome: "succeeded" | "failed"): number {
  return (status[outcome] ?? 0) + (status.uncountedTerminatedPods?.[outcome]?.length ?? 0);
}

/** The conditions' types, their reason and their message, once the Job's fate is sealed. */
function verdictOf(
  { spec }: Job,
  status: JobStatus,
  active: number,
  deadline: number,
  now: number,
): [string[], string, string] | undefined {
  const failure = ["FailureTarget", "Failed"];
  if (countOf(status, "failed") > (spec.backoffLimit ?? 6))
    return [failure, "BackoffLimitExceeded", "Job has reached the specified backoff limit"];
  if (now >= deadline) return [failure, "DeadlineExceeded", "Job was active longer than specified deadline"];
  if (active > 0 || countOf(status, "succeeded") < (spec.completions ?? 1)) return undefined;
  return [["SuccessCriteriaMet", "Complete"], "CompletionsReached", "Reached expected number of succeeded pods"];
}

function templatesOf(job: Job, pods: Pod[], count: number): PodTemplateSpec[] {
  const { metadata, spec } = job.spec.template;
  const template = { spec, metadata: { ...metadata, finalizers: [...(metadata.finalizers ?? []), tracking] } };
  return job.spec.completionMode === "Indexed"
    ? freeIndexes(job, pods, count).map((index) => numbered(job, template, index))
    : Array(count).fill(template);
}

async function adjustPods(
  manager: Manager,
  { owner, pods, control, now, again }: Pass<Job>,
  status: JobStatus,
  isOver: boolean,
): Promise<void> {
  const { parallelism = 1, completions, suspend } = owner.spec;
  const active = pods.filter(isActive);
  const succeeded = countOf(status, "succeeded");
  const failed = countOf(status, "failed");
  const left =
    completions === undefined ? (succeeded > 0 ? active.length : parallelism) : Math.max(0, completions - succeeded);
  const wanted = isOver || suspend ? 0 : Math.min(parallelism, left);
  const surplus = control ? inDeletionOrder(active).slice(0, Math.max(0, active.length - wanted)) : [];
  // A pod that the Job no longer wants has not failed.
  for (const pod of isOver ? [] : surplus) await untrack(manager, pod);
  await control?.delete(owner, surplus);
  const lastFailure = Math.max(
    0,
    ...pods
      .filter((pod) => pod.status.phase === "Failed")
      .map((pod) => Date.parse(pod.metadata.creationTimestamp ?? "")),
  );
  const pause = lastFailure + Math.min(backoff.first * 2 ** (failed - 1), backoff.longest) - now;
  if (wanted > active.length && pause > 0) again(pause);
  else if (wanted > active.length) await control?.create(owner, templatesOf(owner, pods, wanted - active.length));
}

async function sync(manager: Manager, pass: Pass<Job>): Promise<void> {
  const { owner, pods, now, again } = pass;
  const { suspend, activeDeadlineSeconds = Number.POSITIVE_INFINITY } = owner.spec;
  if (isFinished(owner)) return void (await Promise.all(pods.filter(isTracked).map((pod) => untrack(manager, pod))));
  // The cached Job may be older than the cached pods, and a count based on it would be made twice.
  if ((await manager.api(jobs).get(owner.metadata)).metadata.resourceVersion !== owner.metadata.resourceVersion) return;
  const active = pods.filter(isActive);
  const status: JobStatus = {
    ...tally(owner, pods),
    active: active.length,
    ready: active.filter(isReady).length,
    terminating: pods.filter((pod) => !isActive(pod) && !hasEnded(pod)).length,
  };
  if (owner.spec.completionMode === "Indexed") status.completedIndexes = completedIndexes(owner, pods);
  status.startTime = suspend ? undefined : (status.startTime ?? timestamp(now));
  const deadline = suspend
    ? Number.POSITIVE_INFINITY
    : Date.parse(status.startTime ?? "") + activeDeadlineSeconds * 1000;
  const [[sealed, final] = [], reason, message] = verdictOf(owner, status, active.length, deadline, now) ?? [];
  const say = (type: string, holds: unknown, why = reason, words = message): void =>
    setCondition(status, { type, status: holds ? "True" : "False", reason: why, message: words }, timestamp(now));
  if (suspend || hasCondition(status, "Suspended"))
    say("Suspended", suspend, suspend ? "JobSuspended" : "JobResumed", suspend ? "Job suspended" : "Job resumed");
  if (sealed) say(sealed, true);
  else if (Number.isFinite(deadline)) again(deadline - now);
  if (final && !pods.some(isTracked)) {
    say(final, true);
    if (final === "Complete") status.completionTime = timestamp(now);
  }
  await writeStatus(manager, jobs, owner, status);
  const record = manager.recorder("job-controller");
  if (hasCondition(status, "Complete")) record(owner, "Normal", "Completed", "Job completed");
  if (hasCondition(status, "Failed")) record(owner, "Warning", reason ?? "", message ?? "");
  for (const pod of pods.filter((each) => isTracked(each) && !isActive(each))) await untrack(manager, pod);
  await adjustPods(manager, pass, status, sealed !== undefined);
}

/** Runs pods until enough of them have succeeded, or too many have failed. */
export function manageJobs(manager: Manager): void {
  controlPods(manager, jobs, (pass) => sync(manager, pass));
  const allJobs = manager.informer(jobs);
  const allPods = manager.informer(podType);
  // Nobody else would free the pods of a Job that is gone.
  const orphans = manager.control(async (key) => {
    const pod = allPods.lister.get(key);
    if (pod === undefined || !isTracked(pod) || ownerIn(allJobs.lister, pod)) return;
    const reference = controllerOf(pod);
    const job =
      reference &&
      (await tolerating([404], manager.api(jobs).get({ name: reference.name, namespace: pod.metadata.namespace })));
    if (job === undefined || job.metadata.uid !== reference?.uid) await untrack(manager, pod);
  });
  allPods.onChange((_, after) => after && isTracked(after) && orphans.add(keyOf(after)));
  allJobs.onChange((before, after) => {
    for (const pod of before && before.metadata.uid !== after?.metadata.uid
      ? allPods.lister.ownedBy(before.metadata.uid)
      : [])
      orphans.add(keyOf(pod));
  });
}
