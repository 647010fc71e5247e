import { tolerating } from "../client/api.ts";
import { nodes, pods } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { Node, Pod } from "../core/api.generated.ts";
import { hasCondition } from "../core/conditions.ts";
import { asDisruptionTarget } from "../core/disruptions.ts";
import { keyOf } from "../core/objects.ts";
import { byNode, hasEnded } from "./pod-control.ts";

/** Kubernetes looks for such pods every 20 s, and gives a missing node 40 s to appear. */
const delay = { usual: 20_000, forNode: 60_000 };

function isOutOfService({ spec, status }: Node): boolean {
  const isMarked = spec.taints?.some(({ key }) => key === "node.kubernetes.io/out-of-service") ?? false;
  return isMarked && !hasCondition(status, "Ready");
}

/** How long a pod that no kubelet will ever end is left alone. */
function delayFor({ metadata, spec }: Pod, node: Node | undefined): number | undefined {
  if (spec.nodeName && node === undefined) return delay.forNode;
  return metadata.deletionTimestamp && (node === undefined || isOutOfService(node)) ? delay.usual : undefined;
}

/** Fails and removes the pods whose node is gone, and the deleted ones that have no node or one that is out of service. */
export function collectStrandedPods(manager: Manager): void {
  const allNodes = manager.informer(nodes);
  const allPods = manager.informer(pods);
  const api = manager.api(pods);
  /** By the pod's uid. */
  const strandedSince = new Map<string, number>();
  const nodeOf = ({ spec }: Pod): Node | undefined => allNodes.lister.get(spec.nodeName ?? "");
  const queue = manager.control(async (key) => {
    const pod = allPods.lister.get(key);
    if (pod === undefined) return;
    const { uid } = pod.metadata;
    const now = manager.clock.now();
    const wait = delayFor(pod, nodeOf(pod));
    if (wait === undefined) return strandedSince.delete(uid);
    const since = strandedSince.get(uid) ?? now;
    strandedSince.set(uid, since);
    if (since + wait > now) return queue.addAfter(key, since + wait - now);
    const isOrphan = wait === delay.forNode;
    if (isOrphan && (await tolerating([404], manager.api(nodes).get({ name: pod.spec.nodeName })))) return;
    const failed = { ...pod.status, phase: "Failed" };
    const status = isOrphan
      ? asDisruptionTarget(failed, "DeletionByPodGC", "PodGC: node no longer exists", now)
      : failed;
    if (!hasEnded(pod)) await tolerating([404], api.update({ ...pod, status }, "status"));
    return tolerating([404], api.delete(pod.metadata, { gracePeriodSeconds: 0, preconditions: { uid } }));
  });
  allPods.onChange((before, after) => {
    if (before && before.metadata.uid !== after?.metadata.uid) strandedSince.delete(before.metadata.uid);
    if (after && delayFor(after, nodeOf(after)) !== undefined) queue.add(keyOf(after));
  });
  allNodes.onChange((before, after) => {
    if (before && after && isOutOfService(before) === isOutOfService(after)) return;
    for (const pod of allPods.lister.find(byNode, ((after ?? before) as Node).metadata.name)) queue.add(keyOf(pod));
  });
}
