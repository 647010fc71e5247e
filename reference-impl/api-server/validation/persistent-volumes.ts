import { posix } from "node:path";
import { equal, member } from "../../../common/json.ts";
import type { PersistentVolume, PersistentVolumeSpec, SecretReference } from "../../core/api.generated.ts";
import { forbidden, invalid, required, unsupported } from "../field-errors.ts";
import { accessModes, classAnnotation, size, volumeMode } from "./claims.ts";
import { dnsLabel, driverName, staysBelow, subdomain } from "./formats.ts";
import { aboveZero } from "./resources.ts";
import {
  absent,
  all,
  type Check,
  entries,
  fields,
  filled,
  immutable,
  isSet,
  oneOf,
  type Problems,
  present,
  presentAs,
  type Table,
  union,
  warning,
} from "./rules.ts";
import { formerLabels, nodeSelector, nodeSelectorWarnings } from "./selectors.ts";
import {
  cinder,
  iscsi,
  iscsiInterfaceProblem,
  misspelt,
  retiredSources,
  sources,
  storageos,
} from "./volume-sources.ts";

const anySecret = fields<SecretReference>({ name: present, namespace: present });
const secret = fields<SecretReference>({ name: filled(subdomain), namespace: filled(dnsLabel) });

/** In the order in which one is taken for the volume's type. */
const types: Table<PersistentVolumeSpec> = {
  hostPath: sources.hostPath,
  gcePersistentDisk: sources.gcePersistentDisk,
  awsElasticBlockStore: sources.awsElasticBlockStore,
  glusterfs: sources.glusterfs,
  flocker: sources.flocker,
  nfs: sources.nfs,
  rbd: sources.rbd,
  quobyte: sources.quobyte,
  cephfs: sources.cephfs,
  iscsi: [iscsi, fields({ secretRef: fields({ name: present }) })],
  cinder: cinder(anySecret),
  fc: sources.fc,
  flexVolume: sources.flexVolume,
  azureFile: sources.azureFile,
  vsphereVolume: sources.vsphereVolume,
  photonPersistentDisk: sources.photonPersistentDisk,
  portworxVolume: sources.portworxVolume,
  azureDisk: sources.azureDisk,
  scaleIO: sources.scaleIO,
  local: [
    fields({ path: filled(staysBelow) }),
    (at, _, { nodeAffinity }) =>
      (!nodeAffinity || at.includes("inlineVolumeSpec")) &&
      required(at.replace(/local$/, "nodeAffinity"), "Local volume requires node affinity"),
  ],
  storageos: storageos(anySecret),
  csi: fields({
    driver: driverName,
    volumeHandle: present,
    controllerPublishSecretRef: secret,
    controllerExpandSecretRef: secret,
    nodePublishSecretRef: secret,
    nodeExpandSecretRef: secret,
  }),
};
const typeNames = Object.keys(types) as (keyof PersistentVolumeSpec)[];
const oneType = union<PersistentVolumeSpec>("volume type", types);

/** A FlexVolume is checked even beside an earlier type, and is never the one too many. */
function volumeType(at: string, spec: PersistentVolumeSpec): Problems {
  if (typeNames.find((name) => spec[name]) === "flexVolume") return misspelt(oneType(at, spec));
  return [
    misspelt(oneType(at, { ...spec, flexVolume: undefined })),
    sources.flexVolume(`${at}.flexVolume`, spec.flexVolume),
  ];
}

const common = fields<PersistentVolumeSpec>(
  {
    accessModes: [present, accessModes],
    persistentVolumeReclaimPolicy: (at, policy, { hostPath }) =>
      policy === "Recycle" &&
      hostPath &&
      posix.normalize(hostPath.path) === "/" &&
      forbidden(at, "may not be 'recycle' for a hostPath mount of '/'"),
    volumeAttributesClassName: (at, name) =>
      isSet(name) && filled(subdomain, "an empty string is disallowed")(at, name),
    csi: (at, csi, spec) =>
      isSet(spec.volumeAttributesClassName) &&
      !csi &&
      required(at, "has to be specified when using volumeAttributesClassName"),
  },
  volumeType,
);

const volumeSpec = fields<PersistentVolumeSpec>({
  capacity: [
    present,
    (at, capacity) => String(Object.keys(capacity ?? {})) !== "storage" && unsupported(at, capacity, ["storage"]),
    entries(all(size, aboveZero)),
  ],
  persistentVolumeReclaimPolicy: oneOf("Delete", "Recycle", "Retain"),
  nodeAffinity: fields({ required: filled(nodeSelector, "must specify required node constraints") }),
  storageClassName: subdomain,
  volumeMode,
});

const inline = "in the context of inline volumes";
const notInline: Check<unknown> = absent(`may not be specified ${inline}`);

/** The volume that a VolumeAttachment spells out. */
export const inlineVolumeSpec: Check<PersistentVolumeSpec> = all(
  fields<PersistentVolumeSpec>({
    claimRef: notInline,
    capacity: notInline,
    csi: presentAs(`has to be specified ${inline}`),
    persistentVolumeReclaimPolicy: (at, policy = "Retain") =>
      policy !== "Retain" && forbidden(at, `may only be Retain ${inline}`),
    nodeAffinity: notInline,
    storageClassName: notInline,
    volumeMode: (at, mode = "Filesystem") =>
      mode !== "Filesystem" && forbidden(at, `may not specify volumeMode other than Filesystem ${inline}`),
  }),
  common,
);

export function persistentVolume({ metadata, spec }: PersistentVolume): Problems {
  const long = iscsiInterfaceProblem(metadata.name, spec.iscsi);
  return [
    volumeSpec("spec", spec),
    common("spec", spec),
    long && invalid("spec.iscsi.targetportal", spec.iscsi?.targetPortal, long),
  ];
}

export function volumeChanges({ spec }: PersistentVolume, { spec: old }: PersistentVolume): Problems {
  // The secret for expanding may be added later.
  const csi =
    spec.csi && !old.csi?.controllerExpandSecretRef ? { ...spec.csi, controllerExpandSecretRef: undefined } : spec.csi;
  const modernised = JSON.parse(JSON.stringify(old.nodeAffinity ?? null), (name, value) =>
    name === "key" ? (member(formerLabels, value)?.successor ?? value) : value,
  );
  const keepsAffinity =
    !old.nodeAffinity || equal(spec.nodeAffinity, old.nodeAffinity) || equal(spec.nodeAffinity, modernised);
  return [
    typeNames.some((name) => !equal({ ...spec, csi }[name], old[name])) &&
      forbidden("spec.persistentvolumesource", "spec.persistentvolumesource is immutable after creation"),
    immutable("volumeMode", spec.volumeMode, old.volumeMode),
    !keepsAffinity &&
      invalid("nodeAffinity", spec.nodeAffinity, "field is immutable, except for updating from beta label to GA"),
    isSet(old.volumeAttributesClassName) &&
      !isSet(spec.volumeAttributesClassName) &&
      forbidden("spec.volumeAttributesClassName", "update from non-nil value to nil is forbidden"),
  ];
}

const formerAnnotations = {
  [classAnnotation]: 'deprecated since v1.8; use "storageClassName" attribute instead',
  "volume.beta.kubernetes.io/mount-options": 'deprecated since v1.31; use "mountOptions" attribute instead',
};

export function volumeWarnings({ metadata, spec }: PersistentVolume): Problems {
  const recycling =
    "The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning.";
  return [
    Object.entries(formerAnnotations).map(
      ([key, advice]) => isSet(metadata.annotations?.[key]) && warning(`metadata.annotations[${key}]`, advice),
    ),
    spec.persistentVolumeReclaimPolicy === "Recycle" && warning("spec.persistentVolumeReclaimPolicy", recycling),
    nodeSelectorWarnings("spec.nodeAffinity.required", spec.nodeAffinity?.required),
    Object.entries(retiredSources).map(
      ([name, advice]) =>
        name in spec &&
        name !== "flocker" &&
        name !== "quobyte" &&
        warning(`spec.${name === "storageos" ? "storageOS" : name}`, advice),
    ),
  ];
}
