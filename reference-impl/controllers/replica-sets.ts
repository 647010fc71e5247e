import { messageOf } from "../../common/errors.ts";
import { pods as podType, replicaSets, replicationControllers } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { controllerOf } from "../client/machinery/ownership.ts";
import type { Typed } from "../client/machinery/scheme.ts";
import type {
  Pod,
  PodTemplateSpec,
  ReplicaSet,
  ReplicaSetStatus,
  ReplicationController,
} from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import { hasCondition, setCondition } from "../core/conditions.ts";
import { matchesSelector } from "../core/selectors.ts";
import { availableAt, burst, inDeletionOrder, isActive, isReady } from "./pod-control.ts";
import { awaitFirst, controlPods, type Pass, writeStatus } from "./workload.ts";

type Replicated = ReplicaSet | ReplicationController;

/** Those of all the sets with the same controller, as in a Deployment's rollout. A set without a controller has none. */
function relatedPods(manager: Manager, type: Typed<Replicated>, set: Replicated): Pod[] {
  const controller = controllerOf(set);
  const siblings = controller ? manager.informer(type).lister.ownedBy(controller.uid) : [];
  return siblings.flatMap(({ metadata }) => manager.informer(podType).lister.ownedBy(metadata.uid));
}

async function sync(manager: Manager, type: Typed<Replicated>, pass: Pass<Replicated>): Promise<void> {
  const { owner, pods, control, now } = pass;
  const { replicas = 1, minReadySeconds } = owner.spec;
  const template = owner.spec.template as PodTemplateSpec;
  const active = pods.filter(isActive);
  const surplus = Math.max(-burst, Math.min(burst, active.length - replicas));
  const change =
    surplus < 0
      ? control?.create(owner, Array(-surplus).fill(template))
      : control?.delete(
          owner,
          surplus > 0 ? inDeletionOrder(active, relatedPods(manager, type, owner)).slice(0, surplus) : [],
        );
  const failure: unknown = await change?.catch((error) => error);
  const times = active.map((pod) => availableAt(pod, minReadySeconds));
  const status: ReplicaSetStatus = {
    replicas: active.length,
    fullyLabeledReplicas: active.filter(({ metadata }) =>
      matchesSelector({ matchLabels: template.metadata.labels }, metadata.labels),
    ).length,
    readyReplicas: active.filter(isReady).length,
    availableReplicas: times.filter((time) => time <= now).length,
    observedGeneration: owner.metadata.generation,
    conditions: owner.status.conditions?.filter(({ type }) => failure !== undefined || type !== "ReplicaFailure"),
  };
  if (failure !== undefined && !hasCondition(status, "ReplicaFailure")) {
    const reason = surplus < 0 ? "FailedCreate" : "FailedDelete";
    setCondition(
      status,
      { type: "ReplicaFailure", status: "True", reason, message: messageOf(failure) },
      timestamp(now),
    );
  }
  await writeStatus(manager, type, owner, status);
  awaitFirst(pass, times);
  if (failure !== undefined) throw failure;
}

/** Keeps as many pods running as each ReplicaSet asks for. */
export function manageReplicaSets(manager: Manager): void {
  controlPods(manager, replicaSets, (pass) => sync(manager, replicaSets, pass));
}

/** A ReplicationController is a ReplicaSet with a simpler selector. */
export function manageReplicationControllers(manager: Manager): void {
  controlPods(manager, replicationControllers, (pass) => sync(manager, replicationControllers, pass));
}
