import { controllerRevisions, statefulSets, volumeClaims } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import type { ControllerRevision, StatefulSet, StatefulSetStatus } from "../../core/api.generated.ts";
import { keyOf } from "../../core/objects.ts";
import { queueClaimants } from "../claiming.ts";
import { isReady } from "../pod-control.ts";
import { forget, recordHistory, revisionOf } from "../revisions.ts";
import { awaitFirst, controlPods, type Pass, writeStatus } from "../workload.ts";
import { ordinalOf } from "./identity.ts";
import { Members, type Revisions, servesFrom } from "./members.ts";

function statusOf({ owner, pods, now }: Pass<StatefulSet>, { current, update }: Revisions): StatefulSetStatus {
  const { replicas = 1, updateStrategy } = owner.spec;
  const countAt = ({ metadata }: ControllerRevision): number =>
    pods.filter((pod) => !pod.metadata.deletionTimestamp && revisionOf(pod) === metadata.name).length;
  const readyReplicas = pods.filter((pod) => pod.status.phase === "Running" && isReady(pod)).length;
  const updatedReplicas = countAt(update);
  const isRolledOut = updateStrategy.type === "RollingUpdate" && Math.min(updatedReplicas, readyReplicas) >= replicas;
  const settled = isRolledOut ? update : current;
  return {
    observedGeneration: owner.metadata.generation,
    replicas: pods.length,
    readyReplicas,
    availableReplicas: pods.filter((pod) => servesFrom(pod, owner) <= now).length,
    currentReplicas: countAt(settled),
    updatedReplicas,
    currentRevision: settled.metadata.name,
    updateRevision: update.metadata.name,
    conditions: owner.status.conditions,
  };
}

async function sync(manager: Manager, pass: Pass<StatefulSet>): Promise<void> {
  const { owner, pods, control } = pass;
  if (control === undefined) return;
  const { latest, earlier, collisionCount } = await recordHistory(manager, owner, "controller.kubernetes.io/hash");
  const current = earlier.find(({ metadata }) => metadata.name === owner.status.currentRevision) ?? latest;
  const revisions = { current, update: latest };
  try {
    await new Members(manager, pass, revisions).reconcile();
  } finally {
    await writeStatus(manager, statefulSets, owner, { ...statusOf(pass, revisions), collisionCount });
  }
  awaitFirst(
    pass,
    pods.map((pod) => servesFrom(pod, owner)),
  );
  const { revisionHistoryLimit = 10 } = owner.spec;
  const inUse = new Set([current.metadata.name, ...pods.map(revisionOf)]);
  const unused = earlier.filter(({ metadata }) => !inUse.has(metadata.name));
  if (revisionHistoryLimit >= 0) await forget(manager, unused.toReversed().slice(revisionHistoryLimit));
}

/** Keeps a numbered pod, with claims of its own, for each replica of a StatefulSet. */
export function manageStatefulSets(manager: Manager): void {
  const sets = manager.informer(statefulSets).lister;
  const queue = controlPods(manager, statefulSets, (pass) => sync(manager, pass), {
    belongs: (set, pod) => ordinalOf(set, pod) !== undefined,
  });
  manager.informer(controllerRevisions).onChange(queueClaimants(queue, sets));
  manager.informer(volumeClaims).onChange((before, after) => {
    if (before && !after) for (const set of sets.list(before.metadata.namespace)) queue.add(keyOf(set));
  });
}
