import type { KubeconfigFlags, KubeconfigSource } from "../../common/kubeconfig/source.ts";
import type { Clock } from "../core/clock.ts";

/** What kubectl takes as global flags, and client-go as a rate. */
export interface Flags extends KubeconfigFlags {
  cacheDir?: string;
  qps?: number;
  burst?: number;
}

/** All that the client knows of the world. It reads nothing of the process that it runs in. */
export interface Surroundings extends KubeconfigSource {
  flags: Flags;
  clock: Clock;
  warn(text: string): void;
}
