import { valueAt } from "./json.ts";

/** Whether a node has a kubelet, and takes any pod. One that is not ready has a taint. */
export function isOpenNode(node: unknown): boolean {
  return !valueAt(node, ["spec", "taints"]) && Boolean(valueAt(node, ["status", "nodeInfo", "kubeletVersion"]));
}

/**
 * The merge patch that frees a deleted object from a scenario's finalizers, if it has any. The system's own finish by
 * themselves, and one of them deletes a definition's objects.
 */
export function releasingPatch(finalizers: readonly string[] = []): object | undefined {
  const kept = finalizers.filter((name) => /(kubernetes|k8s)\.io/.test(name));
  return kept.length < finalizers.length ? { metadata: { finalizers: kept } } : undefined;
}

/** Selects the nodes that can run busybox. */
export const runsLinux = "kubernetes.io/os!=windows";
