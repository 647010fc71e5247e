import { equal } from "../../../common/json.ts";
import type {
  ControllerRevision,
  DaemonSet,
  DaemonSetUpdateStrategy,
  Deployment,
  DeploymentStrategy,
  LabelSelector,
  PodTemplateSpec,
  ReplicaSet,
  ReplicationController,
  StatefulSet,
} from "../../core/api.generated.ts";
import { dnsLabelProblems } from "../../core/names.ts";
import { type KubeObject, qualified, splitApiVersion } from "../../core/objects.ts";
import { matchesSelector } from "../../core/selectors.ts";
import { asStruct, type FieldError, forbidden, invalid, required, unsupported } from "../field-errors.ts";
import { validateImmutable, validateLabelSelector } from "../metadata-validation.ts";
import { countOrPercent, differsBeyond, each, nonNegative, oneOf, specChanged, when } from "./checks.ts";
import { column, containerColumns, labelsText, none, selectorText, table, wide } from "./columns.ts";
import type { Column, Kind, ScaleRules } from "./kind.ts";
import { defaultPodSpec } from "./pod-defaults.ts";
import { nameWarnings, podSpecWarnings, validateTemplate } from "./pod-validation.ts";
import { validateClaimSpec } from "./volume-validation.ts";

interface WorkloadSpec {
  replicas?: number;
  selector: LabelSelector | null;
  template: PodTemplateSpec;
  minReadySeconds?: number;
  revisionHistoryLimit?: number;
}

type Workload = KubeObject & { spec: WorkloadSpec };

type ReplicaCounts = Partial<Record<"replicas" | "updatedReplicas" | "readyReplicas" | "availableReplicas", number>>;

const replicaPaths = { specPath: ["spec", "replicas"], statusPath: ["status", "replicas"] };
const scale: ScaleRules<Workload> = { ...replicaPaths, selector: ({ spec }) => selectorText(spec.selector) };
const templateColumns: Column<Workload>[] = containerColumns(({ spec }) => spec.template);
const wideColumns: Column<Workload>[] = [
  ...templateColumns,
  wide("Selector", ({ spec }) => selectorText(spec.selector) || none),
];

function warnings({ kind, metadata, spec }: Workload, old: Workload | undefined): string[] {
  if (old && equal(spec.template, old.spec.template)) return [];
  const ofName = old || kind === "DaemonSet" ? [] : nameWarnings(metadata.name, "Pod names and hostnames");
  return [...ofName, ...podSpecWarnings("spec.template.spec", spec.template.spec)];
}

function validateCounts({ status }: { status: ReplicaCounts }): FieldError[] {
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

function validateWorkload(kind: string, { replicas, selector, template, ...spec }: WorkloadSpec): FieldError[] {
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

function fixedSelector({ spec }: Workload, old: Workload | undefined): FieldError[] {
  return old ? validateImmutable("spec.selector", spec.selector, old.spec.selector) : [];
}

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
