import { compareText } from "../../common/json.ts";
import type { Node, PersistentVolume, PersistentVolumeClaim, Pod, StorageClass } from "./api.generated.ts";
import type { KubeObject } from "./objects.ts";
import { matchesTerm } from "./placement.ts";
import { Quantity } from "./quantity.ts";
import { matchesSelector } from "./selectors.ts";

/** The finalizers that keep storage while it is in use. */
export const protections = {
  claim: "kubernetes.io/pvc-protection",
  volume: "kubernetes.io/pv-protection",
  attributesClass: "kubernetes.io/vac-protection",
} as const;

/** The annotations by which the volume controller, the scheduler and provisioners hand a claim to each other. */
export const marks = {
  bindCompleted: "pv.kubernetes.io/bind-completed",
  boundByController: "pv.kubernetes.io/bound-by-controller",
  provisionedBy: "pv.kubernetes.io/provisioned-by",
  provisioner: "volume.kubernetes.io/storage-provisioner",
  formerProvisioner: "volume.beta.kubernetes.io/storage-provisioner",
  selectedNode: "volume.kubernetes.io/selected-node",
  formerClass: "volume.beta.kubernetes.io/storage-class",
} as const;

export function markOf({ metadata }: KubeObject, mark: keyof typeof marks): string | undefined {
  return metadata.annotations?.[marks[mark]];
}

export function withMarks<T extends KubeObject>(object: T, added: Partial<Record<keyof typeof marks, string>>): T {
  const entries = Object.entries(added).map(([mark, value]) => [marks[mark as keyof typeof marks], value]);
  const annotations = { ...object.metadata.annotations, ...Object.fromEntries(entries) };
  return { ...object, metadata: { ...object.metadata, annotations } };
}

/** Nothing where the object names no class. The empty name says that it wants none. */
export function classNameOf(object: PersistentVolume | PersistentVolumeClaim): string | undefined {
  return markOf(object, "formerClass") ?? object.spec.storageClassName;
}

/** The newest class that is marked as the default. */
export function defaultClassOf(classes: KubeObject[], domain: string): string | undefined {
  const age = ({ metadata }: KubeObject): number => Date.parse(metadata.creationTimestamp ?? "");
  return classes
    .filter(({ metadata }) => metadata.annotations?.[`${domain}/is-default-class`] === "true")
    .sort((a, b) => age(b) - age(a) || compareText(a.metadata.name, b.metadata.name))[0]?.metadata.name;
}

export function waitsForConsumer(storageClass: StorageClass | undefined): boolean {
  return storageClass?.volumeBindingMode === "WaitForFirstConsumer";
}

export function sizeOf(amounts: Record<string, string> | undefined): number {
  return Quantity.parse(amounts?.storage ?? "0").value;
}

export function isFullyBound(claim: PersistentVolumeClaim): boolean {
  return Boolean(claim.spec.volumeName && markOf(claim, "bindCompleted"));
}

/** A reference without a uid keeps the volume for whichever claim has that name. */
export function isFor({ spec: { claimRef } }: PersistentVolume, { metadata }: PersistentVolumeClaim): boolean {
  return (
    claimRef !== undefined &&
    claimRef.name === metadata.name &&
    claimRef.namespace === metadata.namespace &&
    (claimRef.uid || metadata.uid) === metadata.uid
  );
}

export function reservedFor(volume: PersistentVolume, claim: PersistentVolumeClaim): PersistentVolume {
  const { name, namespace, uid, resourceVersion } = claim.metadata;
  const claimRef = { kind: "PersistentVolumeClaim", apiVersion: "v1", name, namespace, uid, resourceVersion };
  const marked = isFor(volume, claim) ? volume : withMarks(volume, { boundByController: "yes" });
  return { ...marked, spec: { ...volume.spec, claimRef } };
}

export function reaches({ spec }: PersistentVolume, node: Node): boolean {
  return spec.nodeAffinity?.required?.nodeSelectorTerms?.some((term) => matchesTerm(term, node)) ?? true;
}

/** Why the volume cannot hold the claim, whoever has chosen it. */
function shortfallOf(
  { metadata, spec }: PersistentVolume,
  { spec: wanted }: PersistentVolumeClaim,
): string | undefined {
  if (metadata.deletionTimestamp) return `the volume is marked for deletion "${metadata.name}"`;
  if (sizeOf(spec.capacity) < sizeOf(wanted.resources.requests)) return "requested PV is too small";
  if ((spec.volumeAttributesClassName ?? "") !== (wanted.volumeAttributesClassName ?? ""))
    return "volumeAttributesClassName does not match";
  if (spec.volumeMode !== wanted.volumeMode) return "incompatible volumeMode";
  return wanted.accessModes?.every((mode) => spec.accessModes?.includes(mode)) ? undefined : "incompatible accessMode";
}

/** Why a claim that names the volume cannot have it. Such a claim's selector does not count. */
export function mismatchOf(volume: PersistentVolume, claim: PersistentVolumeClaim): string | undefined {
  const isOfClass = (classNameOf(volume) ?? "") === (classNameOf(claim) ?? "");
  return shortfallOf(volume, claim) ?? (isOfClass ? undefined : "storageClassName does not match");
}

/** The volume that is kept for the claim, of whatever class. */
export function keptFor(claim: PersistentVolumeClaim, volumes: PersistentVolume[]): PersistentVolume | undefined {
  return volumes.find((volume) => isFor(volume, claim) && !shortfallOf(volume, claim));
}

/** The free volumes that suit the claim, the smallest first. */
export function freeFor(claim: PersistentVolumeClaim, volumes: PersistentVolume[]): PersistentVolume[] {
  return volumes
    .filter((volume) => !volume.spec.claimRef && volume.status.phase === "Available" && !mismatchOf(volume, claim))
    .filter(({ metadata }) => matchesSelector(claim.spec.selector ?? {}, metadata.labels))
    .sort((a, b) => sizeOf(a.spec.capacity) - sizeOf(b.spec.capacity));
}

/** The claim behind one of a pod's volumes. That of an ephemeral volume is named after both. */
export function claimNameOf(
  { metadata }: Pod,
  volume: NonNullable<Pod["spec"]["volumes"]>[number],
): string | undefined {
  return volume.ephemeral ? `${metadata.name}-${volume.name}` : volume.persistentVolumeClaim?.claimName;
}

export function claimKeysOf(pod: Pod): string[] {
  return (pod.spec.volumes ?? []).flatMap((volume) => {
    const name = claimNameOf(pod, volume);
    return name === undefined ? [] : `${pod.metadata.namespace}/${name}`;
  });
}
