import { equal } from "../../../common/json.ts";
import type { Deployment, ReplicaSet, ReplicationController } from "../../core/api.generated.ts";
import { twiceOnUpdate } from "../validation/rules.ts";
import { deployment, replicaSet, replicationController, workloadStatus } from "../validation/workloads.ts";
import { dropGated, specChanged } from "./changes.ts";
import { column, containerColumns, labelsText, table, wide } from "./columns.ts";
import type { Column, Kind } from "./kind.ts";
import { defaultPodSpec } from "./pod-defaults.ts";

import { fixedSelector, prepare, replicaPaths, scale, warnings, wideColumns } from "./workload-rules.ts";

const dropTerminating = ({ status }: Deployment | ReplicaSet): void => dropGated(status, "terminatingReplicas");
const setStatus = workloadStatus("fullyLabeledReplicas", "readyReplicas", "availableReplicas");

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
  prepare,
  validate: (object, old, context) => [deployment(object, context), fixedSelector(object, old)],
  warnings,
  // Annotations are copied to the ReplicaSets, so the controller has to notice them.
  raisesGeneration: (object, old) =>
    specChanged(object, old) || !equal(object.metadata.annotations, old.metadata.annotations),
  parts: {
    status: {
      prepare: dropTerminating,
      validate: workloadStatus("updatedReplicas", "readyReplicas", "availableReplicas"),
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
  prepare,
  validate: (set, old, context) => [replicaSet(set, context), fixedSelector(set, old)],
  parts: { status: { prepare: dropTerminating, validate: setStatus } },
  warnings,
  raisesGeneration: specChanged,
  scale,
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
  prepare,
  validate: (controller, old, context) => twiceOnUpdate(old, replicationController(controller, context)),
  parts: { status: { validate: setStatus } },
  // On an update, Kubernetes looks at the template that is being replaced.
  warnings: (controller, old) => warnings({ ...controller, spec: old?.spec ?? controller.spec }, old),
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
