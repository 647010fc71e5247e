import { equal } from "../../../common/json.ts";
import type { LabelSelector, PodTemplateSpec } from "../../core/api.generated.ts";
import type { KubeObject } from "../../core/objects.ts";
import { matchesSelector } from "../../core/selectors.ts";
import { type FieldError, forbidden, invalid, required } from "../field-errors.ts";
import { validateImmutable, validateLabelSelector } from "../metadata-validation.ts";
import { nonNegative, oneOf, when } from "./checks.ts";
import { containerColumns, none, selectorText, wide } from "./columns.ts";
import type { Column, ScaleRules } from "./kind.ts";
import { nameWarnings, podSpecWarnings, validateTemplate } from "./pod-validation.ts";

interface WorkloadSpec {
  replicas?: number;
  selector: LabelSelector | null;
  template: PodTemplateSpec;
  minReadySeconds?: number;
  revisionHistoryLimit?: number;
}

export type Workload = KubeObject & { spec: WorkloadSpec };

type ReplicaCounts = Partial<Record<"replicas" | "updatedReplicas" | "readyReplicas" | "availableReplicas", number>>;

export const replicaPaths = { specPath: ["spec", "replicas"], statusPath: ["status", "replicas"] };
export const scale: ScaleRules<Workload> = { ...replicaPaths, selector: ({ spec }) => selectorText(spec.selector) };
export const templateColumns: Column<Workload>[] = containerColumns(({ spec }) => spec.template);
export const wideColumns: Column<Workload>[] = [
  ...templateColumns,
  wide("Selector", ({ spec }) => selectorText(spec.selector) || none),
];

export function warnings({ kind, metadata, spec }: Workload, old: Workload | undefined): string[] {
  if (old && equal(spec.template, old.spec.template)) return [];
  const ofName = old || kind === "DaemonSet" ? [] : nameWarnings(metadata.name, "Pod names and hostnames");
  return [...ofName, ...podSpecWarnings("spec.template.spec", spec.template.spec)];
}

export function validateCounts({ status }: { status: ReplicaCounts }): FieldError[] {
  const parts = (["updatedReplicas", "readyReplicas", "availableReplicas"] as const).flatMap((key) =>
    when((status[key] ?? 0) > (status.replicas ?? 0), () =>
      invalid(`status.${key}`, status[key], "cannot be greater than status.replicas"),
    ),
  );
  const { availableReplicas = 0, readyReplicas = 0 } = status;
  return [
    ...nonNegative("status.replicas", status.replicas),
    ...parts,
    ...when(availableReplicas > readyReplicas, () =>
      invalid("status.availableReplicas", availableReplicas, "cannot be greater than readyReplicas"),
    ),
  ];
}

export function validateWorkload(kind: string, { replicas, selector, template, ...spec }: WorkloadSpec): FieldError[] {
  const inSelector = validateLabelSelector("spec.selector", selector);
  const isEmpty = selector && Object.keys(selector).length === 0;
  return [
    ...nonNegative("spec.replicas", replicas),
    ...when(!selector && kind !== "DaemonSet", () => required("spec.selector")),
    ...inSelector,
    ...when(inSelector.length, () => invalid("spec.selector", selector, "invalid label selector")),
    ...when(isEmpty, () => invalid("spec.selector", selector, `empty selector is invalid for ${kind.toLowerCase()}`)),
    ...when(inSelector.length === 0 && !matchesSelector(selector, template.metadata.labels), () =>
      invalid("spec.template.metadata.labels", template.metadata.labels, "`selector` does not match template `labels`"),
    ),
    ...validateTemplate("spec.template", template),
    ...oneOf("spec.template.spec.restartPolicy", template.spec.restartPolicy, ["Always"]),
    ...when(template.spec.activeDeadlineSeconds, () =>
      forbidden(
        "spec.template.spec.activeDeadlineSeconds",
        `activeDeadlineSeconds in ${kind === "Deployment" ? "ReplicaSet" : kind} is not Supported`,
      ),
    ),
    ...nonNegative("spec.minReadySeconds", spec.minReadySeconds),
    ...nonNegative("spec.revisionHistoryLimit", spec.revisionHistoryLimit),
  ];
}

export function fixedSelector({ spec }: Workload, old: Workload | undefined): FieldError[] {
  return old ? validateImmutable("spec.selector", spec.selector, old.spec.selector) : [];
}
