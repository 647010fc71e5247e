import { CannotRun } from "./errors.ts";

/** The releases of Kubernetes that the project names, by minor version. */
export const releases = {
  /** What the reference behaves as, and what `upstream` is checked against. */
  usual: 34,
  /** The latest that the reference can behave as, for a scenario that holds only since then. */
  latestSimulated: 37,
  /** The real releases that have confirmed the suite, each with the patch that was run. */
  confirmed: { 32: "1.32.3", 33: "1.33.4", 34: "1.34.3" } as Record<number, string>,
} as const;

/** The minor version since which the reference behaves in each of these ways. */
export const since = {
  /** A container may have restart rules of its own. Before, the feature gate is off and the fields are dropped. */
  containerRestartRules: 35,
  /** In-place resize is stable, and no longer beta. */
  stableResize: 35,
  /** A WebSocket stream of a pod needs the verb `create`, although its request is a GET. */
  streamsNeedCreate: 35,
  /** The kubelet records an event when it retries a deferred resize. */
  resizeRetryEvents: 35,
  /** A volume may be an image. */
  imageVolumes: 35,
  /** A pod may choose its whole hostname. */
  hostnameOverride: 35,
  /** An autoscaler may have a tolerance of its own. */
  autoscalerTolerance: 35,
  /** A CSIDriver may have its nodes' limits on volumes read again. */
  mutableVolumeLimits: 35,
  /** A pod is given the zone and the region of its node. */
  topologyLabels: 35,
  /** A schema's formats k8s-short-name and k8s-long-name are checked. */
  nameFormats: 35,
  /** MutatingAdmissionPolicy is on, and served as v1. */
  mutatingPolicies: 36,
  /** Admission refuses a resize that the pod's node could never grant. */
  resizeAdmission: 36,
  /** An ordinary init container can be resized. */
  initContainerResize: 36,
  /** A Service's name may start with a digit. */
  relaxedServiceNames: 36,
  /** A device in a ResourceSlice may have taints. */
  deviceTaints: 36,
  /** A DeviceClass may stand for an extended resource. */
  extendedDeviceResources: 36,
  /** The kinds of fixtures/api/newer.json are served, and a volume may show trust bundles and a pod's certificate. */
  newerKinds: 37,
  /** An autoscaler may scale to zero and back. */
  scalingToZero: 37,
  /** An autoscaler has a generation. */
  autoscalerGeneration: 37,
  /** A StatefulSet may replace several pods at a time. */
  statefulMaxUnavailable: 37,
  /** The table of CustomResourceDefinitions tells their scope and versions. */
  definitionColumns: 37,
  /** ResourceSlices can be selected by their pool. */
  poolSelector: 37,
  /** Two more settings of TCP count as safe. */
  moreSafeSysctls: 37,
} as const;

/** Such as `v1.34.3`. */
export function gitVersion(minor: number = releases.usual): string {
  return `v${releases.confirmed[minor] ?? `1.${minor}.0`}`;
}

/** The minor version in a text such as `v1.34.3-eks` or `1.35`. A later major version counts as a thousand of them. */
export function minorOf(version: string): number {
  const [, major, minor] = /(\d+)\.(\d+)/.exec(version) ?? [];
  return (Number(major) - 1) * 1000 + Number(minor);
}

/** The minor version that the reference behaves as when it is asked for this one. */
export function simulatedMinor(version: string = gitVersion()): number {
  const minor = minorOf(version);
  if (minor >= releases.usual && minor <= releases.latestSimulated) return minor;
  throw new CannotRun(
    `the reference behaves as 1.${releases.usual} to 1.${releases.latestSimulated}, and not as ${version}`,
  );
}
