import { equal } from "../../../common/json.ts";
import type { DaemonSet } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { DecodeError } from "../codec/typed.ts";
import { daemonSet, workloadStatus } from "../validation/workloads.ts";
import { specChanged } from "./changes.ts";
import { column, labelsText, table } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { defaultPodSpec } from "./pod-defaults.ts";
import { dropGatedFields } from "./pod-preparation.ts";

import { fixedSelector, warnings, wideColumns } from "./workload-rules.ts";

const templateGeneration = "deprecated.daemonset.template.generation";

export const daemonSets: Kind<DaemonSet> = {
  resource: "daemonsets.apps",
  setDefaults({ metadata, spec }) {
    const strategy = spec.updateStrategy;
    metadata.annotations = { [templateGeneration]: "0", ...metadata.annotations };
    const text = metadata.annotations[templateGeneration] ?? "";
    if (!/^[-+]?\d+$/.test(text)) throw new DecodeError(`strconv.ParseInt: parsing ${quote(text)}: invalid syntax`);
    strategy.type ||= "RollingUpdate";
    if (strategy.type === "RollingUpdate")
      strategy.rollingUpdate = { maxUnavailable: 1, maxSurge: 0, ...strategy.rollingUpdate };
    spec.revisionHistoryLimit ??= 10;
    defaultPodSpec(spec.template.spec);
  },
  prepare({ metadata, spec }, old, context) {
    dropGatedFields(spec.template.spec, context);
    const given = Number((old ?? { metadata }).metadata.annotations?.[templateGeneration] ?? 0);
    const generation = old ? given + Number(!equal(spec.template, old.spec.template)) : Math.max(1, given);
    metadata.annotations = { ...metadata.annotations, [templateGeneration]: String(generation) };
  },
  validate: (set, old, context) => [daemonSet(set, context), fixedSelector(set, old)],
  parts: {
    status: {
      prepare({ metadata }, old) {
        metadata.annotations = {
          ...metadata.annotations,
          [templateGeneration]: old?.metadata.annotations?.[templateGeneration] ?? "0",
        };
      },
      validate: workloadStatus(),
    },
  },
  warnings: (set, old) => !equal(set.spec.template, old?.spec.template) && warnings(set, old),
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
