import { equal } from "../../../common/json.ts";
import type { Deployment, DeploymentStrategy, ReplicaSet, ReplicationController } from "../../core/api.generated.ts";
import { asStruct, type FieldError, forbidden, invalid, required, unsupported } from "../field-errors.ts";
import { countOrPercent, specChanged, when } from "./checks.ts";
import { column, containerColumns, labelsText, table, wide } from "./columns.ts";
import type { Column, Kind } from "./kind.ts";
import { defaultPodSpec } from "./pod-defaults.ts";

import {
  fixedSelector,
  replicaPaths,
  scale,
  validateCounts,
  validateWorkload,
  warnings,
  wideColumns,
} from "./workload-rules.ts";

function validateStrategy(strategy: DeploymentStrategy): FieldError[] {
  const { type, rollingUpdate } = strategy;
  const at = "spec.strategy.rollingUpdate";
  if (type === "Recreate")
    return when(rollingUpdate, () => forbidden(at, "may not be specified when strategy `type` is 'Recreate'"));
  if (type !== "RollingUpdate")
    return [unsupported("spec.strategy", asStruct(strategy, "type", "rollingUpdate"), ["Recreate", "RollingUpdate"])];
  const { maxUnavailable, maxSurge } = rollingUpdate ?? {};
  const isStuck = [maxUnavailable, maxSurge].every((value) => Number.parseInt(String(value), 10) === 0);
  return [
    ...countOrPercent(`${at}.maxUnavailable`, maxUnavailable, true),
    ...countOrPercent(`${at}.maxSurge`, maxSurge),
    ...when(isStuck, () => invalid(`${at}.maxUnavailable`, maxUnavailable, "may not be 0 when `maxSurge` is 0")),
  ];
}

export const deployments: Kind<Deployment> = {
  resource: "deployments.apps",
  setDefaults({ spec }) {
    spec.replicas ??= 1;
    spec.strategy.type ||= "RollingUpdate";
    if (spec.strategy.type === "RollingUpdate")
      spec.strategy.rollingUpdate = { maxUnavailable: "25%", maxSurge: "25%", ...spec.strategy.rollingUpdate };
    spec.revisionHistoryLimit ??= 10;
    spec.progressDeadlineSeconds ??= 600;
    defaultPodSpec(spec.template.spec);
  },
  validate: (deployment, old) => {
    const { strategy, progressDeadlineSeconds = 600, minReadySeconds = 0 } = deployment.spec;
    return [
      ...validateWorkload("Deployment", deployment.spec),
      ...validateStrategy(strategy),
      ...when(progressDeadlineSeconds <= minReadySeconds, () =>
        invalid("spec.progressDeadlineSeconds", progressDeadlineSeconds, "must be greater than minReadySeconds"),
      ),
      ...fixedSelector(deployment, old),
    ];
  },
  warnings,
  // Annotations are copied to the ReplicaSets, so the controller has to notice them.
  raisesGeneration: (object, old) =>
    specChanged(object, old) || !equal(object.metadata.annotations, old.metadata.annotations),
  parts: {
    status: {
      validate: validateCounts,
      select: (sent, stored) => ({
        ...sent,
        spec: stored.spec,
        metadata: { ...sent.metadata, labels: stored.metadata.labels },
      }),
    },
  },
  scale,
  columns: table<Deployment>(
    column("Ready", ({ spec, status }) => `${status.readyReplicas ?? 0}/${spec.replicas}`),
    column("Up-to-date", ({ status }) => status.updatedReplicas ?? 0),
    column("Available", ({ status }) => status.availableReplicas ?? 0),
    ...wideColumns,
  ),
};

const replicaColumns: Column<ReplicaSet | ReplicationController>[] = [
  column("Desired", ({ spec }) => spec.replicas, "integer"),
  column("Current", ({ status }) => status.replicas, "integer"),
  column("Ready", ({ status }) => status.readyReplicas ?? 0, "integer"),
];

export const replicaSets: Kind<ReplicaSet> = {
  resource: "replicasets.apps",
  setDefaults({ spec }) {
    spec.replicas ??= 1;
    defaultPodSpec(spec.template.spec);
  },
  validate: (set, old) => [...validateWorkload("ReplicaSet", set.spec), ...fixedSelector(set, old)],
  parts: { status: { validate: validateCounts } },
  warnings,
  raisesGeneration: specChanged,
  scale,
  fields: { "status.replicas": ({ status }) => String(status.replicas) },
  columns: table<ReplicaSet>(...replicaColumns, ...wideColumns),
};

export const replicationControllers: Kind<ReplicationController> = {
  resource: "replicationcontrollers",
  setDefaults({ metadata, spec }) {
    spec.replicas ??= 1;
    if (!spec.template) return;
    spec.selector ??= structuredClone(spec.template.metadata.labels);
    metadata.labels ??= structuredClone(spec.template.metadata.labels);
    defaultPodSpec(spec.template.spec);
  },
  validate: ({ spec: { selector, template, ...spec } }) =>
    template
      ? validateWorkload("ReplicationController", {
          ...spec,
          template,
          selector: selector ? { matchLabels: selector } : null,
        })
      : [...when(!selector, () => required("spec.selector")), required("spec.template")],
  raisesGeneration: specChanged,
  orphansByDefault: true,
  scale: { ...replicaPaths, selector: ({ spec }) => labelsText(spec.selector) },
  fields: { "status.replicas": ({ status }) => String(status.replicas) },
  columns: table<ReplicationController>(
    ...replicaColumns,
    ...containerColumns<ReplicationController>(({ spec }) => spec.template),
    wide("Selector", ({ spec }) => labelsText(spec.selector)),
  ),
};
