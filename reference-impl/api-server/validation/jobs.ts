import { equal } from "../../../common/json.ts";
import type {
  Job,
  JobSpec,
  PodFailurePolicyOnExitCodesRequirement,
  PodFailurePolicyRule,
  PodSpec,
  PodTemplateSpec,
} from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { dnsLabelProblems } from "../../core/names.ts";
import { matchesSelector } from "../../core/selectors.ts";
import { invalid, required } from "../field-errors.ts";
import type { KindContext } from "../kinds/kind.ts";
import { domainPrefixedPath, qualifiedName } from "./formats.ts";
import { podTemplate } from "./pods/spec.ts";
import {
  type Check,
  each,
  fields,
  filled,
  fixed,
  immutable,
  isSet,
  maxBytes,
  maxItems,
  must,
  nonNegative,
  oneOf,
  over,
  type Problems,
  passes,
  present,
  uniqueItems,
} from "./rules.ts";
import { labelSelector } from "./selectors.ts";
import { selectsTemplate } from "./workloads.ts";

/** The intervals of a text such as `1,3-5`, or why it is none. */
export function parseIndexes(text: string, completions: number): [number, number][] | string {
  const intervals: [number, number][] = [];
  for (const part of text === "" ? [] : text.split(",")) {
    const bounds = part.split("-");
    if (bounds.length > 2)
      return `the fragment ${quote(part)} violates the requirement that an index interval can have at most two parts separated by '-'`;
    let last = intervals.at(-1)?.[1] ?? -1;
    for (const bound of bounds) {
      if (!/^\+?\d+$/.test(bound)) return `cannot convert string to integer for index: ${quote(bound)}`;
      if (Number(bound) >= completions) return `too large index: ${quote(bound)}`;
      if (Number(bound) <= last) return `non-increasing order, previous: ${last}, current: ${bound}`;
      last = Number(bound);
    }
    intervals.push([Number(bounds[0]), last]);
  }
  return intervals;
}

const exitCodes = fields<PodFailurePolicyOnExitCodesRequirement>({
  operator: filled(oneOf("In", "NotIn"), 'valid values: ["In" "NotIn"]'),
  values: [
    (at, codes, { operator }) => [
      !codes?.length && invalid(at, codes, "at least one value is required"),
      over(
        at,
        codes,
        (place, code) => operator === "In" && code === 0 && invalid(place, code, "must not be 0 for the In operator"),
      ),
    ],
    maxItems(255),
    uniqueItems,
    must((codes) => codes.every((code, index) => code >= (codes[index - 1] ?? code)), "must be ordered"),
  ],
});

const failureRule = fields<PodFailurePolicyRule>(
  {
    action: filled(
      oneOf("Count", "FailIndex", "FailJob", "Ignore"),
      'valid values: ["Count" "FailIndex" "FailJob" "Ignore"]',
    ),
    onExitCodes: exitCodes,
    onPodConditions: [
      maxItems(20),
      each(fields({ type: qualifiedName, status: filled(oneOf("False", "True", "Unknown")) })),
    ],
  },
  must(
    (rule) => !rule.onExitCodes || !rule.onPodConditions?.length,
    "specifying both OnExitCodes and OnPodConditions is not supported",
  ),
  must(
    (rule) => rule.onExitCodes ?? rule.onPodConditions?.length,
    "specifying one of OnExitCodes and OnPodConditions is required",
  ),
);

function failurePolicy(
  at: string,
  policy: JobSpec["podFailurePolicy"],
  { template, backoffLimitPerIndex }: JobSpec,
): Problems {
  const names = [...(template.spec.containers ?? []), ...(template.spec.initContainers ?? [])].map(({ name }) => name);
  const container: Check<string> = must(
    (name) => names.includes(name),
    "must be one of the container or initContainer names in the pod template",
  );
  return [
    maxItems(20)(`${at}.rules`, policy?.rules),
    over(`${at}.rules`, policy?.rules, (place, rule) => [
      failureRule(place, rule),
      rule.action === "FailIndex" &&
        !isSet(backoffLimitPerIndex) &&
        invalid(`${place}.action`, rule.action, "requires the backoffLimitPerIndex to be set"),
      container(`${place}.onExitCodes.containerName`, rule.onExitCodes?.containerName),
    ]),
  ];
}

function successRules(at: string, { successPolicy, completions = 0 }: JobSpec): Problems {
  const rules = successPolicy?.rules;
  return [
    !rules?.length && required(at, "at least one rules must be specified when the successPolicy is specified"),
    maxItems(20)(at, rules),
    over(at, rules, (place, { succeededIndexes: text, succeededCount: count }) => {
      const indexes = parseIndexes(text ?? "", completions);
      const total = typeof indexes === "string" ? 0 : indexes.reduce((sum, [first, last]) => sum + last - first + 1, 0);
      const tooMany = (limit: string): Problems =>
        invalid(`${place}.succeededCount`, count, `must be less than or equal to ${limit}`);
      return [
        !isSet(text) &&
          !isSet(count) &&
          required(place, "at least one of succeededCount or succeededIndexes must be specified"),
        maxBytes(65_536)(`${place}.succeededIndexes`, text),
        typeof indexes === "string" &&
          invalid(`${place}.succeededIndexes`, text, `error parsing succeededIndexes: ${indexes}`),
        nonNegative(`${place}.succeededCount`, count),
        isSet(count) && count > completions && tooMany(`${completions} (the number of specified completions)`),
        isSet(count) &&
          isSet(text) &&
          count > total &&
          tooMany(`${total} (the number of indexes in the specified succeededIndexes field)`),
      ];
    }),
  ];
}

function indexedLimits(at: string, spec: JobSpec): Problems {
  const { completions, maxFailedIndexes: failures, parallelism } = spec;
  const atMost = (key: string, value: number | undefined, most: number | undefined, detail: string): Problems =>
    isSet(value) &&
    isSet(most) &&
    value > most &&
    invalid(`${at}.${key}`, value, `must be less than or equal to ${detail}`);
  const whenHuge = "10000 when completions are above 100000 and used with backoff limit per index";
  return [
    !isSet(completions) && required(`${at}.completions`, "when completion mode is Indexed"),
    atMost("parallelism", parallelism, 100_000, "100000 when completion mode is Indexed"),
    atMost("maxFailedIndexes", failures, completions, "completions"),
    atMost("maxFailedIndexes", failures, 100_000, "100000"),
    (completions ?? 0) > 100_000 &&
      isSet(spec.backoffLimitPerIndex) && [
        !isSet(failures) && required(`${at}.maxFailedIndexes`, "must be specified when completions is above 100000"),
        atMost("parallelism", parallelism, 10_000, whenHuge),
        atMost("maxFailedIndexes", failures, 10_000, whenHuge),
      ],
    spec.successPolicy && successRules(`${at}.successPolicy.rules`, spec),
  ];
}

const needsIndexes: Check<unknown> = must(() => false, "requires indexed completion mode");
const withoutIndexes = fields<JobSpec>({ backoffLimitPerIndex: needsIndexes, maxFailedIndexes: needsIndexes });

const ownFields = fields<JobSpec>(
  {
    parallelism: nonNegative,
    completions: nonNegative,
    activeDeadlineSeconds: nonNegative,
    backoffLimit: nonNegative,
    ttlSecondsAfterFinished: nonNegative,
    backoffLimitPerIndex: [
      nonNegative,
      (at, limit, spec) =>
        isSet(spec.maxFailedIndexes) && !isSet(limit) && required(at, "when maxFailedIndexes is specified"),
    ],
    maxFailedIndexes: nonNegative,
    managedBy: [domainPrefixedPath, maxBytes(63)],
    completionMode: oneOf("NonIndexed", "Indexed"),
    podFailurePolicy: failurePolicy,
    podReplacementPolicy: (at, policy, spec) =>
      (spec.podFailurePolicy ? oneOf("Failed") : oneOf("Failed", "TerminatingOrFailed"))(at, policy),
  },
  (at, spec) => {
    if (spec.completionMode === "Indexed") return indexedLimits(at, spec);
    return [
      (spec.completionMode ?? "NonIndexed") === "NonIndexed" && withoutIndexes(at, spec),
      needsIndexes(`${at}.successPolicy`, spec.successPolicy),
    ];
  },
);

function restartPolicy(at: string, { template, podFailurePolicy }: JobSpec): Problems {
  const policy = template.spec.restartPolicy;
  if (policy === "Always") return required(at, 'valid values: "OnFailure", "Never"');
  if (policy === "OnFailure" && podFailurePolicy)
    return invalid(at, policy, 'only "Never" is supported when podFailurePolicy is specified');
  return oneOf("OnFailure", "Never")(at, policy);
}

export function jobSpec(at: string, spec: JobSpec, context: KindContext): Problems {
  return [
    ownFields(at, spec),
    podTemplate(`${at}.template`, spec.template, context),
    restartPolicy(`${at}.template.spec.restartPolicy`, spec),
  ];
}

/** The labels by which a Job knows its pods. */
export function jobLabels({ metadata: { name = "", uid } }: Job): Record<string, string> {
  return {
    "batch.kubernetes.io/controller-uid": uid,
    "batch.kubernetes.io/job-name": name,
    "controller-uid": uid,
    "job-name": name,
  };
}

function generatedSelector(job: Job): Problems {
  const { selector, template } = job.spec;
  const { labels } = template.metadata;
  return [
    Object.entries(jobLabels(job)).map(([key, value]) => {
      const at = `spec.template.metadata.labels[${key}]`;
      return isSet(labels?.[key])
        ? labels[key] !== value && invalid(at, labels, `must be '${value}'`)
        : required(at, `must be '${value}'`);
    }),
    passes(labelSelector("", selector)) &&
      !matchesSelector(selector, jobLabels(job)) &&
      invalid("spec.selector", selector, "`selector` not auto-generated"),
  ];
}

export function selectedJobSpec(spec: JobSpec, context: KindContext): Problems {
  const inSelector = labelSelector("spec.selector", spec.selector);
  return [
    jobSpec("spec", spec, context),
    present("spec.selector", spec.selector),
    passes(inSelector) ? selectsTemplate(spec.selector, spec.template) : inSelector,
  ];
}

export function jobIdentity(job: Job): Problems {
  const { metadata, spec } = job;
  const lastHost = `${metadata.name ?? ""}-${(spec.completions ?? 0) - 1}`;
  const hasHosts = spec.completionMode === "Indexed" && (spec.completions ?? 0) > 0;
  return [
    !spec.manualSelector && spec.selector && generatedSelector(job),
    hasHosts &&
      dnsLabelProblems(lastHost).length > 0 &&
      invalid("metadata.name", metadata.name, `will not able to create pod with invalid DNS label: ${lastHost}`),
  ];
}

/** A Job that has never run may still be told where to. */
function withoutPlacement({ metadata, spec }: PodTemplateSpec): unknown {
  const placement: Partial<PodSpec> = { nodeSelector: undefined, tolerations: undefined, schedulingGates: undefined };
  return [
    { ...metadata, labels: undefined, annotations: undefined },
    { ...spec, ...placement, affinity: { ...spec.affinity, nodeAffinity: undefined } },
  ];
}

function completionsChange({ completionMode, completions, parallelism }: JobSpec, old: JobSpec): Problems {
  if (completionMode !== "Indexed") return immutable("spec.completions", completions, old.completions);
  const isApart = isSet(completions) && completions !== old.completions && completions !== parallelism;
  return isApart && invalid("spec.completions", completions, "can only be modified in tandem with spec.parallelism");
}

export function jobChanges({ spec }: Job, { spec: old, status }: Job): Problems {
  const isOnlyPlaced =
    old.suspend && !status.startTime && equal(withoutPlacement(spec.template), withoutPlacement(old.template));
  return [
    completionsChange(spec, old),
    fixed("spec", spec, old, "selector"),
    !isOnlyPlaced && fixed("spec", spec, old, "template"),
    fixed(
      "spec",
      spec,
      old,
      "completionMode",
      "podFailurePolicy",
      "backoffLimitPerIndex",
      "managedBy",
      "successPolicy",
    ),
  ];
}
