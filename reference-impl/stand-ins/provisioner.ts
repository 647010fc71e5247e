import { tolerating } from "../client/api.ts";
import { storageClasses, volumeClaims, volumes } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { queueSelf } from "../client/machinery/ownership.ts";
import type { PersistentVolume, PersistentVolumeClaim, StorageClass } from "../core/api.generated.ts";
import type { Draft } from "../core/objects.ts";
import { classNameOf, markOf, marks, sizeOf } from "../core/volumes.ts";

const madeHere = "kube-tck.example/stand-in";

export const defaultClass: Draft<StorageClass> = {
  metadata: { name: "standard", annotations: { "storageclass.kubernetes.io/is-default-class": "true" } },
  provisioner: "kube-tck.example/volumes",
  allowVolumeExpansion: true,
};

function volumeFor({ metadata, spec }: PersistentVolumeClaim, storageClass: StorageClass): Draft<PersistentVolume> {
  const { name, namespace, uid } = metadata;
  const { accessModes, volumeMode, volumeAttributesClassName } = spec;
  return {
    metadata: {
      name: `pvc-${uid}`,
      annotations: { [marks.provisionedBy]: storageClass.provisioner, [madeHere]: "true" },
    },
    spec: {
      ...{ accessModes, volumeMode, volumeAttributesClassName },
      capacity: spec.resources.requests,
      claimRef: { apiVersion: "v1", kind: "PersistentVolumeClaim", name, namespace, uid },
      csi: { driver: "volumes.kube-tck.example", volumeHandle: uid },
      persistentVolumeReclaimPolicy: storageClass.reclaimPolicy,
      storageClassName: storageClass.metadata.name,
    },
  };
}

function isOurs(volume: PersistentVolume | undefined): volume is PersistentVolume {
  return volume?.metadata.annotations?.[madeHere] !== undefined;
}

/** Plays the provisioner and the resizer of every class, since a chart's own would be an image that does not run. */
export function provisionVolumes(manager: Manager): void {
  const claims = manager.informer(volumeClaims);
  const all = manager.informer(volumes);
  const classes = manager.informer(storageClasses);
  const claimQueue = manager.control(async (key) => {
    const claim = claims.lister.get(key);
    if (claim === undefined) return;
    const storageClass = classes.lister.get(classNameOf(claim) ?? "");
    if (!claim.spec.volumeName && markOf(claim, "provisioner") && storageClass)
      return tolerating([409], manager.api(volumes).create(volumeFor(claim, storageClass)));
    const volume = all.lister.get(claim.spec.volumeName ?? "");
    const capacity = claim.spec.resources.requests;
    if (!isOurs(volume) || claim.status.phase !== "Bound" || sizeOf(capacity) <= sizeOf(claim.status.capacity)) return;
    await manager.api(volumes).patch(volume.metadata, { spec: { capacity } });
    return manager.api(volumeClaims).patch(claim.metadata, { status: { capacity } }, "merge", "status");
  });
  const volumeQueue = manager.control(async (name) => {
    const volume = all.lister.get(name);
    if (isOurs(volume) && volume.status.phase === "Released" && volume.spec.persistentVolumeReclaimPolicy === "Delete")
      await tolerating([404], manager.api(volumes).delete(volume.metadata));
  });
  claims.onChange(queueSelf(claimQueue));
  all.onChange(queueSelf(volumeQueue));
}
