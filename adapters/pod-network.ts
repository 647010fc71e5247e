import { within } from "../common/network/addresses.ts";
import type { NetworkLab } from "./abilities/network-lab.ts";

export const podNetwork = "10.244.0.0/16";
export const wireMtu = 1500;

/** A machine, with what its Node object would hold. */
export interface Machine {
  name: string;
  address: string;
  podRange: string | undefined;
  annotations: Record<string, string>;
}

export function subnetOf({ address }: Machine): string {
  return `${within(`${address}/24`, 0)}/24`;
}

/** The machines that a pod network is set up on. */
export interface Premises {
  readonly lab: NetworkLab;
  readonly machines: Machine[];
  /** A MAC address for a host's link. */
  mac(host: string, link: string, address: string): string;
}

export interface PodNetwork {
  /** What its CNI plugin does: wires a new pod's namespace to its machine. */
  attach(machine: Machine, pod: string, address: string): Promise<void>;
}

export interface FlannelOptions {
  backend: string;
  directRouting?: boolean;
  masquerades?: boolean;
}

export interface RunningFlannel extends PodNetwork {
  /** What the lab's kernel has answered to the changes that it refused. */
  readonly refusals: { machine: string; to: string | undefined; error: string }[];
  join(machines: Machine[]): Promise<void>;
  leave(machine: Machine): Promise<void>;
  /** Ends one machine's daemon. */
  stop(machine: Machine): Promise<void>;
  /** The daemons' periodic check of their routes. */
  check(): Promise<void>;
}

export interface CalicoOptions {
  ipipMode: string;
  /** Without any, the machines form a full mesh. */
  reflectors: string[];
}

export interface RunningCalico extends PodNetwork {
  /** The range that each machine announces. */
  blocks: string[];
}

/** The subjects of the scenarios about pod networks. */
export interface PodNetworks {
  startFlannel(premises: Premises, options: FlannelOptions): Promise<RunningFlannel>;
  startCalico(premises: Premises, options: CalicoOptions): Promise<RunningCalico>;
}
