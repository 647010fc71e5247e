import { jobs } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import type { Job, JobStatus, Pod, PodTemplateSpec } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { hasCondition, setCondition } from "../../core/conditions.ts";
import { countOf, formatIntervals } from "../../core/intervals.ts";
import { burst, hasEnded, inDeletionOrder, isActive, isReady } from "../pod-control.ts";
import { awaitFirst, type Pass, writeStatus } from "../workload.ts";
import { actionFor, awaitsEnd, hasFailed, retryAt, type Streak } from "./failures.ts";
import { Indexes, predecessorsOf } from "./indexes.ts";
import { isTracked, tally, totalOf, tracking, untrack } from "./tracking.ts";
import { deadlineOf, finalTypes, type Verdict, verdictOf } from "./verdict.ts";

/** One pass over a Job that has not finished. */
export class Progress {
  readonly #manager: Manager;
  readonly #pass: Pass<Job>;
  readonly #job: Job;
  readonly #streak: Streak;
  readonly #indexes: Indexes | undefined;
  readonly #active: Pod[];
  readonly #terminating: Pod[];
  readonly #events: [type: string, reason: string, message: string][] = [];

  constructor(manager: Manager, pass: Pass<Job>, streak: Streak) {
    const { owner, pods } = pass;
    this.#manager = manager;
    this.#pass = pass;
    this.#job = owner;
    this.#streak = streak;
    this.#indexes = owner.spec.completionMode === "Indexed" ? new Indexes(owner, pods) : undefined;
    this.#active = pods.filter(isActive);
    this.#terminating = pods.filter((pod) => !isActive(pod) && !hasEnded(pod));
  }

  async sync(): Promise<void> {
    const job = this.#job;
    const { pods, now, control } = this.#pass;
    const tracked = pods.filter(isTracked);
    const ended = tracked.filter((pod) => pod.status.phase === "Succeeded" || hasFailed(job, pod));
    const verdict = verdictOf({ ...job, status: this.#statusAfter(ended) }, pods, this.#indexes, now);
    const kept = new Set(this.#indexes?.awaitingRetry.values());
    const isClosing = verdict !== undefined || job.metadata.deletionTimestamp !== undefined;
    const settled = isClosing ? tracked : ended.filter((pod) => !kept.has(pod));
    // The pods that a failed Job still has count as failed, and those that a successful one has do not.
    const status = this.#statusAfter(verdict?.type === "FailureTarget" ? tracked : isClosing ? ended : settled);
    if (verdict) this.#conclude(status, verdict, tracked.length === 0 && pods.every(hasEnded));
    else this.#noteSuspension(status);
    await writeStatus(this.#manager, jobs, job, status);
    for (const event of this.#events) this.#manager.recorder("job-controller")(job, ...event);
    this.#streak.note(ended);
    for (const pod of settled) await untrack(this.#manager, pod);
    if (verdict) return control?.delete(job, this.#active);
    awaitFirst(this.#pass, [deadlineOf({ ...job, status })]);
    await this.#adjustPods(totalOf(status, "succeeded"));
  }

  #statusAfter(counted: Pod[]): JobStatus {
    const job = this.#job;
    const indexes = this.#indexes;
    const own = indexes ? counted.filter((pod) => indexes.of(pod) !== undefined) : counted;
    const succeeded = indexes ? [] : own.filter(({ status }) => status.phase === "Succeeded");
    const failed = own.filter((pod) => pod.status.phase !== "Succeeded" && actionFor(job, pod) !== "Ignore");
    const status = {
      ...tally(job.status, this.#pass.pods, { succeeded, failed }),
      active: this.#active.length,
      ready: this.#active.filter(isReady).length,
      terminating: this.#terminating.length,
    };
    if (!job.spec.suspend && (!status.startTime || hasCondition(status, "Suspended")))
      status.startTime = timestamp(this.#pass.now);
    if (indexes === undefined) return status;
    return {
      ...status,
      succeeded: countOf(indexes.completed),
      completedIndexes: formatIntervals(indexes.completed),
      failedIndexes: job.spec.backoffLimitPerIndex === undefined ? undefined : formatIntervals(indexes.failed),
    };
  }

  #say(status: JobStatus, { type, reason, message }: Verdict, holds = true): void {
    if (hasCondition(status, type) === holds) return;
    const now = timestamp(this.#pass.now);
    const condition = { type, status: holds ? "True" : "False", reason, message, lastProbeTime: now };
    setCondition(status, condition, now);
  }

  #noteSuspension(status: JobStatus): void {
    const { suspend = false } = this.#job.spec;
    if (suspend === hasCondition(status, "Suspended")) return;
    const change = suspend ? "Suspended" : "Resumed";
    const message = `Job ${change.toLowerCase()}`;
    this.#say(status, { type: "Suspended", reason: `Job${change}`, message }, suspend);
    this.#events.push(["Normal", change, message]);
  }

  #conclude(status: JobStatus, verdict: Verdict, isQuiet: boolean): void {
    if (!this.#job.spec.suspend) this.#noteSuspension(status);
    this.#say(status, verdict);
    if (!isQuiet) return;
    const { reason = "", message = "" } = verdict;
    const type = finalTypes[verdict.type] as string;
    this.#say(status, { type, reason, message });
    if (type === "Complete") status.completionTime = timestamp(this.#pass.now);
    this.#events.push(type === "Complete" ? ["Normal", "Completed", "Job completed"] : ["Warning", reason, message]);
  }

  async #adjustPods(succeeded: number): Promise<void> {
    const { control } = this.#pass;
    if (control === undefined) return;
    const { parallelism = 1, completions, suspend } = this.#job.spec;
    const active = inDeletionOrder(this.#active);
    // Without a count, the first success means that the work has run out.
    const left = completions === undefined ? (succeeded > 0 ? active.length : parallelism) : completions - succeeded;
    const wanted = suspend ? 0 : Math.max(0, Math.min(parallelism, left));
    const misfits = this.#indexes?.misfits(active) ?? [];
    const surplus = misfits.length > 0 ? misfits : active.slice(0, Math.max(0, active.length - wanted));
    // A pod that the Job no longer wants has not failed.
    for (const pod of surplus) await untrack(this.#manager, pod);
    await control.delete(this.#job, surplus);
    const holders = awaitsEnd(this.#job) ? [...active, ...this.#terminating] : active;
    if (wanted > holders.length)
      await control.create(this.#job, this.#dueTemplates(holders, Math.min(burst, wanted - holders.length)));
  }

  /** Of the pods that are missing, those whose pause after a failure is over. */
  #dueTemplates(holders: Pod[], count: number): PodTemplateSpec[] {
    const indexes = this.#indexes;
    const { template, backoffLimitPerIndex } = this.#job.spec;
    const metadata = { ...template.metadata, finalizers: [...(template.metadata.finalizers ?? []), tracking] };
    const dueAt = (index: number): number => {
      if (backoffLimitPerIndex === undefined) return this.#streak.retryAt;
      const before = indexes?.awaitingRetry.get(index);
      return before ? retryAt(before, predecessorsOf(before) + 1) : 0;
    };
    const places = indexes?.free(holders, count) ?? [...Array(count).keys()];
    awaitFirst(this.#pass, places.map(dueAt));
    return places
      .filter((index) => dueAt(index) <= this.#pass.now)
      .map((index) => indexes?.numbered({ ...template, metadata }, index) ?? { ...template, metadata });
  }
}
