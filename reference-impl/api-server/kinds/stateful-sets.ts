import { isObject } from "../../../common/json.ts";
import { since } from "../../../common/versions.ts";
import type { ControllerRevision, StatefulSet } from "../../core/api.generated.ts";
import { dnsLabelProblems } from "../../core/names.ts";
import { qualified, splitApiVersion } from "../../core/objects.ts";
import { forbidden, required } from "../field-errors.ts";
import { claimWarnings } from "../validation/claims.ts";
import { immutable, isSet, nonNegative, over } from "../validation/rules.ts";
import { newStatefulSpec, statefulSet, workloadStatus } from "../validation/workloads.ts";
import { differsBeyond, dropGated, specChanged } from "./changes.ts";
import { column, none, table } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { defaultPodSpec } from "./pod-defaults.ts";
import { dropGatedFields } from "./pod-preparation.ts";
import { defaultClaimSpec } from "./volume-defaults.ts";

import { scale, templateColumns, warnings } from "./workload-rules.ts";

const mutableInStatefulSet = [
  "replicas",
  "ordinals",
  "template",
  "updateStrategy",
  "revisionHistoryLimit",
  "persistentVolumeClaimRetentionPolicy",
  "minReadySeconds",
] as const;

export const statefulSets: Kind<StatefulSet> = {
  resource: "statefulsets.apps",
  nameProblems: dnsLabelProblems,
  setDefaults({ spec }) {
    spec.replicas ??= 1;
    spec.podManagementPolicy ||= "OrderedReady";
    if (!spec.updateStrategy.type)
      spec.updateStrategy = { rollingUpdate: {}, ...spec.updateStrategy, type: "RollingUpdate" };
    if (spec.updateStrategy.rollingUpdate) spec.updateStrategy.rollingUpdate.partition ??= 0;
    spec.persistentVolumeClaimRetentionPolicy = {
      whenDeleted: "Retain",
      whenScaled: "Retain",
      ...spec.persistentVolumeClaimRetentionPolicy,
    };
    spec.revisionHistoryLimit ??= 10;
    for (const claim of spec.volumeClaimTemplates ?? []) {
      Object.assign(claim, { apiVersion: "v1", kind: "PersistentVolumeClaim" });
      defaultClaimSpec(claim.spec);
      claim.status.phase ||= "Pending";
    }
    defaultPodSpec(spec.template.spec);
  },
  prepare({ spec }, _, context) {
    dropGatedFields(spec.template.spec, context);
    const { rollingUpdate } = spec.updateStrategy;
    if (context.minor < since.statefulMaxUnavailable) dropGated(rollingUpdate, "maxUnavailable");
    else if (rollingUpdate) rollingUpdate.maxUnavailable ??= 1;
  },
  validate(set, old, context) {
    const listed = mutableInStatefulSet
      .map((name) => `'${name}'`)
      .join(", ")
      .replace(/, (?=[^,]*$)/, " and ");
    return [
      statefulSet(set, context),
      old
        ? differsBeyond(set.spec, old.spec, mutableInStatefulSet) &&
          forbidden("spec", `updates to statefulset spec for fields other than ${listed} are forbidden`)
        : newStatefulSpec("spec", set.spec),
    ];
  },
  parts: {
    status: { validate: workloadStatus("readyReplicas", "currentReplicas", "updatedReplicas", "availableReplicas") },
  },
  warnings: (set, old) => [
    warnings(set, old),
    over("spec.volumeClaimTemplates", set.spec.volumeClaimTemplates, (at, claim) => claimWarnings(at, claim.spec)),
    (set.spec.revisionHistoryLimit ?? 0) < 0 &&
      "spec.revisionHistoryLimit: a negative value retains all historical revisions; a value >= 0 is recommended",
  ],
  raisesGeneration: specChanged,
  scale,
  columns: table<StatefulSet>(
    column("Ready", ({ spec, status }) => `${status.readyReplicas ?? 0}/${spec.replicas}`),
    ...templateColumns,
  ),
};

export const controllerRevisions: Kind<ControllerRevision> = {
  resource: "controllerrevisions.apps",
  validate: ({ revision, data }, old) => [
    old
      ? immutable("data", data, old.data)
      : !isObject(data) && required("data", isSet(data) ? "data must be a valid JSON object" : "data is mandatory"),
    nonNegative("revision", revision),
  ],
  columns: table<ControllerRevision>(
    column("Controller", ({ metadata }) => {
      const owner = metadata.ownerReferences?.find(({ controller }) => controller);
      return owner
        ? `${qualified(owner.kind.toLowerCase(), splitApiVersion(owner.apiVersion).group)}/${owner.name}`
        : none;
    }),
    column("Revision", ({ revision }) => revision),
  ),
};
