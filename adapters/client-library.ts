import type { JsonObject } from "../common/json.ts";

export interface ResourceType {
  apiVersion: string;
  kind: string;
  plural: string;
}

/** What a program can ask of a library. client.schema.json says what each verb does, and which options it takes. */
export interface LibraryCall {
  verb:
    | "request"
    | "get"
    | "list"
    | "list-pages"
    | "create"
    | "replace"
    | "relabel"
    | "patch"
    | "scale"
    | "delete"
    | "delete-collection"
    | "watch"
    | "logs"
    | "exec"
    | "campaign";
  resource?: ResourceType;
  /** Absent for a kind without namespaces, and for all namespaces. */
  namespace?: string;
  name?: string;
  subresource?: "status";
  path?: string;
  /** A manifest or a patch. */
  body?: unknown;
  patchType?: "merge" | "json" | "strategic" | "apply";
  labels?: Record<string, string>;
  command?: string[];
  labelSelector?: string;
  fieldSelector?: string;
  limit?: number;
  continue?: string;
  resourceVersion?: string;
  dryRun?: boolean;
  fieldManager?: string;
  force?: boolean;
  propagationPolicy?: string;
  gracePeriodSeconds?: number;
  replicas?: number;
  container?: string;
  tailLines?: number;
  follow?: boolean;
  input?: string;
  identity?: string;
}

export interface Failure {
  /** In the library's words. */
  error?: string;
  /** What a caller can read from the error without taking its message apart. */
  code?: number;
  reason?: string;
  fields?: string[];
}

export interface CallAnswer extends Failure {
  object?: JsonObject;
  items?: JsonObject[];
  continue?: string;
  resourceVersion?: string;
  text?: string;
  stderr?: string;
  exitCode?: number;
}

/** What a watch or a campaign tells its caller. */
export interface LibraryReport extends Failure {
  type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK" | "ERROR" | "END" | "LEADING" | "DEPOSED";
  object?: JsonObject;
}

/** What the library has made of its kubeconfig. */
export interface LibrarySettings {
  context?: string;
  namespace?: string;
}
