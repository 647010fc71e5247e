import { volumeClaims, volumes } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { PersistentVolume, PersistentVolumeClaim } from "../core/api.generated.ts";
import { keyOf } from "../core/objects.ts";
import { Quantity } from "../core/quantity.ts";
import { matchesSelector } from "../core/selectors.ts";

function sizeOf(amounts: Record<string, string> | undefined): number {
  return Quantity.parse(amounts?.storage ?? "0").value;
}

function isFor({ spec: { claimRef } }: PersistentVolume, { metadata }: PersistentVolumeClaim): boolean {
  return (
    claimRef !== undefined &&
    claimRef.name === metadata.name &&
    claimRef.namespace === metadata.namespace &&
    (claimRef.uid ?? metadata.uid) === metadata.uid
  );
}

function suits({ metadata, spec }: PersistentVolume, { spec: wanted }: PersistentVolumeClaim): boolean {
  return (
    !spec.claimRef &&
    !metadata.deletionTimestamp &&
    (wanted.volumeName ?? metadata.name) === metadata.name &&
    (spec.storageClassName ?? "") === (wanted.storageClassName ?? "") &&
    spec.volumeMode === wanted.volumeMode &&
    sizeOf(spec.capacity) >= sizeOf(wanted.resources.requests) &&
    (wanted.accessModes ?? []).every((mode) => spec.accessModes?.includes(mode)) &&
    matchesSelector(wanted.selector ?? {}, metadata.labels)
  );
}

/** Binds each claim to the smallest existing volume that suits it. Nothing is provisioned or reclaimed. */
export function bindVolumes(manager: Manager): void {
  const allClaims = manager.informer(volumeClaims);
  const allVolumes = manager.informer(volumes);
  const claimQueue = manager.control(async (key) => {
    const claim = allClaims.lister.get(key);
    if (claim === undefined || claim.status.phase === "Bound") return;
    const bySize = allVolumes.lister.list().sort((a, b) => sizeOf(a.spec.capacity) - sizeOf(b.spec.capacity));
    const volume = bySize.find((each) => isFor(each, claim)) ?? bySize.find((each) => suits(each, claim));
    if (volume === undefined) return;
    const { name, namespace, uid } = claim.metadata;
    const { accessModes, capacity } = volume.spec;
    await manager.api(volumes).update({
      ...volume,
      spec: { ...volume.spec, claimRef: { kind: claim.kind, apiVersion: "v1", name, namespace, uid } },
    });
    const binding = {
      metadata: { annotations: { "pv.kubernetes.io/bind-completed": "yes" } },
      spec: { volumeName: volume.metadata.name },
    };
    await manager.api(volumeClaims).patch(claim.metadata, binding);
    await manager
      .api(volumeClaims)
      .patch(claim.metadata, { status: { phase: "Bound", accessModes, capacity } }, "merge", "status");
  }, 1);
  const volumeQueue = manager.control(async (name) => {
    const volume = allVolumes.lister.get(name);
    if (volume === undefined) return;
    const claim = allClaims.lister.get(`${volume.spec.claimRef?.namespace}/${volume.spec.claimRef?.name}`);
    const phase = !volume.spec.claimRef?.uid ? "Available" : claim && isFor(volume, claim) ? "Bound" : "Released";
    if (phase !== volume.status.phase)
      await manager.api(volumes).patch(volume.metadata, { status: { phase } }, "merge", "status");
  }, 1);
  allClaims.onChange((_before, _after, { object }) => {
    claimQueue.add(keyOf(object));
    if (object.spec.volumeName) volumeQueue.add(object.spec.volumeName);
  });
  allVolumes.onChange((_before, _after, { object }) => {
    volumeQueue.add(object.metadata.name);
    for (const claim of allClaims.lister.list()) if (claim.status.phase !== "Bound") claimQueue.add(keyOf(claim));
  });
}
