import type { Subject } from "../client/machinery/events.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { Pod } from "../core/api.generated.ts";
import type { NodeNetwork } from "../network/node-network.ts";
import type { KubeletSettings } from "./configuration.ts";
import type { Runtime } from "./runtime/runtime.ts";
import type { Disks } from "./volumes/disks.ts";

/** What every part of one kubelet shares. */
export interface NodeContext {
  name: string;
  manager: Manager;
  settings: KubeletSettings;
  runtime: Runtime;
  network: NodeNetwork;
  disks: Disks;
  record(pod: Subject<Pod>, type: "Normal" | "Warning", reason: string, message: string): void;
}

/** Why a container has not started, as its status tells it. */
export class Hindrance extends Error {
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}
