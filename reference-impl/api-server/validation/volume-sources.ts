// The kinds of storage that pods and PersistentVolumes have in common.
import type * as Api from "../../core/api.generated.ts";
import { type FieldError, invalid, required, unsupported } from "../field-errors.ts";
import { dnsLabel, staysBelow } from "./formats.ts";
import {
  between,
  type Check,
  entries,
  fields,
  filled,
  flatten,
  isSet,
  must,
  oneOf,
  type Problems,
  present,
  reportedAs,
} from "./rules.ts";

const hostPathType = oneOf(
  "",
  "BlockDevice",
  "CharDevice",
  "Directory",
  "DirectoryOrCreate",
  "File",
  "FileOrCreate",
  "Socket",
);
const partition: Check<number> = between(0, 255, "must be between 1 and 255, inclusive");

const iscsiName: Check<string> = must(
  (name) => /^(?=iqn).*iqn\.\d{4}-\d{2}\.[a-z0-9.-]+:[^,;*&$|\s]+$|^eui.[a-z0-9]{16}$|^naa.[a-z0-9]{32}$/i.test(name),
  "must be valid format starting with iqn, eui, or naa",
);

export const iscsi = fields<Api.ISCSIVolumeSource>({
  targetPortal: present,
  iqn: filled(iscsiName),
  lun: between(0, 255),
  secretRef: (at, secret, source) => (source.chapAuthDiscovery || source.chapAuthSession) && present(at, secret),
  initiatorName: reportedAs("initiatorname", iscsiName),
});

/** Why the name of a volume is too long for its iSCSI interface, if it is. */
export function iscsiInterfaceProblem(name: string, source: Api.ISCSIVolumeSource | undefined): string | false {
  const isLong = isSet(source?.initiatorName) && `${name}:${source.targetPortal}`.length > 64;
  return (
    isLong &&
    "Total length of <volume name>:<iscsi.targetPortal> must be under 64 characters if iscsi.initiatorName is specified."
  );
}

function quobyteRegistry(at: string, { registry, tenant = "" }: Api.QuobyteVolumeSource): Problems {
  const form = "must be a host:port pair or multiple pairs separated by commas";
  if (!registry) return required(`${at}.registry`, form);
  if (tenant.length > 64)
    return required(`${at}.tenant`, "must be a UUID and may not exceed a length of 64 characters");
  return registry
    .split(",")
    .map((pair) => !/^(\[[^[\]]*\]|[^:[\]]*):[^:[\]]*$/.test(pair) && invalid(`${at}.registry`, registry, form));
}

function azureAddress(at: string, uri: string, { kind }: Api.AzureDiskVolumeSource): Problems {
  const form =
    kind === "Managed"
      ? "/subscriptions/{sub-id}/resourcegroups/{group-name}/providers/microsoft.compute/disks/{disk-id}"
      : "https://{account-name}.blob.core.windows.net/{container-name}/{disk-name}.vhd";
  return isSet(kind) && !uri.startsWith(form.slice(0, form.indexOf("{"))) && unsupported(at, uri, [form]);
}

export const sources = {
  hostPath: fields<Api.HostPathVolumeSource>({
    path: filled(staysBelow),
    type: (at, type, { path }) => path && hostPathType(at, type),
  }),
  gcePersistentDisk: reportedAs<Api.GCEPersistentDiskVolumeSource | undefined, unknown>(
    "persistentDisk",
    fields({ pdName: present, partition }),
  ),
  awsElasticBlockStore: fields<Api.AWSElasticBlockStoreVolumeSource>({ volumeID: present, partition }),
  nfs: fields<Api.NFSVolumeSource>({
    server: present,
    path: [present, must((path) => path.startsWith("/"), "must be an absolute path")],
  }),
  glusterfs: fields<Api.GlusterfsPersistentVolumeSource>({
    endpoints: present,
    path: present,
    endpointsNamespace: dnsLabel,
  }),
  flocker: fields<Api.FlockerVolumeSource>(
    { datasetName: must((name) => !name.includes("/"), "must not contain '/'") },
    (at, { datasetName, datasetUUID }) => [
      !datasetName && !datasetUUID && required(at, "one of datasetName and datasetUUID is required"),
      datasetName &&
        datasetUUID &&
        invalid(at, "resource", "datasetName and datasetUUID can not be specified simultaneously"),
    ],
  ),
  rbd: fields<Api.RBDVolumeSource>({ monitors: present, image: present }),
  cephfs: fields<Api.CephFSVolumeSource>({ monitors: present }),
  quobyte: fields<Api.QuobyteVolumeSource>({ volume: present }, quobyteRegistry),
  fc: fields<Api.FCVolumeSource>({
    targetWWNs: (at, targets, { wwids }) => [
      !targets && !wwids && required(at, "must specify either targetWWNs or wwids, but not both"),
      targets && wwids && invalid(at, targets, "targetWWNs and wwids can not be specified simultaneously"),
    ],
    lun: (at, lun, { targetWWNs }) =>
      targetWWNs && filled(between(0, 255), "lun is required if targetWWNs is specified")(at, lun),
  }),
  flexVolume: fields<Api.FlexVolumeSource>({
    driver: present,
    options: entries(
      (at, _, key) =>
        /^([^/]*\.)?(kubernetes|k8s)\.io(\/|$)/i.test(key) &&
        invalid(at, key, "kubernetes.io and k8s.io namespaces are reserved"),
    ),
  }),
  azureFile: fields<{ secretName: string; shareName: string; secretNamespace?: string | null }>({
    secretName: present,
    shareName: present,
    secretNamespace: (at, namespace) => namespace === "" && required(at),
  }),
  vsphereVolume: fields<Api.VsphereVirtualDiskVolumeSource>({ volumePath: present }),
  photonPersistentDisk: fields<Api.PhotonPersistentDiskVolumeSource>({ pdID: present }),
  portworxVolume: fields<Api.PortworxVolumeSource>({ volumeID: present }),
  azureDisk: fields<Api.AzureDiskVolumeSource>({
    diskName: present,
    diskURI: [present, azureAddress],
    cachingMode: oneOf("None", "ReadOnly", "ReadWrite"),
    kind: oneOf("Dedicated", "Managed", "Shared"),
  }),
  scaleIO: fields<Api.ScaleIOVolumeSource>({ gateway: present, system: present, volumeName: present }),
};

export function cinder(secretRef: Check<Api.SecretReference>): Check<Api.CinderPersistentVolumeSource> {
  return fields({ volumeID: present, secretRef });
}

export function storageos(secretRef: Check<Api.SecretReference>): Check<Api.StorageOSPersistentVolumeSource> {
  return fields({ volumeName: filled(dnsLabel), volumeNamespace: dnsLabel, secretRef });
}

/** Kubernetes misspells two types where it refuses them as a second one. */
export function misspelt(problems: Problems): FieldError[] {
  const spelt = (field: string): string =>
    field.replace(/\.cephfs$/, ".cephFS").replace(/\.downwardAPI$/, ".downwarAPI");
  return flatten(problems).map((error) =>
    error.reason === "FieldValueForbidden" ? { ...error, field: spelt(error.field) } : error,
  );
}

/** Types whose plug-in is going or gone. */
export const retiredSources: Record<string, string> = {
  photonPersistentDisk: "deprecated in v1.11, non-functional in v1.16+",
  gitRepo: "deprecated in v1.11, and disabled by default in v1.33+",
  scaleIO: "deprecated in v1.16, non-functional in v1.22+",
  flocker: "deprecated in v1.22, non-functional in v1.25+",
  storageos: "deprecated in v1.22, non-functional in v1.25+",
  quobyte: "deprecated in v1.22, non-functional in v1.25+",
  glusterfs: "deprecated in v1.25, non-functional in v1.26+",
  cephfs: "deprecated in v1.28, non-functional in v1.31+",
  rbd: "deprecated in v1.28, non-functional in v1.31+",
};
