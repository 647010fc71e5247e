import type {
  CSIDriver,
  CSINode,
  PersistentVolume,
  PersistentVolumeClaim,
  StorageClass,
  VolumeAttachment,
  VolumeAttributesClass,
} from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { qualifiedNameProblems } from "../../core/names.ts";
import { forbidden, required } from "../field-errors.ts";
import { differsBeyond, named, oneOf, present, when } from "./checks.ts";
import { ageColumn, column, joined, nameColumn, table, wide } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { accessModes, validateClaimSpec, validateModes } from "./volume-validation.ts";

const unset = "<unset>";

function modesText(modes: string[] = []): string {
  return joined(
    Object.entries(accessModes)
      .filter(([mode]) => modes.includes(mode))
      .map(([, short]) => short),
    "",
  );
}

/** Every other member of a PersistentVolume's spec names a type of volume. */
const volumeSettings =
  /^(capacity|accessModes|claimRef|persistentVolumeReclaimPolicy|storageClassName|mountOptions|volumeMode|nodeAffinity|volumeAttributesClassName)$/;

function phaseOf({ metadata, status }: PersistentVolume | PersistentVolumeClaim): string | undefined {
  return metadata.deletionTimestamp ? "Terminating" : status.phase;
}

export const volumeClaims: Kind<PersistentVolumeClaim> = {
  resource: "persistentvolumeclaims",
  returnsDeleted: true,
  setDefaults({ spec, status }) {
    spec.volumeMode ??= "Filesystem";
    status.phase ||= "Pending";
  },
  prepare({ status }) {
    status.phase ||= "Pending";
  },
  validate({ spec }, old) {
    const unsetBefore = (["volumeName", "storageClassName"] as const).filter((key) => old?.spec[key] === undefined);
    const whenBound = old?.status.phase === "Bound" ? (["resources", "volumeAttributesClassName"] as const) : [];
    return [
      ...validateClaimSpec("spec", spec),
      ...when(old && differsBeyond(spec, old.spec, [...unsetBefore, ...whenBound]), () =>
        forbidden(
          "spec",
          "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims",
        ),
      ),
    ];
  },
  columns: table<PersistentVolumeClaim>(
    column("Status", phaseOf),
    column("Volume", ({ spec }) => spec.volumeName ?? ""),
    column("Capacity", ({ spec, status }) => (spec.volumeName ? (status.capacity?.storage ?? "0") : "")),
    column("Access Modes", ({ status }) => modesText(status.accessModes)),
    column("StorageClass", ({ spec }) => spec.storageClassName ?? ""),
    column("VolumeAttributesClass", ({ spec }) => spec.volumeAttributesClassName ?? unset),
    wide("VolumeMode", ({ spec }) => spec.volumeMode),
  ),
};

export const volumes: Kind<PersistentVolume> = {
  resource: "persistentvolumes",
  returnsDeleted: true,
  setDefaults({ spec }) {
    spec.persistentVolumeReclaimPolicy ||= "Retain";
    spec.volumeMode ??= "Filesystem";
    if (spec.hostPath) spec.hostPath.type ??= "";
  },
  prepare(volume, old, { clock }) {
    if (old === undefined) volume.status = { phase: "Pending", lastPhaseTransitionTime: timestamp(clock.now()) };
  },
  validate: ({ spec }) => [
    ...validateModes("spec.accessModes", spec.accessModes, ""),
    ...present("spec.capacity", spec.capacity?.storage),
    ...when(
      Object.keys(spec).every((key) => volumeSettings.test(key)),
      () => required("spec", "must specify a volume type"),
    ),
  ],
  columns: table<PersistentVolume>(
    column("Capacity", ({ spec }) => spec.capacity?.storage),
    column("Access Modes", ({ spec }) => modesText(spec.accessModes)),
    column("Reclaim Policy", ({ spec }) => spec.persistentVolumeReclaimPolicy),
    column("Status", phaseOf),
    column("Claim", ({ spec: { claimRef } }) => (claimRef ? `${claimRef.namespace}/${claimRef.name}` : "")),
    column("StorageClass", ({ spec }) => spec.storageClassName ?? ""),
    column("VolumeAttributesClass", ({ spec }) => spec.volumeAttributesClassName ?? unset),
    column("Reason", ({ status }) => status.reason ?? ""),
    wide("VolumeMode", ({ spec }) => spec.volumeMode),
  ),
};

export const storageClasses: Kind<StorageClass> = {
  resource: "storageclasses.storage.k8s.io",
  returnsDeleted: true,
  setDefaults(storageClass) {
    storageClass.reclaimPolicy ??= "Delete";
    storageClass.volumeBindingMode ??= "Immediate";
  },
  validate: (storageClass, old) => [
    ...named("provisioner", storageClass.provisioner, qualifiedNameProblems),
    ...oneOf("reclaimPolicy", storageClass.reclaimPolicy, ["Delete", "Retain"]),
    ...oneOf("volumeBindingMode", storageClass.volumeBindingMode, ["Immediate", "WaitForFirstConsumer"]),
    ...(["parameters", "provisioner", "reclaimPolicy"] as const).flatMap((key) =>
      when(old && differsBeyond({ value: storageClass[key] }, { value: old[key] }, []), () =>
        forbidden(key, `updates to ${key} are forbidden.`),
      ),
    ),
  ],
  columns: [
    {
      ...nameColumn,
      cell: ({ metadata }) =>
        metadata.name +
        (metadata.annotations?.["storageclass.kubernetes.io/is-default-class"] === "true" ? " (default)" : ""),
    },
    column("Provisioner", ({ provisioner }) => provisioner),
    column("ReclaimPolicy", ({ reclaimPolicy }) => reclaimPolicy),
    column("VolumeBindingMode", ({ volumeBindingMode }) => volumeBindingMode),
    column("AllowVolumeExpansion", ({ allowVolumeExpansion }) => allowVolumeExpansion ?? false),
    ageColumn,
  ],
};

export const csiDrivers: Kind<CSIDriver> = {
  resource: "csidrivers.storage.k8s.io",
  returnsDeleted: true,
  setDefaults(driver) {
    const off = { podInfoOnMount: false, storageCapacity: false, requiresRepublish: false, seLinuxMount: false };
    driver.spec = {
      attachRequired: true,
      volumeLifecycleModes: ["Persistent"],
      fsGroupPolicy: "ReadWriteOnceWithFSType",
      ...off,
      ...driver.spec,
    };
  },
  columns: table<CSIDriver>(
    column("AttachRequired", ({ spec }) => spec.attachRequired, "boolean"),
    column("PodInfoOnMount", ({ spec }) => spec.podInfoOnMount, "boolean"),
    column("StorageCapacity", ({ spec }) => spec.storageCapacity, "boolean"),
    column("TokenRequests", ({ spec }) =>
      joined(
        spec.tokenRequests?.map(({ audience }) => audience),
        unset,
      ),
    ),
    column("RequiresRepublish", ({ spec }) => spec.requiresRepublish, "boolean"),
    column("Modes", ({ spec }) => joined(spec.volumeLifecycleModes)),
  ),
};

export const csiNodes: Kind<CSINode> = {
  resource: "csinodes.storage.k8s.io",
  returnsDeleted: true,
  columns: table<CSINode>(column("Drivers", ({ spec }) => spec.drivers?.length ?? 0, "integer")),
};

export const volumeAttachments: Kind<VolumeAttachment> = {
  resource: "volumeattachments.storage.k8s.io",
  returnsDeleted: true,
  columns: table<VolumeAttachment>(
    column("Attacher", ({ spec }) => spec.attacher),
    column("PV", ({ spec }) => spec.source.persistentVolumeName ?? ""),
    column("Node", ({ spec }) => spec.nodeName),
    column("Attached", ({ status }) => status.attached, "boolean"),
  ),
};

export const volumeAttributesClasses: Kind<VolumeAttributesClass> = {
  resource: "volumeattributesclasses.storage.k8s.io",
  returnsDeleted: true,
  columns: table<VolumeAttributesClass>(column("DriverName", ({ driverName }) => driverName)),
};
