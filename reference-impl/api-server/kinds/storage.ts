import { since } from "../../../common/versions.ts";
import type {
  CSIDriver,
  CSINode,
  CSIStorageCapacity,
  PersistentVolume,
  PersistentVolumeClaim,
  StorageClass,
  VolumeAttachment,
  VolumeAttributesClass,
} from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { classNameOf } from "../../core/volumes.ts";
import { claimChanges, claimSpec, claimStatus, claimWarnings, classAnnotation } from "../validation/claims.ts";
import { persistentVolume, volumeChanges, volumeWarnings } from "../validation/persistent-volumes.ts";
import { fixed, isSet, twiceOnUpdate } from "../validation/rules.ts";
import {
  attachment,
  attributesClass,
  capacity,
  driverChanges,
  driverSpec,
  fixedInClass,
  newAttachment,
  nodeDriverChanges,
  nodeDrivers,
  storageClass as storageClassRules,
  storageClassWarnings,
  topologyWarnings,
} from "../validation/storage.ts";
import { dropGated, specChanged, statusAlone } from "./changes.ts";
import { ageColumn, column, joined, nameColumn, table, wide } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { defaultClaimSpec, defaultSource, roundAmounts } from "./volume-defaults.ts";

const unset = "<unset>";
const accessModes = { ReadWriteOnce: "RWO", ReadOnlyMany: "ROX", ReadWriteMany: "RWX", ReadWriteOncePod: "RWOP" };

function modesText(modes: string[] = []): string {
  return joined(
    Object.entries(accessModes)
      .filter(([mode]) => modes.includes(mode))
      .map(([, short]) => short),
    "",
  );
}

function phaseOf({ metadata, status }: PersistentVolume | PersistentVolumeClaim): string | undefined {
  return metadata.deletionTimestamp ? "Terminating" : status.phase;
}

/** `dataSourceRef` has succeeded `dataSource`, which knew only claims and snapshots. Each is filled from the other. */
function settleDataSource(spec: PersistentVolumeClaim["spec"], old: PersistentVolumeClaim | undefined): void {
  if (spec.dataSourceRef?.namespace && !old?.spec.dataSourceRef) dropGated(spec, "dataSourceRef");
  const { apiGroup, kind } = spec.dataSource ?? {};
  const isKnown = /^(\/PersistentVolumeClaim|snapshot\.storage\.k8s\.io\/VolumeSnapshot)$/.test(
    `${apiGroup ?? ""}/${kind}`,
  );
  if (!isKnown && !spec.dataSourceRef && !old?.spec.dataSource) delete spec.dataSource;
  spec.dataSourceRef ??= structuredClone(spec.dataSource);
  if (!spec.dataSourceRef) return;
  const { namespace: _, ...local } = spec.dataSourceRef;
  spec.dataSource ??= local;
}

export const volumeClaims: Kind<PersistentVolumeClaim> = {
  resource: "persistentvolumeclaims",
  returnsDeleted: true,
  setDefaults({ spec, status }) {
    defaultClaimSpec(spec);
    roundAmounts(status.capacity, status.allocatedResources);
    status.phase ||= "Pending";
  },
  prepare({ spec, status }, old) {
    status.phase ||= "Pending";
    settleDataSource(spec, old);
  },
  validate: (claim, old) => [twiceOnUpdate(old, claimSpec("spec", claim.spec)), old && claimChanges(claim, old)],
  warnings: ({ metadata, spec }) => [
    isSet(metadata.annotations?.[classAnnotation]) &&
      `metadata.annotations[${classAnnotation}]: deprecated since v1.8; use "storageClassName" attribute instead`,
    claimWarnings("spec", spec),
  ],
  parts: { status: { validate: ({ status }) => claimStatus("status", status) } },
  columns: table<PersistentVolumeClaim>(
    column("Status", phaseOf),
    column("Volume", ({ spec }) => spec.volumeName ?? ""),
    column("Capacity", ({ spec, status }) => (spec.volumeName ? (status.capacity?.storage ?? "0") : "")),
    column("Access Modes", ({ status }) => modesText(status.accessModes)),
    column("StorageClass", (object) => classNameOf(object) ?? ""),
    column("VolumeAttributesClass", ({ spec }) => spec.volumeAttributesClassName ?? unset),
    wide("VolumeMode", ({ spec }) => spec.volumeMode),
  ),
};

export const volumes: Kind<PersistentVolume> = {
  resource: "persistentvolumes",
  returnsDeleted: true,
  setDefaults({ spec, status }) {
    status.phase ||= "Pending";
    spec.persistentVolumeReclaimPolicy ||= "Retain";
    spec.volumeMode ??= "Filesystem";
    defaultSource(spec);
    roundAmounts(spec.capacity);
  },
  prepare(volume, old, { clock }) {
    if (old === undefined) volume.status = { phase: "Pending", lastPhaseTransitionTime: timestamp(clock.now()) };
  },
  validate: (volume, old) => [twiceOnUpdate(old, persistentVolume(volume)), old && volumeChanges(volume, old)],
  warnings: volumeWarnings,
  parts: {
    status: {
      prepare({ status }, old, { clock }) {
        const before = old?.status.lastPhaseTransitionTime;
        if (status.phase === old?.status.phase) status.lastPhaseTransitionTime ??= before;
        else if ((status.lastPhaseTransitionTime ?? before) === before)
          status.lastPhaseTransitionTime = timestamp(clock.now());
      },
    },
  },
  columns: table<PersistentVolume>(
    column("Capacity", ({ spec }) => spec.capacity?.storage),
    column("Access Modes", ({ spec }) => modesText(spec.accessModes)),
    column("Reclaim Policy", ({ spec }) => spec.persistentVolumeReclaimPolicy),
    column("Status", phaseOf),
    column("Claim", ({ spec: { claimRef } }) => (claimRef ? `${claimRef.namespace}/${claimRef.name}` : "")),
    column("StorageClass", (object) => classNameOf(object) ?? ""),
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
  validate: (object, old) => [
    storageClassRules("", object),
    fixedInClass(object, old, "parameters", "provisioner", "reclaimPolicy"),
    fixed("", object, old, "volumeBindingMode"),
  ],
  warnings: (object) => storageClassWarnings("", object),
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
  prepare: ({ spec }, _, { minor }) =>
    minor < since.mutableVolumeLimits && dropGated(spec, "nodeAllocatableUpdatePeriodSeconds"),
  validate: (driver, old) => [driverSpec("spec", driver.spec), old && driverChanges(driver, old)],
  raisesGeneration: specChanged,
  startsAtGeneration: 0,
  updateNeedsVersion: true,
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
  updateNeedsVersion: true,
  validate: (node, old) => [
    twiceOnUpdate(old, nodeDrivers("spec.drivers", node.spec.drivers)),
    old && nodeDriverChanges(node, old),
  ],
  columns: table<CSINode>(column("Drivers", ({ spec }) => spec.drivers?.length ?? 0, "integer")),
};

export const volumeAttachments: Kind<VolumeAttachment> = {
  resource: "volumeattachments.storage.k8s.io",
  returnsDeleted: true,
  updateNeedsVersion: true,
  setDefaults({ spec: { source } }) {
    if (source.inlineVolumeSpec) defaultSource(source.inlineVolumeSpec);
  },
  validate: (object, old) => [
    twiceOnUpdate(old, attachment("", object)),
    old ? fixed("", object, old, "spec") : newAttachment("spec", object.spec),
  ],
  parts: {
    status: {
      select: statusAlone,
      prepare({ status }) {
        for (const error of [status.attachError, status.detachError]) dropGated(error, "errorCode");
      },
      validate: (object) => attachment("", object),
    },
  },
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
  validate: (object, old) => [
    twiceOnUpdate(old, attributesClass("", object)),
    fixedInClass(object, old, "driverName", "parameters"),
  ],
  columns: table<VolumeAttributesClass>(column("DriverName", ({ driverName }) => driverName)),
};

export const storageCapacities: Kind<CSIStorageCapacity> = {
  resource: "csistoragecapacities.storage.k8s.io",
  updateNeedsVersion: true,
  validate: (object, old) => [capacity("", object), fixed("", object, old, "nodeTopology", "storageClassName")],
  warnings: ({ nodeTopology }) => topologyWarnings("nodeTopology", nodeTopology),
};
