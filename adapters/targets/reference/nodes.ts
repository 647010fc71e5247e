import type { ReferenceCluster } from "../../../reference-impl/cluster.ts";
import { kubeletSettings } from "../../../reference-impl/kubelet/configuration.ts";
import type { NodeSetup, OwnNode } from "../../target.ts";

export async function addNodes(reference: ReferenceCluster, count: number): Promise<void> {
  for (let number = 1; number <= count; number++)
    await reference.addNode(`node-${number}`, { settings: kubeletSettings({}, reference.minor) });
  await reference.clock.idle();
}

export async function ownNode(
  reference: ReferenceCluster,
  { name, configuration, taints }: NodeSetup,
): Promise<OwnNode> {
  const { kubelet, proxy } = await reference.addNode(name, {
    settings: kubeletSettings(configuration, reference.minor),
    taints,
  });
  const { runtime } = kubelet.context;
  await reference.clock.idle();
  return {
    setManifest: (file, content) => kubelet.setManifest(file, content),
    setNetworkReady: async (isNetworkReady) => void Object.assign(runtime, { isNetworkReady }),
    setRuntimeFrozen: async (isFrozen) => void Object.assign(runtime, { isFrozen }),
    stopProxy: async () => proxy.stop(),
    runtimeCalls: async () => runtime.calls,
    exhaustMemory: async () => kubelet.exhaustMemory(),
    async close() {},
  };
}
