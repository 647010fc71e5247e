import { tolerating } from "../../client/api.ts";
import { volumeClaims, volumes } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import { queueSelf } from "../../client/machinery/ownership.ts";
import type { PersistentVolume, PersistentVolumeClaim } from "../../core/api.generated.ts";
import { markOf, marks } from "../../core/volumes.ts";

type Status = Pick<PersistentVolume["status"], "phase" | "message">;

/** A volume that a provisioner or a CSI driver answers for is theirs to delete. Nobody can delete or recycle any other. */
function releasedStatus(volume: PersistentVolume): Status {
  const { persistentVolumeReclaimPolicy: policy, csi } = volume.spec;
  const hasDeleter = csi || markOf(volume, "provisionedBy")?.startsWith("kubernetes.io/") === false;
  if (policy === "Recycle") return { phase: "Failed", message: "No recycler plugin found for the volume!" };
  if (policy !== "Delete" || hasDeleter) return { phase: volume.status.phase === "Failed" ? "Failed" : "Released" };
  const message = `error getting deleter volume plugin for volume "${volume.metadata.name}": no deletable volume plugin matched`;
  return { phase: "Failed", message };
}

/** What a user has reserved stays reserved, by name. */
function unbound(volume: PersistentVolume): PersistentVolume {
  const { [marks.boundByController]: wasChosen, ...annotations } = volume.metadata.annotations ?? {};
  const claimRef = wasChosen ? undefined : { ...volume.spec.claimRef, uid: undefined };
  return { ...volume, metadata: { ...volume.metadata, annotations }, spec: { ...volume.spec, claimRef } };
}

/** The volumes' side of the volume controller: their phases, and what becomes of one whose claim is gone. */
export function reclaimVolumes(manager: Manager): void {
  const claims = manager.informer(volumeClaims);
  const all = manager.informer(volumes);
  const claimOf = async ({ spec, status }: PersistentVolume): Promise<PersistentVolumeClaim | undefined> => {
    const { namespace, name, uid } = spec.claimRef ?? {};
    const cached = claims.lister.get(`${namespace}/${name}`);
    if (cached?.metadata.uid === uid) return cached;
    if (!name || status.phase === "Released" || status.phase === "Failed") return undefined;
    // A release cannot be undone, so a cache that lags must not cause one.
    const live = await tolerating([404], manager.api(volumeClaims).get({ namespace, name }));
    return live?.metadata.uid === uid ? live : undefined;
  };
  const report = async (volume: PersistentVolume, status: Status): Promise<void> => {
    if (status.phase === volume.status.phase) return;
    await manager.api(volumes).update({ ...volume, status }, "status");
    if (status.message === undefined) return;
    const reason =
      volume.spec.persistentVolumeReclaimPolicy === "Delete" ? "VolumeFailedDelete" : "VolumeFailedRecycle";
    manager.recorder("persistentvolume-controller")(volume, "Warning", reason, status.message);
  };
  const queue = manager.control(async (name) => {
    const volume = all.lister.get(name);
    if (volume === undefined) return;
    if (!volume.spec.claimRef?.uid) return report(volume, { phase: "Available" });
    const claim = await claimOf(volume);
    if (claim === undefined) return report(volume, releasedStatus(volume));
    if (!claim.spec.volumeName) return;
    if (claim.spec.volumeName === name) return report(volume, { phase: "Bound" });
    const isSurplus = markOf(volume, "provisionedBy") && volume.spec.persistentVolumeReclaimPolicy === "Delete";
    return isSurplus ? report(volume, releasedStatus(volume)) : manager.api(volumes).update(unbound(volume));
  }, 1);
  /** By a claim's uid, the volumes that name it, whether or not it names them. */
  const holders = new Map<string, Set<string>>();
  all.onChange((before, after, { object: { metadata } }) => {
    const left = before?.spec.claimRef?.uid ?? "";
    const held = after?.spec.claimRef?.uid;
    if (holders.get(left)?.delete(metadata.name) && holders.get(left)?.size === 0) holders.delete(left);
    if (held) holders.set(held, (holders.get(held) ?? new Set<string>()).add(metadata.name));
  });
  all.onChange(queueSelf(queue));
  claims.onChange((before, after) => {
    for (const claim of [before, after])
      for (const name of holders.get(claim?.metadata.uid ?? "") ?? []) queue.add(name);
  });
}
