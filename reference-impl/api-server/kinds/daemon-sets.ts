import { equal } from "../../../common/json.ts";
import type { DaemonSet, DaemonSetUpdateStrategy } from "../../core/api.generated.ts";
import { asStruct, type FieldError, invalid, required, unsupported } from "../field-errors.ts";
import { specChanged, when } from "./checks.ts";
import { column, labelsText, table } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { defaultPodSpec } from "./pod-defaults.ts";

import { fixedSelector, validateWorkload, warnings, wideColumns } from "./workload-rules.ts";

const templateGeneration = "deprecated.daemonset.template.generation";

function validateDaemonStrategy(strategy: DaemonSetUpdateStrategy): FieldError[] {
  if (strategy.type === "OnDelete") return [];
  if (strategy.type !== "RollingUpdate")
    return [
      unsupported("spec.updateStrategy", asStruct(strategy, "type", "rollingUpdate"), ["RollingUpdate", "OnDelete"]),
    ];
  const { maxSurge, maxUnavailable } = strategy.rollingUpdate ?? {};
  const [surges, drops] = [maxSurge, maxUnavailable].map((value) => Number.parseInt(String(value), 10) !== 0);
  const at = "spec.updateStrategy.rollingUpdate";
  if (surges && drops) return [invalid(`${at}.maxSurge`, maxSurge, "may not be set when maxUnavailable is non-zero")];
  return when(!surges && !drops, () => required(`${at}.maxUnavailable`, "cannot be 0 when maxSurge is 0"));
}

export const daemonSets: Kind<DaemonSet> = {
  resource: "daemonsets.apps",
  setDefaults({ metadata, spec }) {
    const strategy = spec.updateStrategy;
    metadata.annotations = { [templateGeneration]: "0", ...metadata.annotations };
    strategy.type ||= "RollingUpdate";
    if (strategy.type === "RollingUpdate")
      strategy.rollingUpdate = { maxUnavailable: 1, maxSurge: 0, ...strategy.rollingUpdate };
    spec.revisionHistoryLimit ??= 10;
    defaultPodSpec(spec.template.spec);
  },
  prepare({ metadata, spec }, old) {
    const generation =
      Number(old?.metadata.annotations?.[templateGeneration] ?? 0) + Number(!equal(spec.template, old?.spec.template));
    metadata.annotations = { ...metadata.annotations, [templateGeneration]: String(generation) };
  },
  validate: (set, old) => [
    ...validateWorkload("DaemonSet", set.spec),
    ...validateDaemonStrategy(set.spec.updateStrategy),
    ...fixedSelector(set, old),
  ],
  warnings,
  raisesGeneration: specChanged,
  columns: table<DaemonSet>(
    column("Desired", ({ status }) => status.desiredNumberScheduled, "integer"),
    column("Current", ({ status }) => status.currentNumberScheduled, "integer"),
    column("Ready", ({ status }) => status.numberReady, "integer"),
    column("Up-to-date", ({ status }) => status.updatedNumberScheduled ?? 0, "integer"),
    column("Available", ({ status }) => status.numberAvailable ?? 0, "integer"),
    column("Node Selector", ({ spec }) => labelsText(spec.template.spec.nodeSelector)),
    ...wideColumns,
  ),
};
