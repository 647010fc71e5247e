import type { PersistentVolume, PersistentVolumeClaim, Pod } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { matchesTerm } from "../../core/placement.ts";
import { final, type Plugin, resolvable, type View } from "../plugin.ts";

const zoneLabels = ["topology.kubernetes.io/zone", "topology.kubernetes.io/region"];

function claimNames({ metadata, spec }: Pod): string[] {
  return (spec.volumes ?? []).flatMap(({ name, persistentVolumeClaim, ephemeral }) =>
    ephemeral ? `${metadata.name}-${name}` : (persistentVolumeClaim?.claimName ?? []),
  );
}

function claimsOf(pod: Pod, { claims }: View): PersistentVolumeClaim[] {
  return claimNames(pod).flatMap((name) => claims.get(`${pod.metadata.namespace}/${name}`) ?? []);
}

function volumesOf(pod: Pod, view: View): PersistentVolume[] {
  return claimsOf(pod, view).flatMap(({ spec }) => view.volumes.get(spec.volumeName ?? "") ?? []);
}

const helps: Plugin["helps"] = (_, { label }) =>
  /^(PersistentVolume|CSINode|NodeAdd|NodeUpdateNodeLabel|AssignedPodDelete)/.test(label);

export const volumeRestrictions: Plugin = {
  name: "VolumeRestrictions",
  helps,
  preFilter({ pod }, view) {
    const missing = claimNames(pod).find((name) => !view.claims.get(`${pod.metadata.namespace}/${name}`));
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
    if (claimNames(pod).length === 0) return undefined;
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
    const leaving = claims.find(({ metadata }) => metadata.deletionTimestamp);
    if (claims.length === 0) return undefined;
    if (leaving) return final(`persistentvolumeclaim ${quote(leaving.metadata.name)} is being deleted`);
    if (
      claims.some(
        ({ metadata, spec }) => !spec.volumeName || !metadata.annotations?.["pv.kubernetes.io/bind-completed"],
      )
    )
      return final("pod has unbound immediate PersistentVolumeClaims");
    const volumes = volumesOf(pod, view);
    if (volumes.length < claims.length)
      return () => final("node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)");
    return ({ node }) =>
      volumes.every(
        ({ spec }) => spec.nodeAffinity?.required?.nodeSelectorTerms?.some((term) => matchesTerm(term, node)) ?? true,
      )
        ? undefined
        : final("node(s) didn't match PersistentVolume's node affinity");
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
