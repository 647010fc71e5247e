// Deployments, ReplicaSets, ReplicationControllers, DaemonSets and StatefulSets.

import type * as Api from "../../core/api.generated.ts";
import { matchesSelector } from "../../core/selectors.ts";
import { asStruct, forbidden, invalid, required, unsupported } from "../field-errors.ts";
import type { KindContext } from "../kinds/kind.ts";
import { claimSpec } from "./claims.ts";
import { amountIn, atMostAll, countOrPercent, dnsLabel } from "./formats.ts";
import { annotations } from "./metadata.ts";
import { podAnnotations } from "./pods/annotations.ts";
import { podTemplate } from "./pods/spec.ts";
import {
  type Check,
  each,
  fields,
  isSet,
  type Maybe,
  must,
  nonNegative,
  oneOf,
  type Problems,
  passes,
} from "./rules.ts";
import { labelSelector, labels } from "./selectors.ts";

interface WorkloadSpec {
  replicas?: number;
  selector: Api.LabelSelector | null;
  template: Api.PodTemplateSpec;
  minReadySeconds?: number;
  revisionHistoryLimit?: number;
}

const counts = fields<WorkloadSpec>({
  replicas: nonNegative,
  minReadySeconds: nonNegative,
});

export function selectsTemplate(selector: Maybe<Api.LabelSelector>, { metadata }: Api.PodTemplateSpec): Problems {
  return (
    !matchesSelector(selector, metadata.labels) &&
    invalid("spec.template.metadata.labels", metadata.labels, "`selector` does not match template `labels`")
  );
}

/** The pods of these kinds run until they are replaced. */
function runsForever(kind: string, { spec }: Api.PodTemplateSpec): Problems {
  return [
    oneOf("Always")("spec.template.spec.restartPolicy", spec.restartPolicy),
    isSet(spec.activeDeadlineSeconds) &&
      forbidden("spec.template.spec.activeDeadlineSeconds", `activeDeadlineSeconds in ${kind} is not Supported`),
  ];
}

function workload(kind: string, spec: WorkloadSpec, context: KindContext): Problems {
  const { selector, template } = spec;
  const inSelector = labelSelector("spec.selector", selector);
  const isUsable = passes(inSelector);
  const isDaemonSet = kind === "DaemonSet";
  const emptyIn = kind === "ReplicaSet" ? "deployment" : kind.toLowerCase();
  return [
    counts("spec", spec),
    kind !== "StatefulSet" && nonNegative("spec.revisionHistoryLimit", spec.revisionHistoryLimit),
    !selector && !isDaemonSet && required("spec.selector"),
    inSelector,
    selector &&
      Object.keys(selector).length === 0 &&
      invalid("spec.selector", selector, `empty selector is invalid for ${emptyIn}`),
    isUsable
      ? selectsTemplate(selector, template)
      : !isDaemonSet && invalid("spec.selector", selector, "invalid label selector"),
    (isUsable || isDaemonSet) && podTemplate("spec.template", template, context),
    (isUsable || isDaemonSet || kind === "StatefulSet") &&
      runsForever(kind === "Deployment" ? "ReplicaSet" : kind, template),
  ];
}

export function replicaSet({ spec }: Api.ReplicaSet, context: KindContext): Problems {
  return workload("ReplicaSet", spec, context);
}

export function replicationController({ spec }: Api.ReplicationController, context: KindContext): Problems {
  const { selector, template } = spec;
  return [
    nonNegative("spec.minReadySeconds", spec.minReadySeconds),
    !selector && required("spec.selector"),
    nonNegative("spec.replicas", spec.replicas),
    template
      ? [
          selectsTemplate({ matchLabels: selector }, template),
          podTemplate("spec.template", template, context),
          runsForever("ReplicationController", template),
        ]
      : required("spec.template"),
  ];
}

const rollingDeployment = fields<Api.RollingUpdateDeployment>({
  maxUnavailable: [
    countOrPercent,
    atMostAll,
    (at, count, { maxSurge }) =>
      amountIn(count) === 0 && amountIn(maxSurge) === 0 && invalid(at, count, "may not be 0 when `maxSurge` is 0"),
  ],
  maxSurge: countOrPercent,
});

function deploymentStrategy(at: string, strategy: Api.DeploymentStrategy): Problems {
  const { type, rollingUpdate } = strategy;
  if (type === "RollingUpdate") return rollingDeployment(`${at}.rollingUpdate`, rollingUpdate);
  if (type !== "Recreate")
    return unsupported(at, asStruct(strategy, "type", "rollingUpdate"), ["Recreate", "RollingUpdate"]);
  return rollingUpdate && forbidden(`${at}.rollingUpdate`, "may not be specified when strategy `type` is 'Recreate'");
}

const deploymentSpec = fields<Api.DeploymentSpec>({
  strategy: deploymentStrategy,
  progressDeadlineSeconds: [
    nonNegative,
    (at, seconds = 600, { minReadySeconds = 0 }) =>
      seconds <= minReadySeconds && invalid(at, seconds, "must be greater than minReadySeconds"),
  ],
});

export function deployment({ spec }: Api.Deployment, context: KindContext): Problems {
  return [workload("Deployment", spec, context), deploymentSpec("spec", spec)];
}

const rollingDaemons = fields<Api.RollingUpdateDaemonSet>(
  { maxUnavailable: [countOrPercent, atMostAll], maxSurge: [countOrPercent, atMostAll] },
  (at, { maxSurge, maxUnavailable }) => {
    const surges = amountIn(maxSurge) !== 0;
    const drops = amountIn(maxUnavailable) !== 0;
    if (surges && drops) return invalid(`${at}.maxSurge`, maxSurge, "may not be set when maxUnavailable is non-zero");
    return !surges && !drops && required(`${at}.maxUnavailable`, "cannot be 0 when maxSurge is 0");
  },
);

export function daemonSet({ spec }: Api.DaemonSet, context: KindContext): Problems {
  const { type, rollingUpdate } = spec.updateStrategy;
  return [
    workload("DaemonSet", spec, context),
    type === "RollingUpdate"
      ? rollingDaemons("spec.updateStrategy.rollingUpdate", rollingUpdate)
      : type !== "OnDelete" &&
        unsupported("spec.updateStrategy", asStruct(spec.updateStrategy, "type", "rollingUpdate"), [
          "RollingUpdate",
          "OnDelete",
        ]),
  ];
}

const rollingMembers = fields<Api.RollingUpdateStatefulSetStrategy>({
  partition: nonNegative,
  maxUnavailable: [
    countOrPercent,
    (at, most) => most !== undefined && amountIn(most) === 0 && invalid(at, most, "cannot be 0"),
    atMostAll,
  ],
});

function statefulStrategy(at: string, strategy: Api.StatefulSetUpdateStrategy): Problems {
  const { type, rollingUpdate } = strategy;
  if (type === "RollingUpdate") return rollingMembers(`${at}.rollingUpdate`, rollingUpdate);
  if (type !== "OnDelete")
    return invalid(at, asStruct(strategy, "type", "rollingUpdate"), "must be 'RollingUpdate' or 'OnDelete'");
  return (
    rollingUpdate &&
    invalid(
      `${at}.rollingUpdate`,
      asStruct(rollingUpdate, "partition", "maxUnavailable"),
      "only allowed for updateStrategy 'RollingUpdate'",
    )
  );
}

const retention: Check<string> = oneOf("Retain", "Delete");

const statefulSpec = fields<Api.StatefulSetSpec>({
  podManagementPolicy: must(
    (policy) => /^(OrderedReady|Parallel)$/.test(policy),
    "must be 'OrderedReady' or 'Parallel'",
  ),
  updateStrategy: statefulStrategy,
  persistentVolumeClaimRetentionPolicy: fields({ whenDeleted: retention, whenScaled: retention }),
  ordinals: fields({ start: nonNegative }),
});

/** What cannot change is checked only when it is first written. */
export const newStatefulSpec = fields<Api.StatefulSetSpec>({
  volumeClaimTemplates: each(fields({ spec: claimSpec })),
  serviceName: (at, name) => name && dnsLabel(at, name),
});

export function statefulSet({ spec }: Api.StatefulSet, context: KindContext): Problems {
  // Each claim template gives the pods a volume.
  const names = new Set(spec.volumeClaimTemplates?.map(({ metadata }) => metadata.name ?? ""));
  const claimed = [...names].map((name) => ({ name, persistentVolumeClaim: { claimName: name } }));
  const own = (spec.template.spec.volumes ?? []).filter(({ name }) => !names.has(name));
  // The controller names each pod's host.
  const identity = { hostname: undefined, subdomain: undefined };
  const template = { ...spec.template, spec: { ...spec.template.spec, ...identity, volumes: [...claimed, ...own] } };
  const { labels: ownLabels, annotations: ownAnnotations } = template.metadata;
  return [
    statefulSpec("spec", spec),
    workload("StatefulSet", { ...spec, template }, context),
    passes(labelSelector("", spec.selector)) && [
      labels("spec.template.labels", ownLabels),
      annotations("spec.template.annotations", ownAnnotations),
      podAnnotations("spec.template.annotations", ownAnnotations, template.spec),
    ],
  ];
}

type Counts = Record<string, number | undefined>;

/** Checks the counts of a status. `parts` are those that cannot exceed `replicas`. */
export function workloadStatus(...parts: string[]): (object: { status: object }, old?: { status: object }) => Problems {
  return (object, old) => {
    const status = object.status as Counts;
    const count = (key: string): number => status[key] ?? 0;
    const refuse = (key: string, why: string): Problems => invalid(`status.${key}`, count(key), why);
    const collisions = (old?.status as Counts | undefined)?.collisionCount;
    return [
      Object.entries(status).map(([key, value]) => typeof value === "number" && nonNegative(`status.${key}`, value)),
      parts.map((key) => count(key) > count("replicas") && refuse(key, "cannot be greater than status.replicas")),
      count("availableReplicas") > count("readyReplicas") &&
        refuse(
          "availableReplicas",
          `cannot be greater than ${parts.includes("currentReplicas") ? "status." : ""}readyReplicas`,
        ),
      isSet(collisions) &&
        (status.collisionCount ?? -1) < collisions &&
        refuse("collisionCount", "cannot be decremented"),
    ];
  };
}
