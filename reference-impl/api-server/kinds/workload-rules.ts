import type { LabelSelector, PodTemplateSpec } from "../../core/api.generated.ts";
import type { KubeObject } from "../../core/objects.ts";
import type { FieldError } from "../field-errors.ts";
import { nameWarnings, podWarnings } from "../validation/pods/warnings.ts";
import { type Found, fixed, type Problems } from "../validation/rules.ts";
import { containerColumns, none, selectorText, wide } from "./columns.ts";
import type { Column, KindContext, ScaleRules } from "./kind.ts";
import { dropGatedFields } from "./pod-preparation.ts";

interface WorkloadSpec {
  selector: LabelSelector | null;
  template: PodTemplateSpec;
}

export type Workload = KubeObject & { spec: WorkloadSpec };

export const replicaPaths = { specPath: ["spec", "replicas"], statusPath: ["status", "replicas"] };
export const scale: ScaleRules<Workload> = { ...replicaPaths, selector: ({ spec }) => selectorText(spec.selector) };
export const templateColumns: Column<Workload>[] = containerColumns(({ spec }) => spec.template);
export const wideColumns: Column<Workload>[] = [
  ...templateColumns,
  wide("Selector", ({ spec }) => selectorText(spec.selector) || none),
];

/** An update is warned of its template only if it changes the spec. */
export function warnings(
  { kind, metadata, spec }: KubeObject & { spec: { template?: PodTemplateSpec } },
  old: KubeObject | undefined,
): Found<FieldError | string> {
  if (old?.metadata.generation === metadata.generation) return undefined;
  const namesPods = !old && kind !== "DaemonSet" && kind !== "StatefulSet";
  return [
    namesPods && nameWarnings(metadata.name, "Pod names and hostnames"),
    spec.template && podWarnings("spec.template.", spec.template),
  ];
}

export function prepare({ spec }: { spec: { template?: PodTemplateSpec } }, _: unknown, context: KindContext): void {
  dropGatedFields(spec.template?.spec, context);
}

export function fixedSelector({ spec }: Workload, old: Workload | undefined): Problems {
  return fixed("spec", spec, old?.spec, "selector");
}
