import { clone, equal } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { leases, nodes, pods } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { Node, Taint } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import { hasCondition, setCondition } from "../core/conditions.ts";

const gracePeriod = { running: 50_000, starting: 60_000 };
const prefix = "node.kubernetes.io/";
const pressures = {
  MemoryPressure: "memory-pressure",
  DiskPressure: "disk-pressure",
  PIDPressure: "pid-pressure",
  NetworkUnavailable: "network-unavailable",
};
const ownKeys = ["not-ready", "unreachable", "unschedulable", ...Object.values(pressures)].map((name) => prefix + name);

function readiness({ status }: Node): { status: string; lastHeartbeatTime?: string | null } | undefined {
  return status.conditions?.find(({ type }) => type === "Ready");
}

/** `evicts` is false when no node at all is ready, which looks more like a fault of the control plane. */
function taintsOf(node: Node, evicts: boolean, now: string): Taint[] {
  const outage = { False: "not-ready", Unknown: "unreachable" }[readiness(node)?.status ?? ""];
  const pressed = Object.entries(pressures)
    .filter(([type]) => hasCondition(node.status, type))
    .map(([, name]) => name);
  const wanted = [outage, node.spec.unschedulable && "unschedulable", ...pressed]
    .filter(Boolean)
    .map((name) => ({ key: prefix + name, effect: "NoSchedule" }));
  if (outage && evicts) wanted.push({ key: prefix + outage, effect: "NoExecute" });
  const same = (a: Taint, b: Taint): boolean => a.key === b.key && a.effect === b.effect;
  const kept = (node.spec.taints ?? []).filter(
    (taint) => !ownKeys.includes(taint.key) || wanted.some((each) => same(each, taint)),
  );
  return [
    ...kept,
    ...wanted.filter((taint) => !kept.some((each) => same(each, taint))).map((taint) => ({ ...taint, timeAdded: now })),
  ];
}

function silenced(node: Node, now: string): Node {
  const copy = clone(node);
  for (const type of ["Ready", "MemoryPressure", "DiskPressure", "PIDPressure"]) {
    const old = node.status.conditions?.find((condition) => condition.type === type);
    const why = old
      ? { ...old, reason: "NodeStatusUnknown", message: "Kubelet stopped posting node status." }
      : { reason: "NodeStatusNeverUpdated", message: "Kubelet never posted node status." };
    setCondition(copy.status, { ...why, type, status: "Unknown" }, now);
  }
  return copy;
}

/** Takes a silent node's pods out of their Services. Only their kubelet can make them ready again. */
async function markPodsUnready(manager: Manager, node: Node, now: string): Promise<void> {
  const api = manager.api(pods);
  const record = manager.recorder("node-controller");
  const { items } = await api.list(undefined, { fieldSelector: `spec.nodeName=${node.metadata.name}` });
  for (const pod of items.filter(({ status }) => hasCondition(status, "Ready"))) {
    const status = { ...pod.status };
    const ready = status.conditions?.find(({ type }) => type === "Ready");
    setCondition(status, { ...ready, type: "Ready", status: "False" }, now);
    await tolerating([404], api.update({ ...pod, status }, "status"));
    record(pod, "Warning", "NodeNotReady", "Node is not ready");
  }
  record(node, "Normal", "NodeNotReady", `Node ${node.metadata.name} status is now: NodeNotReady`);
}

/** Marks nodes whose heartbeats have stopped, and taints nodes by their conditions. */
export function monitorNodes(manager: Manager): void {
  const all = manager.informer(nodes);
  const heartbeats = manager.informer(leases);
  const api = manager.api(nodes);
  /** By our own clock, since a node's may be wrong. */
  const lastHeard = new Map<string, { beat: string; at: number }>();
  const queue = manager.control(async (name) => {
    const node = all.lister.get(name);
    const now = manager.clock.now();
    if (node === undefined) return lastHeard.delete(name);
    const ready = readiness(node);
    const beat = `${node.metadata.uid} ${ready?.lastHeartbeatTime} ${heartbeats.lister.get(`kube-node-lease/${name}`)?.spec.renewTime}`;
    if (lastHeard.get(name)?.beat !== beat) lastHeard.set(name, { beat, at: now });
    const left = (lastHeard.get(name)?.at ?? now) + (ready ? gracePeriod.running : gracePeriod.starting) - now;
    if (left > 0) queue.addAfter(name, left);
    else if (ready?.status !== "Unknown") {
      if (ready?.status === "True") await markPodsUnready(manager, node, timestamp(now));
      return api.update(silenced(node, timestamp(now)), "status");
    }
    const taints = taintsOf(
      node,
      all.lister.list().some(({ status }) => hasCondition(status, "Ready")),
      timestamp(now),
    );
    return equal(taints, node.spec.taints ?? []) || api.update({ ...node, spec: { ...node.spec, taints } });
  });
  all.onChange((before, after) => {
    const concernsAll = (before && readiness(before)?.status) !== (after && readiness(after)?.status);
    for (const { metadata } of [(after ?? before) as Node, ...(concernsAll ? all.lister.list() : [])])
      queue.add(metadata.name);
  });
  heartbeats.onChange((_, after) => after?.metadata.namespace === "kube-node-lease" && queue.add(after.metadata.name));
}
