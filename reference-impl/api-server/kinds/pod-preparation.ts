// What the server decides about a pod before it validates it.

import { since } from "../../../common/versions.ts";
import type { LabelSelector, Pod, PodAffinityTerm, PodSpec } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { isSidecar, qosClassOf } from "../../core/pod-resources.ts";
import { appArmorPrefix, profileIn } from "../validation/pods/annotations.ts";
import { appArmorProfile } from "../validation/pods/security.ts";
import { passes } from "../validation/rules.ts";
import { dropGated } from "./changes.ts";
import type { KindContext } from "./kind.ts";
import { allContainers } from "./pod-defaults.ts";

export function dropGatedFields(spec: PodSpec | undefined, { minor }: KindContext): void {
  if (spec === undefined) return;
  if (minor < since.hostnameOverride) dropGated(spec, "hostnameOverride");
  for (const container of allContainers(spec)) {
    const hasOnlySignal = String(Object.keys(container.lifecycle ?? {})) === "stopSignal";
    if (hasOnlySignal) dropGated(container, "lifecycle");
    dropGated(container.lifecycle, "stopSignal");
    for (const { valueFrom } of container.env ?? []) dropGated(valueFrom, "fileKeyRef");
    if (minor < since.containerRestartRules) dropGated(container, "restartPolicyRules");
  }
  const stoppable = [
    ...(spec.containers ?? []),
    ...(spec.ephemeralContainers ?? []),
    ...(spec.initContainers ?? []).filter((each) => !isSidecar(each)),
  ];
  for (const container of minor < since.containerRestartRules ? stoppable : []) dropGated(container, "restartPolicy");
  for (const source of (spec.volumes ?? []).flatMap(({ projected }) => projected?.sources ?? []))
    if (minor < since.newerKinds) dropGated(source, "clusterTrustBundle", "podCertificate");
  if (minor < since.imageVolumes) dropImageVolumes(spec);
}

function dropImageVolumes(spec: PodSpec): void {
  const names = (spec.volumes ?? []).filter(({ image }) => image).map(({ name }) => name);
  if (names.length === 0) return;
  spec.volumes = spec.volumes?.filter(({ image }) => !image);
  for (const container of allContainers(spec))
    container.volumeMounts &&= container.volumeMounts.filter(({ name }) => !names.includes(name));
}

/** Narrows a selector to the pods that have, or lack, this pod's values for some labels. */
function narrow(selector: LabelSelector | undefined, keys: string[] = [], operator: string, { metadata }: Pod): void {
  for (const key of keys) {
    const value = metadata.labels?.[key];
    if (selector && value !== undefined)
      selector.matchExpressions = [...(selector.matchExpressions ?? []), { key, operator, values: [value] }];
  }
}

function affinityTerms({ affinity }: PodSpec): PodAffinityTerm[] {
  return [affinity?.podAffinity, affinity?.podAntiAffinity].flatMap((side) => [
    ...(side?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
    ...(side?.preferredDuringSchedulingIgnoredDuringExecution ?? []).map(({ podAffinityTerm }) => podAffinityTerm),
  ]);
}

/** An AppArmor annotation becomes the container's field, unless the pod's field says the same. */
function adoptAppArmor({ metadata, spec }: Pod): void {
  if (!metadata.annotations || spec.os?.name === "windows") return;
  for (const container of allContainers(spec)) {
    const profile = profileIn(metadata.annotations[appArmorPrefix + container.name] ?? "");
    const isNew = JSON.stringify(profile) !== JSON.stringify(spec.securityContext?.appArmorProfile);
    if (profile && isNew && passes(appArmorProfile("", profile)))
      container.securityContext = { appArmorProfile: profile, ...container.securityContext };
  }
}

export function prepareNewPod(pod: Pod, { clock }: KindContext): void {
  const { spec } = pod;
  pod.status = { phase: "Pending", qosClass: qosClassOf(spec) };
  for (const { labelSelector, matchLabelKeys, mismatchLabelKeys } of affinityTerms(spec)) {
    narrow(labelSelector, matchLabelKeys, "In", pod);
    narrow(labelSelector, mismatchLabelKeys, "NotIn", pod);
  }
  for (const { labelSelector, matchLabelKeys } of spec.topologySpreadConstraints ?? [])
    narrow(labelSelector, matchLabelKeys, "In", pod);
  adoptAppArmor(pod);
  if (!spec.schedulingGates) return;
  const blocked = { reason: "SchedulingGated", message: "Scheduling is blocked due to non-empty scheduling gates" };
  pod.status.conditions = [
    {
      type: "PodScheduled",
      status: "False",
      lastProbeTime: null,
      lastTransitionTime: timestamp(clock.now()),
      ...blocked,
    },
  ];
}

/** A writer that does not know of a field cannot clear it. */
export function prepareStatus({ status, metadata }: Pod, old: Pod): void {
  status.qosClass ??= old.status.qosClass;
  status.observedGeneration ??= old.status.observedGeneration;
  const earlier = [...(old.status.conditions ?? [])];
  for (const condition of status.conditions ?? []) {
    const index = earlier.findIndex(({ type }) => type === condition.type);
    const [namesake] = index < 0 ? [] : earlier.splice(index, 1);
    condition.observedGeneration ??= namesake?.observedGeneration;
  }
  metadata.ownerReferences = old.metadata.ownerReferences;
  metadata.deletionTimestamp = old.metadata.deletionTimestamp;
  dropGated(status, "extendedResourceClaimStatus");
  for (const list of [status.containerStatuses, status.initContainerStatuses, status.ephemeralContainerStatuses])
    for (const container of list ?? []) dropGated(container, "allocatedResourcesStatus");
}
