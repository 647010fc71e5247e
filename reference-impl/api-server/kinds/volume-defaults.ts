import type {
  ObjectFieldSelector,
  PersistentVolumeClaimSpec,
  PersistentVolumeSpec,
  Volume,
} from "../../core/api.generated.ts";
import { Quantity } from "../../core/quantity.ts";

/** Nothing finer than a thousandth can be asked for. */
export function roundAmounts(...lists: (Record<string, string> | undefined)[]): void {
  for (const list of lists) {
    for (const name in list) {
      const { nanos, milli, format } = Quantity.parse(list[name] as string);
      if (nanos % 1_000_000n !== 0n) list[name] = Quantity.ofMilli(milli, format).toString();
    }
  }
}

export function defaultFieldRef(source: { fieldRef?: ObjectFieldSelector } | undefined): void {
  if (source?.fieldRef) source.fieldRef.apiVersion ||= "v1";
}

export function defaultClaimSpec(spec: PersistentVolumeClaimSpec): void {
  spec.volumeMode ??= "Filesystem";
  roundAmounts(spec.resources.limits, spec.resources.requests);
}

/** The defaults of the kinds of storage that pods and PersistentVolumes have in common. */
export function defaultSource({ hostPath, iscsi, rbd, azureDisk, scaleIO }: Volume | PersistentVolumeSpec): void {
  if (hostPath) hostPath.type ??= "";
  if (iscsi) iscsi.iscsiInterface ||= "default";
  if (rbd) {
    rbd.pool ||= "rbd";
    rbd.user ||= "admin";
    rbd.keyring ||= "/etc/ceph/keyring";
  }
  if (azureDisk) {
    azureDisk.cachingMode ??= "ReadWrite";
    azureDisk.fsType ??= "ext4";
    azureDisk.readOnly ??= false;
    azureDisk.kind ??= "Shared";
  }
  if (scaleIO) {
    scaleIO.storageMode ||= "ThinProvisioned";
    scaleIO.fsType ||= "xfs";
  }
}

export function defaultVolume(volume: Volume): void {
  if (Object.keys(volume).length === 1) volume.emptyDir = {};
  defaultSource(volume);
  for (const source of [volume.secret, volume.configMap, volume.downwardAPI, volume.projected]) {
    if (source) source.defaultMode ??= 0o644;
  }
  if (volume.ephemeral?.volumeClaimTemplate) defaultClaimSpec(volume.ephemeral.volumeClaimTemplate.spec);
  volume.downwardAPI?.items?.forEach(defaultFieldRef);
  for (const source of volume.projected?.sources ?? []) {
    source.downwardAPI?.items?.forEach(defaultFieldRef);
    if (source.serviceAccountToken) source.serviceAccountToken.expirationSeconds ??= 3600;
  }
}
