import type { ControllerRevision, StatefulSet } from "../../core/api.generated.ts";
import { dnsLabelProblems } from "../../core/names.ts";
import { qualified, splitApiVersion } from "../../core/objects.ts";
import { asStruct, forbidden, invalid } from "../field-errors.ts";
import { validateImmutable } from "../metadata-validation.ts";
import { differsBeyond, each, nonNegative, specChanged, when } from "./checks.ts";
import { column, none, table } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { defaultPodSpec } from "./pod-defaults.ts";
import { validateClaimSpec } from "./volume-validation.ts";

import { scale, templateColumns, validateWorkload, warnings } from "./workload-rules.ts";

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
      claim.spec.volumeMode ??= "Filesystem";
      claim.status.phase ||= "Pending";
    }
    defaultPodSpec(spec.template.spec);
  },
  validate({ spec }, old) {
    // Each claim template gives the pods a volume.
    const claimed = (spec.volumeClaimTemplates ?? []).map(({ metadata: { name } }) => ({ name, emptyDir: {} }));
    const own = (spec.template.spec.volumes ?? []).filter(
      ({ name }) => !claimed.some((volume) => volume.name === name),
    );
    const template = { ...spec.template, spec: { ...spec.template.spec, volumes: [...own, ...claimed] } };
    const listed = mutableInStatefulSet
      .map((name) => `'${name}'`)
      .join(", ")
      .replace(/, (?=[^,]*$)/, " and ");
    return [
      ...when(!/^(OrderedReady|Parallel)$/.test(spec.podManagementPolicy ?? ""), () =>
        invalid("spec.podManagementPolicy", spec.podManagementPolicy, "must be 'OrderedReady' or 'Parallel'"),
      ),
      ...when(!/^(RollingUpdate|OnDelete)$/.test(spec.updateStrategy.type ?? ""), () =>
        invalid(
          "spec.updateStrategy",
          asStruct(spec.updateStrategy, "type", "rollingUpdate"),
          "must be 'RollingUpdate' or 'OnDelete'",
        ),
      ),
      ...each("spec.volumeClaimTemplates", spec.volumeClaimTemplates, (at, claim) =>
        validateClaimSpec(`${at}.spec`, claim.spec),
      ),
      ...validateWorkload("StatefulSet", { ...spec, template }),
      ...when(old && differsBeyond(spec, old.spec, mutableInStatefulSet), () =>
        forbidden("spec", `updates to statefulset spec for fields other than ${listed} are forbidden`),
      ),
    ];
  },
  warnings,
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
    ...nonNegative("revision", revision),
    ...(old ? validateImmutable("data", data, old.data) : []),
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
