import { messageOf } from "../../../common/errors.ts";
import { pods, volumeClaims } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import { controllerReference, isControlledBy } from "../../client/machinery/ownership.ts";
import type { Pod } from "../../core/api.generated.ts";
import { keyOf } from "../../core/objects.ts";
import { claimKeysOf, claimNameOf } from "../../core/volumes.ts";

export function hasEphemeralVolume({ spec }: Pod): boolean {
  return spec.volumes?.some(({ ephemeral }) => ephemeral) ?? false;
}

/** Makes the claim of each ephemeral volume. The pod owns it, so the garbage collector takes it away. */
export function claimEphemeralVolumes(manager: Manager): void {
  const allPods = manager.informer(pods);
  const claims = manager.informer(volumeClaims);
  const record = manager.recorder("ephemeral_volume");
  const queue = manager.control(async (key) => {
    const pod = allPods.lister.get(key);
    if (pod === undefined || pod.metadata.deletionTimestamp) return;
    const { namespace } = pod.metadata;
    for (const volume of pod.spec.volumes ?? []) {
      const template = volume.ephemeral?.volumeClaimTemplate;
      const name = claimNameOf(pod, volume);
      const existing = claims.lister.get(`${namespace}/${name}`);
      if (template === undefined || (existing && isControlledBy(existing, pod))) continue;
      const { labels, annotations } = template.metadata ?? {};
      const metadata = { name, namespace, labels, annotations, ownerReferences: [controllerReference(pod)] };
      try {
        if (existing) throw new Error(`PVC ${keyOf(existing)} was not created for pod ${key} (pod is not owner)`);
        await manager.api(volumeClaims).create({ metadata, spec: template.spec });
      } catch (error) {
        record(pod, "Warning", "FailedBinding", `ephemeral volume ${volume.name}: ${messageOf(error)}`);
        throw error;
      }
    }
  });
  allPods.onChange((before, after) => {
    if (after && after.metadata.uid !== before?.metadata.uid && hasEphemeralVolume(after)) queue.add(keyOf(after));
  });
  claims.onChange((before, after) => {
    if (before === undefined || after !== undefined) return;
    for (const pod of allPods.lister.list(before.metadata.namespace).filter(hasEphemeralVolume))
      if (claimKeysOf(pod).includes(keyOf(before))) queue.add(keyOf(pod));
  });
}
