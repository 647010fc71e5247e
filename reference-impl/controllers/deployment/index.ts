import { deployments, pods, replicaSets } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import { ownerIn, queueSelf } from "../../client/machinery/ownership.ts";
import { keyOf } from "../../core/objects.ts";
import { claim, queueClaimants } from "../claiming.ts";
import { hasEnded } from "../pod-control.ts";
import { Rollout } from "./rollout.ts";

/** Gives each Deployment a ReplicaSet for its template, and moves its replicas there. */
export function manageDeployments(manager: Manager): void {
  const all = manager.informer(deployments);
  const sets = manager.informer(replicaSets);
  const queue = manager.control(async (key) => {
    const deployment = all.lister.get(key);
    if (deployment === undefined) return;
    const deadline = await new Rollout(manager, deployment, await claim(manager, deployment, replicaSets)).sync();
    // Times are stored in whole seconds.
    if (Number.isFinite(deadline)) queue.addAfter(key, Math.max(0, deadline - manager.clock.now()) + 1000);
  });
  all.onChange(queueSelf(queue));
  sets.onChange(queueClaimants(queue, all.lister));
  // Recreate waits for pods that their ReplicaSet no longer counts.
  manager.informer(pods).onChange((before, after) => {
    const owner =
      after === undefined || hasEnded(after) ? ownerIn(all.lister, ownerIn(sets.lister, before)) : undefined;
    if (owner?.spec.strategy.type === "Recreate") queue.add(keyOf(owner));
  });
}
