import type { ContainerState, ContainerStatus, Pod, PodCondition } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import { quote } from "../core/go-text.ts";
import type { Container } from "./runtime/container.ts";
import type { Slot } from "./slot.ts";

export type Verdict = Pick<PodCondition, "type" | "status" | "reason" | "message" | "observedGeneration">;

function stateOf(container: Container | undefined): ContainerState {
  if (container === undefined) return {};
  const startedAt = timestamp(container.startedAt);
  if (container.ending === undefined) return { running: { startedAt } };
  const { at, ...ending } = container.ending;
  return {
    terminated: { ...ending, startedAt, finishedAt: timestamp(at), containerID: `containerd://${container.id}` },
  };
}

function hasStarted({ running, probes }: Slot): boolean {
  return Boolean(running && probes?.isStarted);
}

function isReady(slot: Slot): boolean {
  return slot.role === "init"
    ? slot.hasSucceeded
    : slot.role !== "ephemeral" && Boolean(slot.running && slot.probes?.isReady);
}

/** Whether the next container may begin. */
export function isOutOfTheWay(slot: Slot): boolean {
  return slot.role === "sidecar" ? hasStarted(slot) : slot.hasSucceeded;
}

export function containerStatus(slot: Slot, pod: Pod, isEnding: boolean): ContainerStatus {
  const { spec, current, previous, hindrance, restartCount } = slot;
  const waits = !current || (hindrance !== undefined && slot.isDue && !isEnding);
  const waiting = {
    reason: hindrance?.reason ?? (pod.spec.initContainers ? "PodInitializing" : "ContainerCreating"),
    message: hindrance?.message,
  };
  return {
    ...{ name: spec.name, restartCount, ready: isReady(slot), started: hasStarted(slot) },
    image: current?.config.image ?? spec.image ?? "",
    imageID: current ? `simulated://${current.config.image}` : "",
    containerID: current && `containerd://${current.id}`,
    state: waits ? { waiting } : stateOf(current),
    lastState: stateOf(waits ? current : previous),
    allocatedResources: current && spec.resources.requests,
    resources: current?.cgroup.resources,
    volumeMounts: spec.volumeMounts?.map(({ name, mountPath, readOnly }) => ({
      name,
      mountPath,
      readOnly,
      recursiveReadOnly: readOnly ? "Disabled" : undefined,
    })),
  };
}

/** `isEnding`: no container will be started again. */
export function phaseOf(slots: Slot[], isEnding: boolean): string {
  const inits = slots.filter(({ role }) => role === "init");
  const apps = slots.filter(({ role }) => role === "app");
  const isOver = (slot: Slot): boolean => !slot.running && (isEnding || !slot.isDue);
  if (inits.some((slot) => isOver(slot) && !slot.hasSucceeded)) return "Failed";
  if (apps.every(isOver)) return apps.every(({ hasSucceeded }) => hasSucceeded) ? "Succeeded" : "Failed";
  return apps.every(({ current }) => current) ? "Running" : "Pending";
}

function verdict(type: string, reason: string, message: string | false): Verdict {
  return message ? { type, status: "False", reason, message } : { type, status: "True" };
}

function listed(what: string, slots: Slot[]): string | false {
  return slots.length > 0 && `containers with ${what} status: [${slots.map(({ spec }) => spec.name).join(" ")}]`;
}

function closedGates({ spec, status }: Pod): string | false {
  const complaints = (spec.readinessGates ?? []).flatMap(({ conditionType }) => {
    const found = status.conditions?.find(({ type }) => type === conditionType)?.status;
    if (found === undefined)
      return `corresponding condition of pod readiness gate ${quote(conditionType)} does not exist.`;
    return found === "True"
      ? []
      : `the status of pod readiness gate ${quote(conditionType)} is not "True", but ${found}`;
  });
  return complaints.join(", ") || false;
}

export function conditionsOf(pod: Pod, slots: Slot[], phase: string, hasSandbox: boolean): Verdict[] {
  const hasBegun = slots.some(({ role, current }) => role === "app" && current);
  const blocking = hasBegun
    ? []
    : slots.filter((slot) => (slot.role === "init" || slot.role === "sidecar") && !isOutOfTheWay(slot));
  const outcome = { Succeeded: "PodCompleted", Failed: "PodFailed" }[phase];
  const unready = listed(
    "unready",
    slots.filter((slot) => (slot.role === "app" || slot.role === "sidecar") && !isReady(slot)),
  );
  const containers = outcome
    ? { type: "ContainersReady", status: "False", reason: outcome }
    : verdict("ContainersReady", "ContainersNotReady", unready);
  return [
    { type: "PodReadyToStartContainers", status: hasSandbox ? "True" : "False" },
    {
      ...verdict("Initialized", "ContainersNotInitialized", listed("incomplete", blocking)),
      ...(phase === "Succeeded" && { reason: outcome }),
    },
    containers.status === "True"
      ? verdict("Ready", "ReadinessGatesNotReady", closedGates(pod))
      : { ...containers, type: "Ready" },
    containers,
    { type: "PodScheduled", status: "True" },
  ];
}
