import type * as Croner from "croner";
import { compareText } from "../../common/json.ts";
import { lazy } from "../../common/lazy.ts";
import { tolerating } from "../client/api.ts";
import { cronJobs, jobs } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { controllerReference, queueOwner, queueSelf } from "../client/machinery/ownership.ts";
import type { CronJob, Job } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import { hasCondition } from "../core/conditions.ts";
import { parseDuration } from "../core/go-text.ts";
import { isFinished } from "./jobs.ts";
import { writeStatus } from "./workload.ts";

const croner = lazy<typeof Croner>("croner");

/** The latest scheduled time that has not been served yet, and the next one to come. */
function timesOf({ metadata, spec, status }: CronJob, now: number): { due: number | undefined; next: number } {
  const period = parseDuration(spec.schedule.replace("@every ", ""));
  const cron = period
    ? undefined
    : new (croner().Cron)(spec.schedule.replaceAll("?", "*"), { timezone: spec.timeZone ?? "UTC" });
  const after = (time: number): number =>
    period ? time + Math.max(1000, period) : (cron?.nextRun(new Date(time))?.getTime() ?? Number.POSITIVE_INFINITY);
  const earliest = now - (spec.startingDeadlineSeconds ?? Number.POSITIVE_INFINITY) * 1000;
  let due: number | undefined;
  let next = after(Math.max(earliest, Date.parse(status.lastScheduleTime ?? metadata.creationTimestamp ?? "")));
  for (; next <= now; next = after(next)) due = next;
  return { due, next };
}

/** The name comes from the scheduled time, so a second try cannot make a second Job. */
function startJob(manager: Manager, cronJob: CronJob, due: number): Promise<Job | undefined> {
  const { name, namespace } = cronJob.metadata;
  const {
    metadata: { labels, annotations },
    spec,
  } = cronJob.spec.jobTemplate;
  const scheduled = { "batch.kubernetes.io/cronjob-scheduled-timestamp": timestamp(due) };
  const metadata = {
    name: `${name}-${Math.floor(due / 60_000)}`,
    namespace,
    labels,
    annotations: { ...annotations, ...scheduled },
    ownerReferences: [controllerReference(cronJob)],
  };
  return tolerating([409], manager.api(jobs).create({ metadata, spec }));
}

async function sync(manager: Manager, cronJob: CronJob): Promise<number> {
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
  const running = own.filter((job) => !isFinished(job));
  const status = {
    ...cronJob.status,
    lastSuccessfulTime: complete[0]?.status.completionTime ?? cronJob.status.lastSuccessfulTime,
  };
  const { due, next } = timesOf(cronJob, manager.clock.now());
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
    const next = cronJob === undefined ? Number.POSITIVE_INFINITY : await sync(manager, cronJob);
    if (Number.isFinite(next)) queue.addAfter(key, next - manager.clock.now());
  });
  all.onChange(queueSelf(queue));
  manager.informer(jobs).onChange(queueOwner(queue, all.lister));
}
