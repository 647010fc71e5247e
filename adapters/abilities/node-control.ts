export const nodeControl = {
  "node-control": "a node that can be started with the scenario's configuration, looked into and disturbed",
  "second-handler": "a node whose runtime can be given a second handler",
  "out-of-memory": "nodes on which it does no harm to run out of memory",
  swap: "nodes with swap",
} as const;

export interface Extensible {
  /** One more node, which is ready when this resolves. The caller closes it. */
  addNode?(setup: NodeSetup): Promise<OwnNode>;
}

export interface NodeSetup {
  name: string;
  /** Fields of a KubeletConfiguration. */
  configuration: Record<string, unknown>;
  taints: { key: string; value: string; effect: string }[];
  /** The kubelet starts with only this token, and asks for a certificate. */
  joinToken?: string;
  /** `second-handler`: its name. It gives each of its containers that name as the variable RUNTIME_HANDLER. */
  handler?: string;
}

/** A call of the Container Runtime Interface that changes something. */
export interface RuntimeCall {
  /** Such as `RunPodSandbox`. */
  call: string;
  /** `NAMESPACE/NAME`. */
  pod?: string;
  /** A container's name, or an image's. */
  about?: string;
}

export interface OwnNode {
  /** Writes or removes a file in the kubelet's folder of static pods. */
  setManifest(file: string, content: string | undefined): Promise<void>;
  /** Gives the runtime its CNI configuration, or takes it away. */
  setNetworkReady(isReady: boolean): Promise<void>;
  setRuntimeFrozen(isFrozen: boolean): Promise<void>;
  /** Its containers run on meanwhile. */
  setKubeletFrozen?: (isFrozen: boolean) => Promise<void>;
  stopProxy(): Promise<void>;
  /** A file under `/var/lib/kubelet`. */
  readFile(name: string): Promise<string>;
  runtimeCalls(): Promise<RuntimeCall[]>;
  /** The runtime's own calls of the CNI plugin, such as `ADD`. */
  pluginCalls?: () => Promise<RuntimeCall[]>;
  /** `out-of-memory`. */
  exhaustMemory?: () => Promise<void>;
  close(): Promise<void>;
}
