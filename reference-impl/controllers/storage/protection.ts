import { tolerating } from "../../client/api.ts";
import { attributesClasses, pods, volumeClaims, volumes } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import type { Typed } from "../../client/machinery/scheme.ts";
import type { WorkQueue } from "../../client/machinery/work-queue.ts";
import type { Pod } from "../../core/api.generated.ts";
import { type KubeObject, keyOf } from "../../core/objects.ts";
import { claimKeysOf, protections } from "../../core/volumes.ts";

/** Keeps the finalizer on each object, until that is deleted and no longer in use. */
function protect<T extends KubeObject>(
  manager: Manager,
  type: Typed<T>,
  finalizer: string,
  isInUse: (object: T) => boolean,
): WorkQueue {
  const informer = manager.informer(type);
  const queue = manager.control(async (key) => {
    const object = informer.lister.get(key);
    if (object === undefined) return;
    const { deletionTimestamp, finalizers: present = [] } = object.metadata;
    const isHeld = present.includes(finalizer);
    if (deletionTimestamp ? !isHeld || isInUse(object) : isHeld) return;
    const finalizers = isHeld ? present.filter((name) => name !== finalizer) : [...present, finalizer];
    await tolerating([404], manager.api(type).update({ ...object, metadata: { ...object.metadata, finalizers } }));
  }, 1);
  informer.onChange((_, after) => after && queue.add(keyOf(after)));
  return queue;
}

/** A pod that is being deleted without a grace period waits for its ephemeral claims, so it must not hold them. */
function claimsOf(pod: Pod): string[] {
  const { metadata, spec } = pod;
  const isShutDown = metadata.deletionTimestamp !== undefined && metadata.deletionGracePeriodSeconds === 0;
  const held = spec.volumes?.filter(({ ephemeral }) => !(ephemeral && isShutDown));
  return spec.nodeName ? claimKeysOf({ ...pod, spec: { ...spec, volumes: held } }) : [];
}

/** Lets a deleted claim go once no pod on a node uses it, and a deleted volume once it is not bound. */
export function protectVolumes(manager: Manager): void {
  const allPods = manager.informer(pods);
  const isMounted = (claim: KubeObject): boolean =>
    allPods.lister.list(claim.metadata.namespace).flatMap(claimsOf).includes(keyOf(claim));
  const queue = protect(manager, volumeClaims, protections.claim, isMounted);
  protect(manager, volumes, protections.volume, ({ status }) => status.phase === "Bound");
  allPods.onChange((before, after) => {
    for (const key of before && (!after || after.metadata.deletionTimestamp) ? claimsOf(before) : []) queue.add(key);
  });
}

/** Lets a deleted VolumeAttributesClass go once no claim or volume names it. */
export function protectAttributesClasses(manager: Manager): void {
  const claims = manager.informer(volumeClaims);
  const allVolumes = manager.informer(volumes);
  const namesInUse = (): unknown[] => [
    ...allVolumes.lister.list().map(({ spec }) => spec.volumeAttributesClassName),
    ...claims.lister
      .list()
      .flatMap(({ spec, status }) => [
        spec.volumeAttributesClassName,
        status.currentVolumeAttributesClassName,
        status.modifyVolumeStatus?.targetVolumeAttributesClassName,
      ]),
  ];
  const isInUse = ({ metadata }: KubeObject): boolean => namesInUse().includes(metadata.name);
  const queue = protect(manager, attributesClasses, protections.attributesClass, isInUse);
  const recheck = (): void => {
    for (const { metadata } of manager.informer(attributesClasses).lister.list())
      if (metadata.deletionTimestamp) queue.add(metadata.name);
  };
  claims.onChange(recheck);
  allVolumes.onChange(recheck);
}
