import type { CronJob, Job, JobSpec } from "../../core/api.generated.ts";
import { matchesSelector } from "../../core/selectors.ts";
import { type FieldError, invalid, required } from "../field-errors.ts";
import { validateImmutable } from "../metadata-validation.ts";
import { nonNegative, oneOf, specChanged, when } from "./checks.ts";
import { column, containerColumns, humanDuration, none, selectorText, since, table, wide } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { defaultPodSpec } from "./pod-defaults.ts";
import { validateTemplate } from "./pod-validation.ts";

function validateJobSpec(field: string, spec: JobSpec): FieldError[] {
  const counts = [
    "parallelism",
    "completions",
    "activeDeadlineSeconds",
    "backoffLimit",
    "ttlSecondsAfterFinished",
  ] as const;
  return [
    ...counts.flatMap((key) => nonNegative(`${field}.${key}`, spec[key])),
    ...oneOf(`${field}.completionMode`, spec.completionMode, ["NonIndexed", "Indexed"]),
    ...when(spec.completionMode === "Indexed" && spec.completions === undefined, () =>
      required(`${field}.completions`, "when completion mode is Indexed"),
    ),
    ...validateTemplate(`${field}.template`, spec.template),
    ...when(spec.template.spec.restartPolicy === "Always", () =>
      required(`${field}.template.spec.restartPolicy`, 'valid values: "OnFailure", "Never"'),
    ),
  ];
}

function jobStatus({ metadata, status }: Job): string {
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
    defaultPodSpec(spec.template.spec);
  },
  prepare({ metadata, spec }, old) {
    if (old !== undefined || spec.manualSelector) return;
    const { name = "", uid } = metadata;
    const own = { "batch.kubernetes.io/controller-uid": uid };
    const inherits = JSON.stringify(metadata.labels) === JSON.stringify(spec.template.metadata.labels);
    const labels = {
      ...own,
      "batch.kubernetes.io/job-name": name,
      "controller-uid": uid,
      "job-name": name,
      ...spec.template.metadata.labels,
    };
    spec.template.metadata.labels = labels;
    spec.selector = { ...spec.selector, matchLabels: { ...own, ...spec.selector?.matchLabels } };
    if (inherits) metadata.labels = { ...labels };
  },
  validate({ spec }, old) {
    const { labels } = spec.template.metadata;
    const startedOrNot = old?.spec.suspend && !old.status.startTime ? [] : (["template"] as const);
    const fixed = [
      ...(spec.completionMode === "Indexed" ? [] : (["completions"] as const)),
      "selector",
      ...startedOrNot,
      "completionMode",
    ] as const;
    return [
      ...validateJobSpec("spec", spec),
      ...when(!spec.selector, () => required("spec.selector")),
      ...when(!matchesSelector(spec.selector, labels), () =>
        invalid("spec.template.metadata.labels", labels, "`selector` does not match template `labels`"),
      ),
      ...(old ? fixed.flatMap((key) => validateImmutable(`spec.${key}`, spec[key], old.spec[key])) : []),
    ];
  },
  raisesGeneration: specChanged,
  orphansByDefault: true,
  fields: { "status.successful": ({ status }) => String(status.succeeded ?? 0) },
  columns: table<Job>(
    column("Status", jobStatus),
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

const cronRanges: readonly [number, number][] = [
  [0, 59],
  [0, 23],
  [1, 31],
  [1, 12],
  [0, 6],
];

function scheduleProblem(schedule: string): string | undefined {
  if (/^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every .+)$/.test(schedule)) return undefined;
  if (schedule.startsWith("@")) return `unrecognized descriptor: ${schedule}`;
  const fields = schedule.trim().split(/\s+/);
  if (fields.length !== 5) return `expected exactly 5 fields, found ${fields.length}: [${fields.join(" ")}]`;
  for (const [index, [least, most]] of cronRanges.entries()) {
    for (const range of fields[index]?.split(",") ?? []) {
      const bounds = (range.split("/")[0] ?? "")
        .split("-")
        .filter((bound) => !/^[*?]$/.test(bound) && !(index > 2 && /^[a-z]{3}$/i.test(bound)));
      const word = bounds.find((bound) => !/^\d+$/.test(bound));
      if (word !== undefined)
        return `failed to parse int from ${word}: strconv.Atoi: parsing "${word}": invalid syntax`;
      if (Number(bounds[0]) < least) return `beginning of range (${bounds[0]}) below minimum (${least}): ${range}`;
      if (Number(bounds.at(-1)) > most) return `end of range (${bounds.at(-1)}) above maximum (${most}): ${range}`;
    }
  }
  return undefined;
}

function isTimeZone(timeZone: string): boolean {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone !== undefined;
  } catch {
    return false;
  }
}

export const cronJobs: Kind<CronJob> = {
  resource: "cronjobs.batch",
  setDefaults({ spec }) {
    spec.concurrencyPolicy ||= "Allow";
    spec.suspend ??= false;
    spec.successfulJobsHistoryLimit ??= 3;
    spec.failedJobsHistoryLimit ??= 1;
    defaultPodSpec(spec.jobTemplate.spec.template.spec);
  },
  validate({ metadata: { name = "" }, spec }) {
    const problem = spec.schedule && scheduleProblem(spec.schedule);
    return [
      ...when(!spec.schedule, () => required("spec.schedule")),
      ...when(problem, () => invalid("spec.schedule", spec.schedule, problem ?? "")),
      ...nonNegative("spec.startingDeadlineSeconds", spec.startingDeadlineSeconds),
      ...when(spec.timeZone && !isTimeZone(spec.timeZone), () =>
        invalid("spec.timeZone", spec.timeZone, `unknown time zone ${spec.timeZone}`),
      ),
      ...oneOf("spec.concurrencyPolicy", spec.concurrencyPolicy, ["Allow", "Forbid", "Replace"]),
      ...validateJobSpec("spec.jobTemplate.spec", spec.jobTemplate.spec),
      ...nonNegative("spec.successfulJobsHistoryLimit", spec.successfulJobsHistoryLimit),
      ...nonNegative("spec.failedJobsHistoryLimit", spec.failedJobsHistoryLimit),
      ...when(name.length > 52, () => invalid("metadata.name", name, "must be no more than 52 characters")),
    ];
  },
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
