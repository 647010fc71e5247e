import type { Duplex } from "node:stream";
import type { ObjectMeta } from "./api.generated.ts";
import type { Signal } from "./signal.ts";

type Write = (data: string | Buffer) => void;

export interface LogOptions {
  container: string;
  follow?: boolean;
  previous?: boolean;
  timestamps?: boolean;
  tailLines?: number;
  /** In milliseconds since the epoch. */
  since?: number;
}

export interface RemoteCommand {
  stdin: { write: Write; close(): void };
  exited: Promise<number>;
}

/** How the API server reaches a kubelet: within the process, and never at a node's address. Each method may refuse at once. */
export interface KubeletEndpoint {
  logs(pod: ObjectMeta, options: LogOptions): (write: Write, gone: Signal) => Promise<void>;
  /** An exec, or without `argv` an attach. */
  command(
    pod: ObjectMeta,
    container: string,
    argv: string[] | undefined,
  ): (stdout: Write, stderr: Write, gone: Signal) => RemoteCommand;
  /** A connection to a port of the pod, from within the pod. */
  connect(pod: ObjectMeta, port: number): Duplex;
  /** A connection to the kubelet's own pages. */
  visit(): Duplex;
}
