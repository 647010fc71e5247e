import type { JsonObject } from "../common/json.ts";
import type { LibraryCall, LibraryReport } from "./client-library.ts";

/** Something that a client keeps doing until it is stopped. */
export type Task =
  | {
      run: "informer";
      resource: { apiVersion: string; kind: string; plural: string };
      namespace?: string;
      labelSelector?: string;
      fieldSelector?: string;
      resyncSeconds?: number;
      streaming?: boolean;
    }
  | { run: "work-queue" }
  /** One client, as a program would make it from a kubeconfig and keep it. */
  | { run: "library" }
  /** Its scheme knows the given kinds. It always logs, and with `sink` also writes to the server. */
  | { run: "event-recorder"; sink: boolean; kinds: { apiVersion: string; kind: string; plural: string }[] }
  /** Each listens on a free port of 127.0.0.1, or the proxy on a socket in the working directory, once it has started. */
  | { run: "port-forward"; resource: "pod" | "service"; name: string; port: number }
  | { run: "proxy"; unixSocket?: string; acceptPaths: string }
  /** Only the reference client has this one. */
  | { run: "logger-operator"; group: string; namespace?: string };

export type TaskCommand =
  /** A client on a simulated clock jumps to its next timer, if it is idle, and answers how far. Others answer 0. */
  | { ask: "skip" }
  /** A library answers with a `CallAnswer`, or with its `LibrarySettings`. */
  | ({ ask: "call" } & LibraryCall)
  | { ask: "settings" }
  /** A port-forward or a proxy answers with its `LocalPlace`. */
  | { ask: "place" }
  /** An informer answers `{ hasSynced, keys }`, with the keys in order, and `hasHandlers: false` if it is only a cache. */
  | { ask: "cache"; namespace?: string }
  | { ask: "add-handler" | "block-handler" | "unblock-handler"; handler: string }
  /** A queue answers `get` with a key, `nothing` where it would block, or `shutdown`, and `retry` with its delay. */
  | {
      ask: "add" | "get" | "done" | "retry" | "forget" | "shut-down" | "add-after" | "wait";
      key?: string;
      milliseconds?: number;
    }
  | { ask: "record"; object: JsonObject; type: string; reason: string; message: string };

export type LocalPlace = { port: number } | { socketPath: string };

export interface HandlerCall {
  handler: string;
  call: "add" | "update" | "delete";
  object: JsonObject;
  old?: JsonObject;
  /** What the cache held under the object's key during the call. */
  cached?: JsonObject;
  /** The type of the delta behind the call. No real library shows it. */
  delta?: string;
  /** The add tells of what was there when the handler began. */
  initial?: boolean;
  /** The delete was only inferred. */
  tombstone?: boolean;
}

export type TaskEvent = HandlerCall | LibraryReport | { log: string };

export interface RunningTask {
  /** Its waits cannot be jumped, so the steps must sit them out. */
  isInRealTime?: boolean;
  ask(command: TaskCommand): Promise<unknown>;
  stop(): Promise<void>;
}
