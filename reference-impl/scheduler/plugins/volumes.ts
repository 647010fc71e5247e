import { isControlledBy } from "../../client/machinery/ownership.ts";
import type { PersistentVolume, PersistentVolumeClaim, Pod } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { keyOf } from "../../core/objects.ts";
import { claimKeysOf, claimNameOf, isFullyBound, reaches } from "../../core/volumes.ts";
import { final, type Plugin, resolvable, type View } from "../plugin.ts";

const zoneLabels = ["topology.kubernetes.io/zone", "topology.kubernetes.io/region"];

function claimsOf(pod: Pod, { claims }: View): PersistentVolumeClaim[] {
  return claimKeysOf(pod).flatMap((key) => claims.get(key) ?? []);
}

export function delayedClaimsOf(pod: Pod, view: View): PersistentVolumeClaim[] {
  return claimsOf(pod, view).filter((claim) => view.volumeBinder.isDelayed(claim));
}

/** Why the pod cannot use one of its claims on any node. */
function obstacleOf(pod: Pod, { claims }: View): string | undefined {
  for (const volume of pod.spec.volumes ?? []) {
    const name = claimNameOf(pod, volume);
    const claim = claims.get(`${pod.metadata.namespace}/${name}`);
    if (name === undefined || claim === undefined) continue;
    if (claim.status.phase === "Lost")
      return `persistentvolumeclaim ${quote(name)} bound to non-existent persistentvolume ${quote(claim.spec.volumeName ?? "")}`;
    if (claim.metadata.deletionTimestamp) return `persistentvolumeclaim ${quote(name)} is being deleted`;
    if (volume.ephemeral && !isControlledBy(claim, pod))
      return `PVC ${keyOf(claim)} was not created for pod ${keyOf(pod)} (pod is not owner)`;
  }
  return undefined;
}

function volumesOf(pod: Pod, view: View): PersistentVolume[] {
  return claimsOf(pod, view).flatMap(({ spec }) => view.volumes.get(spec.volumeName ?? "") ?? []);
}

const helps: Plugin["helps"] = (_, { label }) =>
  /^(PersistentVolume|CSI|StorageClass|NodeAdd|NodeUpdateNodeLabel|AssignedPodDelete)/.test(label);

export const volumeRestrictions: Plugin = {
  name: "VolumeRestrictions",
  helps,
  preFilter({ pod }, view) {
    const [, missing] =
      claimKeysOf(pod)
        .find((key) => !view.claims.get(key))
        ?.split("/") ?? [];
    if (missing !== undefined) return final(`persistentvolumeclaim ${quote(missing)} not found`);
    const exclusive = claimsOf(pod, view).filter(({ spec }) => spec.accessModes?.includes("ReadWriteOncePod"));
    const isTaken = exclusive.some((claim) =>
      view.cache.nodes.some(({ pods }) => [...pods].some((other) => claimsOf(other.pod, view).includes(claim))),
    );
    return isTaken
      ? () =>
          resolvable(
            "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod",
          )
      : undefined;
  },
};

export const volumeLimits: Plugin = {
  name: "NodeVolumeLimits",
  helps,
  preFilter({ pod }, view) {
    if (claimKeysOf(pod).length === 0) return undefined;
    const handles = (users: Pod[], driver: string): number =>
      new Set(
        users
          .flatMap((user) => volumesOf(user, view))
          .flatMap(({ spec: { csi } }) => (csi?.driver === driver ? csi.volumeHandle : [])),
      ).size;
    return ({ node, pods }) => {
      const present = [...pods].map((other) => other.pod);
      const isOver = view.csiNodes
        .get(node.metadata.name)
        ?.spec.drivers?.some(
          ({ name, allocatable }) =>
            handles([pod, ...present], name) >
            Math.max(handles(present, name), allocatable?.count ?? Number.POSITIVE_INFINITY),
        );
      return isOver ? resolvable("node(s) exceed max volume count") : undefined;
    };
  },
};

export const volumeBinding: Plugin = {
  name: "VolumeBinding",
  helps,
  preFilter({ pod }, view) {
    const claims = claimsOf(pod, view);
    if (claims.length === 0) return undefined;
    const obstacle = obstacleOf(pod, view);
    if (obstacle) return final(obstacle);
    const delayed = delayedClaimsOf(pod, view);
    if (claims.some((claim) => !isFullyBound(claim) && !delayed.includes(claim)))
      return final("pod has unbound immediate PersistentVolumeClaims");
    const volumes = volumesOf(pod, view);
    if (volumes.length < claims.length - delayed.length)
      return () => final("node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)");
    return ({ node }) => {
      if (!volumes.every((volume) => reaches(volume, node)))
        return final("node(s) didn't match PersistentVolume's node affinity");
      const choices = delayed.length > 0 && view.volumeBinder.choose(delayed, node);
      return typeof choices === "string" ? final(choices) : undefined;
    };
  },
};

export const volumeZone: Plugin = {
  name: "VolumeZone",
  helps,
  preFilter({ pod }, view) {
    const zones = volumesOf(pod, view).flatMap(({ metadata }) =>
      Object.entries(metadata.labels ?? {}).filter(([key]) => zoneLabels.includes(key)),
    );
    if (zones.length === 0) return undefined;
    return ({
      node: {
        metadata: { labels = {} },
      },
    }) =>
      zoneLabels.some((key) => key in labels) &&
      zones.some(([key, values]) => !values.split("__").includes(labels[key] ?? ""))
        ? final("node(s) had no available volume zone")
        : undefined;
  },
};
