import type { Credentials, Identity } from "../common/kubeconfig/credentials.ts";
import type { Route } from "../common/route.ts";
import { callbacks } from "./abilities/callbacks.ts";
import { type Configurable, componentFlags } from "./abilities/component-flags.ts";
import { componentMetrics, type Measurable } from "./abilities/component-metrics.ts";
import { dns } from "./abilities/dns.ts";
import { keys, type WithKeys } from "./abilities/keys.ts";
import { networkLab, type WithNetworkLab } from "./abilities/network-lab.ts";
import { type Extensible, nodeControl } from "./abilities/node-control.ts";
import { nodes } from "./abilities/nodes.ts";
import { storage, type WithStorage } from "./abilities/storage.ts";
import type { Deviations } from "./assumptions.ts";

export type * from "./abilities/component-flags.ts";
export { ComponentRefused } from "./abilities/component-flags.ts";
export type * from "./abilities/keys.ts";
export type * from "./abilities/node-control.ts";
export { nodeCapabilities } from "./abilities/nodes.ts";
export type * from "./abilities/storage.ts";

/** What a target may offer beyond an API server, each with its meaning. A scenario asks for one with `@requires:NAME`. */
export const targetCapabilities = {
  ...callbacks,
  ...componentFlags,
  ...componentMetrics,
  ...dns,
  ...keys,
  ...nodes,
  ...nodeControl,
  ...networkLab,
  ...storage,
} as const;

export type TargetCapability = keyof typeof targetCapabilities;

/** On the namespaces of a run, and on all that it creates outside them. Its value is the run's id. */
export const runLabel = "kube-tck.example/run";

/** How to reach an API server as its administrator. Certificates and keys are PEM text. */
export interface Connection extends Route, Omit<Identity, "expiresAt"> {
  /** Credentials that can change during a run. They take the place of the fixed ones. */
  credentials?: Pick<Credentials, "current">;
  /** The headers by which every request acts as another user. */
  impersonation?: Record<string, string | string[]>;
}

/** How scenarios get their namespaces. */
export interface NamespaceSettings {
  labels: Record<string, string>;
  annotations: Record<string, string>;
  /** An existing namespace that every scenario uses in turn, in place of one of its own. */
  borrowed?: string;
}

/** The command line's choices that concern a target. */
export interface TargetOptions {
  kubeconfig?: string;
  context?: string;
  /** How many nodes the target is to start. */
  nodes?: number;
  /** The version that the reference is to behave as, such as `1.36`. */
  kubernetesVersion?: string;
  /** The steps are to reach the reference over TLS, and not within the process. */
  overTls?: boolean;
  /** The feature gates that the selected scenarios name, if the user wants them turned on. */
  gates?: string[];
  /** Archives of images that the nodes are to have. */
  loadImage?: string[];
  runId?: string;
  /** Such as `2/4`, where other parts of the run may be using the cluster too. */
  shard?: string;
  /** Where the shards keep the locks that they share. */
  lockNamespace?: string;
  /** The image of the scenarios' pods. */
  image?: string;
  /** What failed scenarios have created is to stay. */
  keepFailed?: boolean;
  /** What the user has asked for. The labels of Pod Security are not among them. */
  namespaces?: NamespaceSettings;
  /** The capabilities and assumptions that the selected scenarios name. A target need not probe for others. */
  needs?: string[];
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
  /** It has no discovery, so the steps look for the built-in kinds where Kubernetes has them. */
  lacksDiscovery?: boolean;
  /** It can also behave as this later version, for a scenario that holds only since then. */
  latestVersion?: string;
  /** The feature gates that it has turned on, by which a scenario holds before its version. */
  gates?: string[];
  /** The assumptions of scenarios that do not hold here, each with what was found instead. */
  deviations?: Deviations;
  /** What a person should know of this cluster before the run, a sentence each. */
  findings?: string[];
  /** The level of Pod Security that the run's namespaces ask for, such as `privileged`. */
  podSecurity?: string;
  /** Whatever `open` needs. It never appears in a report. */
  shared: Shared;
}

export interface ScenarioNeeds {
  /** The same for a scenario in every run. */
  seed: number;
  /** Those that it asks for. A target may leave out what costs time and is not among them. */
  capabilities?: string[];
  /** Those of its `@assumes` tags, for what can change during a run. */
  assumptions?: string[];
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
  /**
   * Called in the worker before each scenario, with the names of its `@exclusive` tags. It resolves when no other shard
   * is in the way, with the function that gives the locks back. The runner keeps its own scenarios apart.
   */
  lock?(info: TargetInfo<Shared>, names: string[]): Promise<(() => Promise<void>) | undefined>;
  /** Called now and then, in the runner's process. Throws if the cluster does not serve the run as it did at the start. */
  ping?(): Promise<void>;
  /** Called once, in the runner's process, also after a failed start or an interrupt. It may throw `LeftBehind`. */
  stop(): Promise<void>;
}

/** One scenario's view of the cluster. Each optional member goes with a capability. */
export interface Cluster extends Configurable, Measurable, Extensible, WithNetworkLab, WithKeys, WithStorage {
  connection: Connection;
  /** Absent where time cannot be skipped: the steps then really wait. */
  time?: SimulatedTime;
  /** Is told what the scenario makes, so that `stop` can remove what the scenario could not. */
  ledger?: Ledger;
  close(): Promise<void>;
}

export interface Ledger {
  /** `path` is the object's own. */
  created(path: string, uid: string | undefined): void;
  /** The scenario has deleted the object, or for a namespace, all that it made in it. */
  cleared(path: string): void;
}

export interface SimulatedTime {
  /** Milliseconds since the epoch, as the cluster sees them. */
  now(): number;
  /** Jumps the clock, running what falls due on the way. */
  advance(milliseconds: number): Promise<void>;
  /** Resolves when the cluster has nothing left to do but wait for its clock. */
  idle(): Promise<void>;
}
