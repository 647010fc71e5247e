import type { ReferenceCluster } from "../../../reference-impl/cluster.ts";
import { type KubeletSettings, kubeletSettings } from "../../../reference-impl/kubelet/configuration.ts";
import type { NodeSetup, OwnNode } from "../../target.ts";

export async function addNodes(
  reference: ReferenceCluster,
  count: number,
  own: Partial<KubeletSettings> = {},
): Promise<void> {
  for (let number = 1; number <= count; number++)
    await reference.addNode(`node-${number}`, { settings: { ...kubeletSettings({}, reference.minor), ...own } });
  await reference.clock.idle();
}

export async function ownNode(
  reference: ReferenceCluster,
  { name, configuration, taints, joinToken, handler }: NodeSetup,
): Promise<OwnNode> {
  const { pem, user } = joinToken ? await reference.join(name, joinToken) : { pem: undefined, user: undefined };
  const { kubelet, proxy } = await reference.addNode(name, {
    settings: kubeletSettings(configuration, reference.minor),
    user,
    taints,
  });
  const { runtime } = kubelet.context;
  if (handler) runtime.handlers.set(handler, { RUNTIME_HANDLER: handler });
  await reference.clock.idle();
  return {
    setManifest: (file, content) => kubelet.setManifest(file, content),
    setNetworkReady: async (isNetworkReady) => void Object.assign(runtime, { isNetworkReady }),
    setRuntimeFrozen: async (isFrozen) => void Object.assign(runtime, { isFrozen }),
    setKubeletFrozen: async (isFrozen) => kubelet.setFrozen(isFrozen),
    readFile: async (file) =>
      (file === "pki/kubelet-client-current.pem" && pem) || Promise.reject(new Error(`the node has no file ${file}`)),
    stopProxy: async () => proxy.stop(),
    runtimeCalls: async () => runtime.calls,
    pluginCalls: async () => runtime.pluginCalls,
    exhaustMemory: async () => kubelet.exhaustMemory(),
    async close() {},
  };
}
