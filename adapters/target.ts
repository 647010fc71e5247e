import type { NetworkLab } from "./network-lab.ts";

/** What a target may offer beyond an API server. A scenario asks for one with `@requires:NAME`. */
export const targetCapabilities = {
  callbacks: "an API server that can call back to the runner's loopback address",
  "component-flags": "components that can be started with the scenario's flags, and restarted",
  "component-metrics": "the metrics of etcd, or of what stands in for it",
  keys: "the keys that sign client certificates and service accounts' tokens",
  nodes: "a node that runs pods",
  "two-nodes": "two nodes that run pods, and a network between them",
  "node-control": "a node that can be started with the scenario's configuration, looked into and disturbed",
  "out-of-memory": "nodes on which it does no harm to run out of memory",
  swap: "nodes with swap",
  "network-lab": "network namespaces to wire up and trace packets through",
  ipip: "IP-in-IP tunnels in those namespaces",
  storage: "a look into the API server's storage",
} as const;

export type TargetCapability = keyof typeof targetCapabilities;

export function nodeCapabilities(count: number): TargetCapability[] {
  return (["nodes", "two-nodes"] as const).slice(0, count);
}

/** On the namespaces of a run, and on all that it creates outside them. Its value is the run's id. */
export const runLabel = "kube-tck.example/run";

/** How to reach an API server as its administrator. Certificates and keys are PEM text. */
export interface Connection {
  server: string;
  certificateAuthority?: string;
  tlsServerName?: string;
  insecureSkipTlsVerify?: boolean;
  clientCertificate?: string;
  clientKey?: string;
  /** The value of the Authorization header. */
  authorization?: string;
}

/** The command line's choices that concern a target. */
export interface TargetOptions {
  kubeconfig?: string;
  context?: string;
  /** How many nodes the target is to start. */
  nodes?: number;
  runId?: string;
  /** What failed scenarios have created is to stay. */
  keepFailed?: boolean;
}

/** What the runner's process learned when it started the target. It reaches the workers as JSON. */
export interface TargetInfo<Shared = unknown> {
  name: string;
  /** Such as `v1.34.3`. */
  version: string;
  /** Where the cluster is, for people. It is shown before the run starts. */
  place?: string;
  capabilities: TargetCapability[];
  /** `reference` if it is left out. */
  defaultClient?: string;
  /** Every scenario gets a cluster of its own, so it needs neither locks nor cleaning up. */
  freshClusters?: boolean;
  /** The cluster ends with the run, so namespaces are not deleted, which costs a real one more than the scenarios do. */
  isDisposable?: boolean;
  /** `stop` deletes the run's namespaces. Deleted one by one, they would queue up before any that a scenario waits for. */
  sweepsNamespaces?: boolean;
  /** Other tenants may use the cluster, so `@disruptive` scenarios need consent. */
  hasTenants?: boolean;
  /** The name of a user who is no administrator. A scenario in which that user is refused something is skipped. */
  restrictedUser?: string;
  /** It serves only part of the API. A scenario that needs a kind which it lacks, or gets 501, is skipped. */
  isPartial?: boolean;
  /** It can also behave as this later version, for a scenario that holds only since then. */
  latestVersion?: string;
  /** Whatever `open` needs. It never appears in a report. */
  shared: Shared;
}

export interface ScenarioNeeds {
  /** The same for a scenario in every run. */
  seed: number;
  /** Those that it asks for. A target may leave out what costs time and is not among them. */
  capabilities?: string[];
  /** The version since which it holds, such as `1.35`. */
  since?: string;
}

/** A cluster under test. */
export interface Target<Shared = unknown> {
  /** The start of a command line that the whole run should be inside of, such as one that makes a private network. */
  enclosure?(): Promise<string[] | undefined>;
  /** Called once, in the runner's process. Throws `CannotRun` with the cause. */
  start(options: TargetOptions): Promise<TargetInfo<Shared>>;
  /** Called for each scenario, in a worker, which may be another process. */
  open(info: TargetInfo<Shared>, needs: ScenarioNeeds): Promise<Cluster>;
  /** Called now and then, in the runner's process. Throws if the cluster does not answer. */
  ping?(): Promise<void>;
  /** Called once, in the runner's process, also after a failed start or an interrupt. */
  stop(): Promise<void>;
}

/** One scenario's view of the cluster. Each optional member goes with a capability. */
export interface Cluster {
  connection: Connection;
  /** Absent where time cannot be skipped: the steps then really wait. */
  time?: SimulatedTime;
  /** `component-flags`: another cluster, whose components are started as described. The caller closes it. */
  configure?(setup: ClusterSetup): Promise<ConfiguredCluster>;
  /** `component-metrics`: a component's metrics, in the Prometheus text format. */
  metrics?(component: "etcd"): Promise<string>;
  /** `node-control`: one more node, which is ready when this resolves. The caller closes it. */
  addNode?(setup: NodeSetup): Promise<OwnNode>;
  /** `network-lab`. The caller closes it. */
  networkLab?(): Promise<NetworkLab>;
  /** `keys`. */
  keys?: ClusterKeys;
  /** `storage`: the entries whose keys start with the prefix, in key order. */
  storage?(prefix: string): Promise<StorageEntry[]>;
  close(): Promise<void>;
}

/** In PEM. */
export interface ClusterKeys {
  authority: { certificate: string; key: string };
  serviceAccountKey: string;
}

export interface SimulatedTime {
  /** Milliseconds since the epoch, as the cluster sees them. */
  now(): number;
  /** Jumps the clock, running what falls due on the way. */
  advance(milliseconds: number): Promise<void>;
  /** Resolves when the cluster has nothing left to do but wait for its clock. */
  idle(): Promise<void>;
}

export type Component = "kube-apiserver";

export interface ClusterSetup {
  /** Real flags, such as `--audit-log-path=audit.log`. A later flag wins over the target's own. */
  flags: { "kube-apiserver"?: string[] };
  /** Files in the components' working directory, by relative name, for the flags to refer to. */
  files?: Record<string, string>;
  /** No other scenario uses the cluster at the same time, as a restart or exact metrics need. */
  exclusive?: boolean;
  /** With `exclusive`: a cluster that an earlier scenario has left empty will do. */
  reusable?: boolean;
}

export interface SchedulerSetup {
  /** Fields of a KubeSchedulerConfiguration. The target adds the way to its API server. */
  configuration: Record<string, unknown>;
  flags: string[];
}

export interface RunningScheduler {
  /** In the Prometheus text format. */
  metrics(): Promise<string>;
}

export interface ConfiguredCluster extends Cluster {
  /** Starts a component, where at first there is only the API server. Needs `exclusive`. */
  start(component: "kube-controller-manager"): Promise<void>;
  /** Starts a kube-scheduler, and resolves when its caches are filled. It stops with `close`. Needs `exclusive`. */
  startScheduler(setup: SchedulerSetup): Promise<RunningScheduler>;
  /** Stops the component and starts it again, on the same storage and address. Needs `exclusive`. */
  restart(component: Component): Promise<void>;
  /** Reads a file in the components' working directory, such as an audit log. */
  readFile(name: string): Promise<string>;
  /** Needs `exclusive`. */
  writeFile(name: string, content: string): Promise<void>;
}

/** Thrown by `configure` and `startScheduler` when a component exits instead of serving. The message is what it printed. */
export class ComponentRefused extends Error {}

export interface StorageEntry {
  key: string;
  value: Uint8Array;
  modRevision: string;
}

export interface NodeSetup {
  name: string;
  /** Fields of a KubeletConfiguration. */
  configuration: Record<string, unknown>;
  taints: { key: string; value: string; effect: string }[];
  /** The kubelet starts with only this token, and asks for a certificate. */
  joinToken?: string;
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
  stopProxy(): Promise<void>;
  /** A file under `/var/lib/kubelet`. */
  readFile(name: string): Promise<string>;
  runtimeCalls(): Promise<RuntimeCall[]>;
  /** `out-of-memory`. */
  exhaustMemory?: () => Promise<void>;
  close(): Promise<void>;
}
