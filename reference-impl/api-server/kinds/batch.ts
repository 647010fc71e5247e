import { equal } from "../../../common/json.ts";
import type { CronJob, Job, JobSpec } from "../../core/api.generated.ts";
import { invalid } from "../field-errors.ts";
import { cronJobSpec } from "../validation/cron-jobs.ts";
import { jobStatus } from "../validation/job-status.ts";
import { jobChanges, jobIdentity, jobLabels, jobSpec, selectedJobSpec } from "../validation/jobs.ts";
import { nameWarnings, podWarnings } from "../validation/pods/warnings.ts";
import { twiceOnUpdate } from "../validation/rules.ts";
import { specChanged } from "./changes.ts";
import { column, containerColumns, humanDuration, none, selectorText, since, table, wide } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { defaultPodSpec } from "./pod-defaults.ts";
import { dropGatedFields } from "./pod-preparation.ts";
import { warnings } from "./workload-rules.ts";

function defaultJobSpec({ template, podFailurePolicy }: JobSpec): void {
  defaultPodSpec(template.spec);
  for (const pattern of (podFailurePolicy?.rules ?? []).flatMap((rule) => rule.onPodConditions ?? []))
    pattern.status ||= "True";
}

function stateOf({ metadata, status }: Job): string {
  const holds = (type: string): boolean =>
    status.conditions?.some((each) => each.type === type && each.status === "True") ?? false;
  const passing = ["Suspended", "FailureTarget", "SuccessCriteriaMet"].find(holds) ?? "Running";
  return ["Complete", "Failed"].find(holds) ?? (metadata.deletionTimestamp ? "Terminating" : passing);
}

export const jobs: Kind<Job> = {
  resource: "jobs.batch",
  setDefaults({ metadata, spec }) {
    if (spec.parallelism === undefined) spec.completions ??= 1;
    spec.parallelism ??= 1;
    spec.backoffLimit ??= spec.backoffLimitPerIndex === undefined ? 6 : 2 ** 31 - 1;
    spec.completionMode ??= "NonIndexed";
    spec.suspend ??= false;
    spec.manualSelector ??= false;
    spec.podReplacementPolicy ??= spec.podFailurePolicy ? "Failed" : "TerminatingOrFailed";
    metadata.labels ??= structuredClone(spec.template.metadata.labels);
    defaultJobSpec(spec);
  },
  prepare(job, old, context) {
    const { metadata, spec } = job;
    dropGatedFields(spec.template.spec, context);
    if (old !== undefined || spec.manualSelector) return;
    const inherits = metadata.labels && equal(metadata.labels, spec.template.metadata.labels);
    const labels = { ...jobLabels(job), ...spec.template.metadata.labels };
    spec.template.metadata.labels = labels;
    spec.selector = {
      ...spec.selector,
      matchLabels: { "batch.kubernetes.io/controller-uid": metadata.uid, ...spec.selector?.matchLabels },
    };
    if (inherits) metadata.labels = { ...labels };
  },
  validate: (job, old, context) => [
    jobIdentity(job),
    twiceOnUpdate(old, selectedJobSpec(job.spec, context)),
    old && jobChanges(job, old),
  ],
  complete({ metadata, spec }) {
    metadata.labels ??= structuredClone(spec.template.metadata.labels);
  },
  parts: { status: { validate: (job, old = job) => jobStatus(job, old) } },
  warnings,
  raisesGeneration: specChanged,
  orphansByDefault: true,
  fields: { "status.successful": ({ status }) => String(status.succeeded ?? 0) },
  columns: table<Job>(
    column("Status", stateOf),
    column(
      "Completions",
      ({ spec: { completions, parallelism = 0 }, status }) =>
        `${status.succeeded ?? 0}/${completions ?? (parallelism > 1 ? `1 of ${parallelism}` : 1)}`,
    ),
    column("Duration", ({ status: { startTime, completionTime } }, now) =>
      startTime ? humanDuration((completionTime ? Date.parse(completionTime) : now) - Date.parse(startTime)) : "",
    ),
    ...containerColumns<Job>(({ spec }) => spec.template),
    wide("Selector", ({ spec }) => selectorText(spec.selector) || none),
  ),
};

export const cronJobs: Kind<CronJob> = {
  resource: "cronjobs.batch",
  setDefaults({ spec }) {
    spec.concurrencyPolicy ||= "Allow";
    spec.suspend ??= false;
    spec.successfulJobsHistoryLimit ??= 3;
    spec.failedJobsHistoryLimit ??= 1;
    defaultJobSpec(spec.jobTemplate.spec);
  },
  prepare: ({ spec }, _, context) => dropGatedFields(spec.jobTemplate.spec.template.spec, context),
  validate: ({ metadata: { name = "" }, spec }, old, context) => [
    cronJobSpec("spec", spec),
    jobSpec("spec.jobTemplate.spec", spec.jobTemplate.spec, context),
    !old && name.length > 52 && invalid("metadata.name", name, "must be no more than 52 characters"),
  ],
  warnings: ({ metadata, spec }, old) =>
    metadata.generation !== old?.metadata.generation && [
      !old && nameWarnings(metadata.name, "Pod names and hostnames"),
      podWarnings("spec.jobTemplate.spec.template.", spec.jobTemplate.spec.template),
    ],
  raisesGeneration: specChanged,
  columns: table<CronJob>(
    column("Schedule", ({ spec }) => spec.schedule),
    column("Timezone", ({ spec }) => spec.timeZone ?? none),
    column("Suspend", ({ spec }) => (spec.suspend ? "True" : "False"), "boolean"),
    column("Active", ({ status }) => status.active?.length ?? 0, "integer"),
    column("Last Schedule", ({ status }, now) =>
      status.lastScheduleTime ? since(status.lastScheduleTime, now) : none,
    ),
    ...containerColumns<CronJob>(({ spec }) => spec.jobTemplate.spec.template),
    wide("Selector", ({ spec }) => selectorText(spec.jobTemplate.spec.selector) || none),
  ),
};
