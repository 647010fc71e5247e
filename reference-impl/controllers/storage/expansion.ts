import { volumeClaims } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import { sizeOf } from "../../core/volumes.ts";

/** Kubernetes grows no volume itself. It only says that a claim waits for its driver's resizer. */
export function announceExpansions(manager: Manager): void {
  const record = manager.recorder("volume_expand");
  manager.informer(volumeClaims).onChange((before, after) => {
    if (before && after && sizeOf(after.spec.resources.requests) > sizeOf(before.spec.resources.requests))
      record(after, "Normal", "ExternalExpanding", "waiting for an external controller to expand this PVC");
  });
}
