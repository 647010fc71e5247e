import { compareText } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { cronJobs, jobs } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { controllerReference, queueOwner, queueSelf } from "../client/machinery/ownership.ts";
import type { CronJob, Job } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import { hasCondition } from "../core/conditions.ts";
import { localTimestamp, parseSchedule, type Schedule, timesOf } from "../core/cron.ts";
import { finalConditionOf } from "./job/verdict.ts";
import { writeStatus } from "./workload.ts";

const scheduledKey = "batch.kubernetes.io/cronjob-scheduled-timestamp";

function zoneOf({ spec }: CronJob): string {
  return spec.timeZone ?? "UTC";
}

/** A time up to this one has been served, or is too late to be. */
function servedUntil({ metadata, spec, status }: CronJob, now: number): number {
  const earliest = now - (spec.startingDeadlineSeconds ?? Number.POSITIVE_INFINITY) * 1000;
  return Math.max(earliest, Date.parse(status.lastScheduleTime ?? metadata.creationTimestamp ?? ""));
}

/** The name comes from the scheduled time, so a second try cannot make a second Job. */
function startJob(manager: Manager, cronJob: CronJob, due: number): Promise<Job | undefined> {
  const { name, namespace } = cronJob.metadata;
  const {
    metadata: { labels, annotations },
    spec,
  } = cronJob.spec.jobTemplate;
  const scheduled = { [scheduledKey]: localTimestamp(due, zoneOf(cronJob)) };
  const metadata = {
    name: `${name}-${Math.floor(due / 60_000)}`,
    namespace,
    labels,
    annotations: { ...annotations, ...scheduled },
    ownerReferences: [controllerReference(cronJob)],
  };
  return tolerating([409], manager.api(jobs).create({ metadata, spec }));
}

async function sync(manager: Manager, cronJob: CronJob): Promise<number | undefined> {
  const { concurrencyPolicy, suspend, successfulJobsHistoryLimit = 3, failedJobsHistoryLimit = 1 } = cronJob.spec;
  const remove = ({ metadata }: Job): Promise<unknown> =>
    tolerating([404], manager.api(jobs).delete(metadata, { propagationPolicy: "Background" }));
  const own = manager
    .informer(jobs)
    .lister.ownedBy(cronJob.metadata.uid)
    .sort((a, b) => compareText(b.metadata.creationTimestamp ?? "", a.metadata.creationTimestamp ?? ""));
  const [complete, failed] = ["Complete", "Failed"].map((type) =>
    own.filter(({ status }) => hasCondition(status, type)),
  ) as [Job[], Job[]];
  for (const job of [...complete.slice(successfulJobsHistoryLimit), ...failed.slice(failedJobsHistoryLimit)])
    await remove(job);
  // A Job that somebody made from the template by hand is not one of its runs.
  const running = own.filter((job) => !finalConditionOf(job) && job.metadata.annotations?.[scheduledKey]);
  const status = {
    ...cronJob.status,
    lastSuccessfulTime: complete[0]?.status.completionTime ?? cronJob.status.lastSuccessfulTime,
  };
  const now = manager.clock.now();
  const schedule = parseSchedule(cronJob.spec.schedule) as Schedule;
  const { due, next } = timesOf(schedule, zoneOf(cronJob), servedUntil(cronJob, now), now);
  if (
    due !== undefined &&
    !suspend &&
    !cronJob.metadata.deletionTimestamp &&
    !(concurrencyPolicy === "Forbid" && running.length > 0)
  ) {
    const isEarlier = ({ metadata }: Job): boolean => !metadata.name.endsWith(`-${Math.floor(due / 60_000)}`);
    for (const job of concurrencyPolicy === "Replace" ? running.filter(isEarlier) : []) await remove(job);
    const job = await startJob(manager, cronJob, due);
    if (job !== undefined)
      manager.recorder("cronjob-controller")(cronJob, "Normal", "SuccessfulCreate", `Created job ${job.metadata.name}`);
    status.lastScheduleTime = timestamp(due);
  }
  status.active = running.map(({ apiVersion, kind, metadata: { name, namespace, uid } }) => ({
    kind,
    namespace,
    name,
    uid,
    apiVersion,
  }));
  await writeStatus(manager, cronJobs, cronJob, status);
  return next;
}

/** Creates a Job at each scheduled time. */
export function manageCronJobs(manager: Manager): void {
  const all = manager.informer(cronJobs);
  const queue = manager.control(async (key) => {
    const cronJob = all.lister.get(key);
    const next = cronJob && (await sync(manager, cronJob));
    if (next !== undefined) queue.addAfter(key, next - manager.clock.now());
  });
  all.onChange(queueSelf(queue));
  manager.informer(jobs).onChange(queueOwner(queue, all.lister));
}
