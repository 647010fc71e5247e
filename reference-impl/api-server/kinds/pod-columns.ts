import type { ContainerStateTerminated, ContainerStatus, Pod } from "../../core/api.generated.ts";
import { column, none, since, table, wide } from "./columns.ts";
import type { Column } from "./kind.ts";

function holds({ status }: Pod, type: string): boolean {
  return status.conditions?.some((condition) => condition.type === type && condition.status === "True") ?? false;
}

function exitReason({ reason, signal, exitCode }: ContainerStateTerminated): string {
  return reason || (signal ? `Signal:${signal}` : `ExitCode:${exitCode}`);
}

function isSidecar({ spec }: Pod, name: string): boolean {
  return spec.initContainers?.some((each) => each.name === name && each.restartPolicy === "Always") ?? false;
}

/** What the first unfinished init container is doing. */
function initReason(pod: Pod): string | undefined {
  for (const [index, { name, state, started }] of (pod.status.initContainerStatuses ?? []).entries()) {
    if (state.terminated?.exitCode === 0 || (started && isSidecar(pod, name))) continue;
    if (state.terminated) return `Init:${exitReason(state.terminated)}`;
    const waiting = state.waiting?.reason;
    return `Init:${waiting && waiting !== "PodInitializing" ? waiting : `${index}/${pod.spec.initContainers?.length}`}`;
  }
  return undefined;
}

function statusOf(pod: Pod): string {
  const { phase = "", reason, conditions = [], containerStatuses = [] } = pod.status;
  if (pod.metadata.deletionTimestamp && reason === "NodeLost") return "Unknown";
  if (pod.metadata.deletionTimestamp && phase !== "Succeeded" && phase !== "Failed") return "Terminating";
  const initializing = initReason(pod);
  if (initializing !== undefined && !holds(pod, "Initialized")) return initializing;
  const own = containerStatuses
    .map(({ state }) => state.waiting?.reason || (state.terminated && exitReason(state.terminated)))
    .find(Boolean);
  if (own === "Completed" && containerStatuses.some(({ ready, state }) => ready && state.running)) {
    return holds(pod, "Ready") ? "Running" : "NotReady";
  }
  return own ?? initializing ?? conditions.find((each) => each.reason === "SchedulingGated")?.reason ?? reason ?? phase;
}

function longRunning(pod: Pod): ContainerStatus[] {
  const { initContainerStatuses = [], containerStatuses = [] } = pod.status;
  return [...initContainerStatuses.filter(({ name }) => isSidecar(pod, name)), ...containerStatuses];
}

function readyOf(pod: Pod): string {
  const sidecars = (pod.spec.initContainers ?? []).filter(({ restartPolicy }) => restartPolicy === "Always");
  const ready = longRunning(pod).filter((status) => status.ready && status.state.running);
  return `${ready.length}/${pod.spec.containers.length + sidecars.length}`;
}

function restartsOf(pod: Pod, now: number): string {
  const isInitializing = initReason(pod) !== undefined && !holds(pod, "Initialized");
  const statuses = isInitializing ? (pod.status.initContainerStatuses ?? []) : longRunning(pod);
  const count = statuses.reduce((sum, { restartCount }) => sum + restartCount, 0);
  const last = statuses
    .map(({ lastState }) => lastState.terminated?.finishedAt ?? "")
    .sort()
    .at(-1);
  return count > 0 && last ? `${count} (${since(last, now)} ago)` : String(count);
}

function gatesOf(pod: Pod): string {
  const gates = pod.spec.readinessGates;
  return gates ? `${gates.filter(({ conditionType }) => holds(pod, conditionType)).length}/${gates.length}` : none;
}

export const podColumns: Column<Pod>[] = table<Pod>(
  column("Ready", readyOf),
  column("Status", statusOf),
  column("Restarts", restartsOf),
  wide("IP", ({ status }) => status.podIP ?? none),
  wide("Node", ({ spec }) => spec.nodeName ?? none),
  wide("Nominated Node", ({ status }) => status.nominatedNodeName ?? none),
  wide("Readiness Gates", gatesOf),
);
