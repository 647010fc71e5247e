import { volumeClaims, volumes } from "../../client/built-in-types.ts";
import type { HostPathVolumeSource, PersistentVolume, Pod, Volume as VolumeSpec } from "../../core/api.generated.ts";
import { claimNameOf, protections } from "../../core/volumes.ts";
import type { NodeContext } from "../context.ts";
import type { Mount } from "../runtime/mounts.ts";
import { Volume } from "../runtime/volume.ts";
import { giveToGroup } from "./ownership.ts";

export type Backing = Omit<Mount, "path">;

/** The storage of a whole cluster that outlives pods: the nodes' own disks, and those that any node can reach. */
export class Disks {
  readonly #volumes = new Map<string, Volume>();

  /** It is empty when it is first asked for. */
  get(...address: string[]): Volume {
    const key = JSON.stringify(address);
    const volume = this.#volumes.get(key) ?? new Volume();
    this.#volumes.set(key, volume);
    return volume;
  }
}

const localNames = "127.0.0.1\tlocalhost\n::1\tlocalhost ip6-localhost ip6-loopback\n";

export function diskOf({ disks, name }: NodeContext): Volume {
  const volume = disks.get("node", name);
  if (!volume.top.find("/etc/hosts")) volume.put("/etc/hosts", Buffer.from(`${localNames}127.0.1.1\t${name}\n`));
  return volume;
}

/** A simulated node has whatever path a pod expects of it. */
function onNode(node: NodeContext, { path, type = "" }: HostPathVolumeSource): Backing {
  const volume = diskOf(node);
  const isFolder = type === "" || type.startsWith("Directory");
  return {
    volume,
    source: volume.top.find(path) ?? (isFolder ? volume.top.folder(path) : volume.put(path, Buffer.alloc(0))),
  };
}

/** The data goes with the place that a volume names, so a new object for the same place finds it again. */
function placeOf(node: NodeContext, { metadata, spec: { hostPath, local, csi, nfs } }: PersistentVolume): Backing {
  const path = hostPath ?? local;
  if (path) return onNode(node, path);
  const address = csi ? [csi.driver, csi.volumeHandle] : nfs ? [nfs.server, nfs.path] : [metadata.uid];
  return { volume: node.disks.get(csi ? "csi" : "other", ...address) };
}

async function claimed(node: NodeContext, pod: Pod, spec: VolumeSpec, name: string): Promise<Backing> {
  const { namespace, uid } = pod.metadata;
  const claim = await node.manager.api(volumeClaims).get({ namespace, name });
  const fail = (why: string): never => {
    throw new Error(`error processing PVC ${namespace}/${name}: ${why}`);
  };
  const { deletionTimestamp, finalizers } = claim.metadata;
  // A claim that is still protected stays for as long as the pod does.
  if (deletionTimestamp && !finalizers?.includes(protections.claim)) fail("PVC is being deleted");
  if (claim.status.phase !== "Bound" || !claim.spec.volumeName) fail("PVC is not bound");
  if (spec.ephemeral && !claim.metadata.ownerReferences?.some((owner) => owner.controller && owner.uid === uid))
    fail(`PVC ${namespace}/${name} was not created for pod ${namespace}/${pod.metadata.name} (pod is not owner)`);
  const volume = await node.manager.api(volumes).get({ name: claim.spec.volumeName ?? "" });
  const { hostPath, nfs, csi } = volume.spec;
  const backing = placeOf(node, volume);
  const readOnly = spec.persistentVolumeClaim?.readOnly || csi?.readOnly || nfs?.readOnly;
  if (!hostPath && !nfs && !readOnly)
    giveToGroup(backing.source ?? backing.volume.top, pod.spec.securityContext?.fsGroup, false);
  return { ...backing, readOnly };
}

/** Nothing for a volume that ends with its pod. */
export async function lastingBacking(node: NodeContext, pod: Pod, spec: VolumeSpec): Promise<Backing | undefined> {
  const claim = claimNameOf(pod, spec);
  if (claim !== undefined) return claimed(node, pod, spec, claim);
  if (spec.nfs) return { volume: node.disks.get("other", spec.nfs.server, spec.nfs.path), readOnly: spec.nfs.readOnly };
  return spec.hostPath && onNode(node, spec.hostPath);
}
