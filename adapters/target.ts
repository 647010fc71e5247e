/** What a target may offer beyond an API server. A scenario asks for one with `@requires:NAME`. */
export const targetCapabilities = {
  nodes: "nodes that run pods",
  "made-up-nodes": "room for Node objects that no kubelet stands behind",
  callbacks: "an API server that can call back to the runner's loopback address",
  "component-flags": "components that can be started with the scenario's flags, and restarted",
  "component-metrics": "the metrics of components other than the API server",
  storage: "a look into the API server's storage",
} as const;

export type TargetCapability = keyof typeof targetCapabilities;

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
  nodes?: number;
  workers: number;
  seed: number;
}

/** What the runner's process learned when it started the target. It reaches the workers as JSON. */
export interface TargetInfo<Shared = unknown> {
  name: string;
  /** Such as `v1.34.3`. */
  version: string;
  /** The other minor versions that `open` can be asked for, such as `1.35`. */
  otherVersions?: string[];
  capabilities: TargetCapability[];
  defaultClient: string;
  /** Every scenario gets a cluster of its own, so it needs neither locks nor cleaning up. */
  freshClusters?: boolean;
  /** Other tenants may use the cluster, so `@disruptive` scenarios need consent. */
  hasTenants?: boolean;
  /** Whatever `open` needs. It never appears in a report. */
  shared: Shared;
}

export interface ScenarioNeeds {
  /** One of `otherVersions`, where the scenario does not hold for the target's own. */
  version?: string;
  /** Nodes that run pods. */
  nodes?: boolean;
  seed: number;
}

/** A cluster under test. */
export interface Target<Shared = unknown> {
  /** Called once, in the runner's process. Throws `CannotRun` with the cause. */
  start(options: TargetOptions): Promise<TargetInfo<Shared>>;
  /** Called for each scenario, in a worker, which may be another process. */
  open(info: TargetInfo<Shared>, needs: ScenarioNeeds): Promise<Cluster>;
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
  metrics?(component: Component | "etcd"): Promise<string>;
  /** `storage`: the entries whose keys start with the prefix, in key order. */
  storage?(prefix: string): Promise<StorageEntry[]>;
  close(): Promise<void>;
}

export interface SimulatedTime {
  /** Milliseconds since the epoch, as the cluster sees them. */
  now(): number;
  /** Jumps the clock, running what falls due on the way. */
  advance(milliseconds: number): Promise<void>;
  /** Resolves when the cluster has nothing left to do but wait for its clock. */
  idle(): Promise<void>;
}

export type Component = "kube-apiserver" | "kube-controller-manager" | "kube-scheduler";

export interface ClusterSetup {
  /** Real flags, such as `--audit-log-path=audit.log`. A later flag wins over the target's own. */
  flags: Partial<Record<Component, string[]>>;
  /** Files in the components' working directory, by relative name, for the flags to refer to. */
  files?: Record<string, string>;
  /** The components to run beside the API server. By default, only those that `flags` names. */
  components?: Component[];
  /** No other scenario uses the cluster at the same time, as a restart or exact metrics need. */
  exclusive?: boolean;
}

export interface ConfiguredCluster extends Cluster {
  /** Stops the component and starts it again, on the same storage and address. Needs `exclusive`. */
  restart(component: Component): Promise<void>;
  /** Reads a file in the components' working directory, such as an audit log. */
  readFile(name: string): Promise<string>;
}

/** Thrown by `configure` when a component exits instead of serving. The message is what it printed. */
export class ComponentRefused extends Error {}

export interface StorageEntry {
  key: string;
  value: Uint8Array;
  modRevision: string;
}
