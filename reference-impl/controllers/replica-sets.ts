import { messageOf } from "../../common/errors.ts";
import { replicaSets } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { ReplicaSet, ReplicaSetStatus } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import { hasCondition, setCondition } from "../core/conditions.ts";
import { matchesSelector } from "../core/selectors.ts";
import { availableAt, inDeletionOrder, isActive, isReady } from "./pod-control.ts";
import { controlPods, type Pass, writeStatus } from "./workload.ts";

/** The most pods that one pass creates or deletes. */
const burst = 500;

async function sync(manager: Manager, { owner, pods, control, now, again }: Pass<ReplicaSet>): Promise<void> {
  const { replicas = 1, template, minReadySeconds } = owner.spec;
  const active = pods.filter(isActive);
  const surplus = Math.max(-burst, Math.min(burst, active.length - replicas));
  const change =
    surplus < 0
      ? control?.create(owner, Array(-surplus).fill(template))
      : control?.delete(owner, surplus > 0 ? inDeletionOrder(active).slice(0, surplus) : []);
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
  await writeStatus(manager, replicaSets, owner, status);
  const next = Math.min(...times.filter((time) => time > now));
  if (Number.isFinite(next)) again(next - now);
  if (failure !== undefined) throw failure;
}

/** Keeps as many pods running as each ReplicaSet asks for. */
export function manageReplicaSets(manager: Manager): void {
  controlPods(manager, replicaSets, (pass) => sync(manager, pass));
}
