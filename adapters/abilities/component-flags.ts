import type { Cluster } from "../target.ts";

export const componentFlags = {
  "component-flags": "components that can be started with the scenario's flags, and restarted",
} as const;

export interface Configurable {
  /** Another cluster, whose components are started as described. The caller closes it. */
  configure?(setup: ClusterSetup): Promise<ConfiguredCluster>;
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
