import { equal } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { nodes, pods } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { Node, Pod, Taint } from "../core/api.generated.ts";
import { asDisruptionTarget } from "../core/disruptions.ts";
import { keyOf } from "../core/objects.ts";
import { tolerates } from "../core/placement.ts";
import { byNode } from "./pod-control.ts";

export function evictingTaints(node: Node | undefined): Taint[] {
  return node?.spec.taints?.filter(({ effect }) => effect === "NoExecute") ?? [];
}

/** In milliseconds. For each taint, the first toleration that matches counts. */
function patienceOf({ spec }: Pod, taints: Taint[]): number {
  const used = taints.map((taint) => spec.tolerations?.find((toleration) => tolerates([toleration], taint)));
  return 1000 * Math.min(...used.map((each) => (each ? (each.tolerationSeconds ?? Number.POSITIVE_INFINITY) : 0)));
}

/** Deletes the pods that do not tolerate a NoExecute taint of their node, or no longer do. No budget is asked. */
export function evictByTaints(manager: Manager): void {
  const allNodes = manager.informer(nodes);
  const allPods = manager.informer(pods);
  const record = manager.recorder("taint-eviction-controller");
  /** By the pod's uid. The time runs from when the controller sees the taint, whatever its timeAdded. */
  const troubledSince = new Map<string, number>();
  const taintsFor = ({ spec }: Pod): Taint[] => evictingTaints(allNodes.lister.get(spec.nodeName ?? ""));
  const queue = manager.control(async (key) => {
    const pod = allPods.lister.get(key);
    if (pod === undefined || pod.metadata.deletionTimestamp) return;
    const { uid } = pod.metadata;
    const now = manager.clock.now();
    const patience = patienceOf(pod, taintsFor(pod));
    if (patience === Number.POSITIVE_INFINITY) {
      if (troubledSince.delete(uid)) record(pod, "Normal", "TaintManagerEviction", `Cancelling deletion of Pod ${key}`);
      return;
    }
    const since = troubledSince.get(uid) ?? now;
    troubledSince.set(uid, since);
    if (since + patience > now) return queue.addAfter(key, since + patience - now);
    const message = "Taint manager: deleting due to NoExecute taint";
    const status = asDisruptionTarget(pod.status, "DeletionByTaintManager", message, now);
    await tolerating([404], manager.api(pods).update({ ...pod, status }, "status"));
    await tolerating([404], manager.api(pods).delete(pod.metadata, { preconditions: { uid } }));
    record(pod, "Normal", "TaintManagerEviction", `Marking for deletion Pod ${key}`);
  });
  allPods.onChange((before, after) => {
    if (before && before.metadata.uid !== after?.metadata.uid) troubledSince.delete(before.metadata.uid);
    if (after && taintsFor(after).length > 0) queue.add(keyOf(after));
  });
  allNodes.onChange((before, after) => {
    if (equal(evictingTaints(before), evictingTaints(after))) return;
    for (const pod of allPods.lister.find(byNode, ((after ?? before) as Node).metadata.name)) queue.add(keyOf(pod));
  });
}
