import type * as Api from "../../../core/api.generated.ts";
import { dnsSubdomainProblems } from "../../../core/names.ts";
import { duplicate, forbidden, invalid, required } from "../../field-errors.ts";
import { claimSpec } from "../claims.ts";
import { dnsLabel, driverName, relativePath, subdomain } from "../formats.ts";
import { annotations } from "../metadata.ts";
import { certificateWish } from "../pod-certificates.ts";
import {
  all,
  between,
  type Check,
  each,
  eachUnindexed,
  fields,
  filled,
  memory,
  must,
  oneOf,
  over,
  type Problems,
  passes,
  present,
  union,
  unlessEmpty,
} from "../rules.ts";
import { labels } from "../selectors.ts";
import { tokenLifetime } from "../storage.ts";
import { bundleChoice } from "../trust-bundles.ts";
import { cinder, iscsi, iscsiInterfaceProblem, misspelt, sources, storageos } from "../volume-sources.ts";
import { fileFieldRef, fileResourceRef } from "./environment.ts";

const mode: Check<number> = between(0, 0o777, "must be a number between 0 and 0777 (octal), both inclusive");
/** The kubelet keeps its own files under names that start with two dots. */
const filePath: Check<string> = all<string>(
  present,
  relativePath,
  must((path) => !/^\.\.(?!\/)/.test(path), "must not start with '..'"),
);
const anyFilePath = unlessEmpty(filePath);
const items: Check<Api.KeyToPath[]> = each(fields<Api.KeyToPath>({ key: present, path: filePath, mode }));
const secretName = fields<Api.LocalObjectReference>({ name: present });

const downwardFile = fields<Api.DownwardAPIVolumeFile>(
  {
    path: filePath,
    fieldRef: fileFieldRef,
    resourceFieldRef: (at, ref, file) => !file.fieldRef && fileResourceRef(at, ref),
    mode,
  },
  (at, { fieldRef, resourceFieldRef }) => [
    fieldRef &&
      resourceFieldRef &&
      invalid(at, "resource", "fieldRef and resourceFieldRef can not be specified simultaneously"),
    !fieldRef && !resourceFieldRef && required(at, "one of fieldRef and resourceFieldRef is required"),
  ],
);

function downwardFiles(at: string, source: Api.DownwardAPIProjection | undefined): Problems {
  return eachUnindexed(downwardFile)(at, source?.items);
}

const projection = fields<Api.VolumeProjection>(
  {
    secret: fields({ name: present, items }),
    configMap: fields({ name: present, items }),
    downwardAPI: downwardFiles,
    serviceAccountToken: fields({ expirationSeconds: tokenLifetime }),
    clusterTrustBundle: fields({ path: filePath }, bundleChoice),
    podCertificate: [
      certificateWish,
      fields({ credentialBundlePath: anyFilePath, keyPath: anyFilePath, certificateChainPath: anyFilePath }),
    ],
  },
  (at, source) =>
    Object.values(source).filter(Boolean).length > 1 &&
    forbidden(at, "may not specify more than 1 volume type per source"),
);

function projectedPaths(at: string, { sources: parts }: Api.ProjectedVolumeSource): Problems {
  const isRepeat = memory();
  return parts?.map(
    ({ secret, configMap, downwardAPI, serviceAccountToken: token, clusterTrustBundle, podCertificate: own }) => [
      [secret, configMap, downwardAPI].map((source) =>
        source?.items?.map(
          ({ path }) =>
            path && isRepeat(path) && invalid(at, "name" in source ? source.name : path, "conflicting duplicate paths"),
        ),
      ),
      [clusterTrustBundle?.path, own?.credentialBundlePath, own?.keyPath, own?.certificateChainPath].map(
        (path) => path && isRepeat(path) && invalid(at, path, "conflicting duplicate paths"),
      ),
      token && filePath(`${at}.path`, token.path),
    ],
  );
}

/** Only labels and annotations pass from a template to what is made of it. */
export const templateMetadata = fields<Api.ObjectMeta>({ annotations, labels }, (at, metadata) =>
  Object.entries(metadata).map(
    ([key, value]) =>
      value !== null &&
      key !== "labels" &&
      key !== "annotations" &&
      forbidden(`${at}.${key === "uid" ? "uID" : key}`, "cannot be set"),
  ),
);

/** In the order in which one is taken for the volume's type. */
const volumeType = union<Api.Volume>("volume type", {
  emptyDir: fields({
    sizeLimit: (at, limit) =>
      limit?.startsWith("-") && forbidden(at, "SizeLimit field must be a valid resource quantity"),
  }),
  hostPath: sources.hostPath,
  gitRepo: fields({ repository: present, directory: relativePath }),
  gcePersistentDisk: sources.gcePersistentDisk,
  awsElasticBlockStore: sources.awsElasticBlockStore,
  secret: fields({ secretName: present, defaultMode: mode, items }),
  nfs: sources.nfs,
  iscsi,
  glusterfs: sources.glusterfs,
  flocker: sources.flocker,
  persistentVolumeClaim: fields({ claimName: present }),
  rbd: sources.rbd,
  cinder: cinder(secretName),
  cephfs: sources.cephfs,
  quobyte: sources.quobyte,
  downwardAPI: fields({ defaultMode: mode }, downwardFiles),
  fc: sources.fc,
  flexVolume: sources.flexVolume,
  configMap: fields({ name: present, defaultMode: mode, items }),
  azureFile: sources.azureFile,
  vsphereVolume: sources.vsphereVolume,
  photonPersistentDisk: sources.photonPersistentDisk,
  portworxVolume: sources.portworxVolume,
  azureDisk: sources.azureDisk,
  storageos: storageos(secretName),
  projected: fields({ defaultMode: mode, sources: each(projection) }, projectedPaths),
  scaleIO: sources.scaleIO,
  csi: fields({ driver: driverName, nodePublishSecretRef: secretName }, (at, csi) =>
    subdomain(`${at}.name`, csi.nodePublishSecretRef?.name),
  ),
  ephemeral: fields({
    volumeClaimTemplate: filled(
      fields<Api.PersistentVolumeClaimTemplate>({ metadata: templateMetadata, spec: claimSpec }),
    ),
  }),
  image: fields({ pullPolicy: oneOf("Always", "IfNotPresent", "Never") }),
});

function volumeName(at: string, { name, iscsi: target, ephemeral }: Api.Volume, podName: string | undefined): Problems {
  const long = iscsiInterfaceProblem(name, target);
  const claim = `${podName}-${name}`;
  return [
    long && invalid(at, name, long),
    ephemeral &&
      podName &&
      name &&
      dnsSubdomainProblems(claim).map((problem) => invalid(at, name, `PVC name "${claim}": ${problem}`)),
    filled(dnsLabel)(at, name),
  ];
}

/** Checks a pod's volumes. Only the sound ones can be mounted. A template has no `podName`. */
export function checkVolumes(
  at: string,
  volumes: Api.Volume[] | undefined,
  podName: string | undefined,
): { problems: Problems; sound: Map<string, Api.Volume> } {
  const sound = new Map<string, Api.Volume>();
  const isOwnClaim = (claim: string): boolean | undefined =>
    volumes?.some(({ name, ephemeral }) => ephemeral && claim === `${podName}-${name}`);
  const problems = over(at, volumes, (place, volume) => {
    const own = [
      misspelt(volumeType(place, volume)),
      podName !== undefined && volume.image && present(`${place}.image.reference`, volume.image.reference),
      volumeName(`${place}.name`, volume, podName),
      sound.has(volume.name) && duplicate(`${place}.name`, volume.name),
    ];
    if (passes(own)) sound.set(volume.name, volume);
    const claim = volume.persistentVolumeClaim?.claimName;
    const detail = "must not reference a PVC that gets created for an ephemeral volume";
    return [
      own,
      podName && claim && isOwnClaim(claim) && invalid(`${place}.persistentVolumeClaim.claimName`, claim, detail),
    ];
  });
  return { problems, sound };
}
