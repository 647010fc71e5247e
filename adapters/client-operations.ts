import type { ConfigVerb, TabledOperation } from "./kubectl-verbs.ts";

/** Which objects an operation is about. */
export interface Selection {
  /** As a person would type it: `configmaps`, `cm`, `deployments.apps`. */
  resource: string;
  /** The same resource, for a client that cannot look names up. Absent when the server does not serve it. */
  type?: { apiVersion: string; kind: string };
  names?: string[];
  labelSelector?: string;
  /** For a patch and an edit: what is read and written in the object's place. */
  subresource?: string;
}

/** YAML or JSON documents: as text, or in files and folders under the working directory. */
export type Manifests = { text: string } | { paths: string[]; recursive?: boolean };

export interface WriteOptions {
  dryRun?: "client" | "server";
  fieldManager?: string;
  /** Return the resulting objects. The outcome then need not list `changes`. */
  returnObjects?: boolean;
}

export interface ManifestOptions extends WriteOptions {
  manifests: Manifests;
  /** What is to happen to unknown fields. Absent, the client's default holds. */
  validate?: "strict" | "warn" | "ignore";
}

export interface ApplyOptions extends ManifestOptions {
  serverSide?: boolean;
  forceConflicts?: boolean;
  /** Delete and create again an object that cannot be patched. */
  force?: boolean;
  /** `false` refuses to undo someone else's change. */
  overwrite?: boolean;
  prune?: boolean;
  subresource?: string;
  labelSelector?: string;
}

/** Without a container's name, the client chooses. */
export interface InPod {
  pod: string;
  container?: string;
}

export interface LogOptions extends InPod {
  tailLines?: number;
  limitBytes?: number;
  sinceSeconds?: number;
  timestamps?: boolean;
  previous?: boolean;
}

export type PodOperation =
  /** Comes back as `text`. */
  | ({ do: "logs" } & LogOptions)
  /** The standard output comes back as `text`. An exit code other than 0 is an error. */
  | ({ do: "exec"; command: string[] } & InPod)
  /** A file or a folder. The local path is under the working directory. */
  | ({ do: "cp"; direction: "to-pod" | "from-pod"; localPath: string; remotePath: string } & InPod);

export type ApiOperation =
  | PodOperation
  | Exclude<TabledOperation, { do: ConfigVerb }>
  /** One GET of a path, with no discovery. The body comes back as `text`. */
  | { do: "request"; path: string }
  /** Comes back as `objects`, or as `text` when `jsonPath` is given. */
  | ({ do: "get"; jsonPath?: string } & Selection)
  | ({ do: "create"; saveConfig?: boolean } & ManifestOptions)
  | ({ do: "replace" } & ManifestOptions)
  | ({ do: "apply" } & ApplyOptions)
  /** What an apply would change, as a unified diff in `text`. A difference is not an error. */
  | { do: "diff"; manifests: Manifests; serverSide?: boolean }
  | ({ do: "patch"; patch: unknown; patchType?: "strategic" | "merge" | "json" } & Selection & WriteOptions)
  /** Runs the program that the variable KUBE_EDITOR names on the object as YAML, and sends what that has changed. */
  | ({ do: "edit" } & Selection & WriteOptions)
  | ({ do: "delete" } & Selection & WriteOptions)
  /** Cordons the node, and evicts its pods. It ends when they are gone. */
  | { do: "drain"; name: string; ignoreDaemonSets?: boolean; timeoutSeconds: number }
  /** `null` removes a label. */
  | ({ do: "label"; labels: Record<string, string | null>; overwrite?: boolean } & Selection)
  /** As `text`, or as an object with `clientVersion` and `serverVersion`. */
  | { do: "version"; returnObjects?: boolean }
  | ({ do: "create-configmap"; name: string; data: Record<string, string> } & WriteOptions);

export type ConfigOperation = Extract<TabledOperation, { do: ConfigVerb }>;

export type Operation = ApiOperation | ConfigOperation;
