import type { JsonObject } from "../common/json.ts";
import type { Operation } from "./client-operations.ts";
import type { RunningTask, Task, TaskEvent } from "./client-tasks.ts";

export type * from "./client-library.ts";
export type * from "./client-operations.ts";
export type * from "./client-tasks.ts";

/** What a client may offer beyond a kubeconfig and requests. A scenario asks for one with `@client-requires:NAME`. */
export const clientCapabilities = {
  overrides: "settings that replace single parts of a kubeconfig, as --cluster, --user and --token do",
  "config-commands": "ways to show and edit kubeconfig files, as `kubectl config` has",
  commands: "kubectl's commands: client-side apply, diff, run, scale, and their discovery and validation",
  "pod-commands": "kubectl's commands that reach into a pod: logs, exec, cp and port-forward",
  "api-proxy": "a local proxy to the API server, as `kubectl proxy` is",
  subresources: "kubectl's edit, and its --subresource for patch, edit and a server-side apply",
  explain: "a description of a kind's fields from the server's OpenAPI, as `kubectl explain` gives",
  "disk-cache": "discovery and OpenAPI cached on disk",
  throttling: "a limit on its own request rate",
  "rate-settings": "a request rate that its caller can choose",
  library: "calls that a program makes through one client, which it keeps",
  retries: "a way to send a request again by itself, when the server asks for that",
  "resuming-watch": "a watch that goes on by itself when the server ends it",
  "leader-election": "leader election with a Lease",
  informer: "an informer: a cache that a list and a watch keep current, with handlers",
  "shared-informers": "informers as client-go has them: shared, resynced, and with old objects and tombstones",
  "work-queue": "a rate-limited work queue",
  "event-recorder": "an event broadcaster and recorder",
} as const;

export type ClientCapability = keyof typeof clientCapabilities;

export interface ClientInfo {
  name: string;
  /** Such as `v1.34.3`. */
  version: string;
  /** The Kubernetes release that `@since` and `@until` compare with, where `version` counts differently. */
  kubernetesVersion?: string;
  capabilities: ClientCapability[];
}

/** A client under test. Every argument and result is JSON data, so another process can stand behind it. */
export interface Client {
  /** Throws `CannotRun`, with a hint, when the client is not installed. */
  describe(): Promise<ClientInfo>;
  /** Runs one operation as a new process would: only files carry over. Throws `Unsupported` for one it lacks. */
  run(operation: Operation, setting: Setting): Promise<Outcome>;
  /** Starts something that lives until it is stopped, such as an informer. */
  start?(task: Task, setting: Setting, onEvent: (event: TaskEvent) => void): Promise<RunningTask>;
}

/** All that the client may know of its surroundings. */
export interface Setting {
  /** The whole environment: HOME, and perhaps KUBECONFIG and others. Nothing else may be inherited. */
  variables: Record<string, string>;
  workingDirectory: string;
  overrides: Overrides;
}

/** What kubectl takes as global flags. Every client takes the first three; the others go with a capability. */
export interface Overrides {
  kubeconfig?: string;
  context?: string;
  namespace?: string;
  cluster?: string;
  user?: string;
  server?: string;
  token?: string;
  certificateAuthority?: string;
  clientCertificate?: string;
  clientKey?: string;
  tlsServerName?: string;
  insecureSkipTlsVerify?: boolean;
  cacheDir?: string;
  qps?: number;
  burst?: number;
}

export interface Outcome {
  /** Why the operation failed, in the client's words. Absent on success. Other members may hold a partial result. */
  error?: string;
  warnings?: string[];
  changes?: Change[];
  objects?: JsonObject[];
  text?: string;
  /** The address that the client would have used by default. The run does not own it, so nothing was sent. */
  undialled?: string;
  /** Waits that a client on a simulated clock jumped over. The steps count them as time that passed. */
  skippedWaits?: SkippedWait[];
}

export interface Change {
  /** Such as `deployment.apps/web`. */
  object: string;
  /** kubectl's word: `created`, `configured`, `unchanged`, `serverside-applied`, `replaced`, `pruned` and so on. */
  action: string;
}

export interface SkippedWait {
  /** When the jump was made, in real milliseconds since the epoch, with fractions. */
  at: number;
  milliseconds: number;
}
