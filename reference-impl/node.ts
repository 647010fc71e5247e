import type { Manager } from "./client/machinery/manager.ts";
import type { Taint } from "./core/api.generated.ts";
import type { User } from "./core/objects.ts";
import { type KubeletSettings, kubeletSettings } from "./kubelet/configuration.ts";
import { Kubelet } from "./kubelet/kubelet.ts";
import type { Disks } from "./kubelet/volumes/disks.ts";
import { runProxy } from "./network/kube-proxy.ts";
import type { NodeNetwork } from "./network/node-network.ts";

export interface NodeOptions {
  settings?: KubeletSettings;
  taints?: Taint[];
  /** Who the kubelet is, where a certificate says so. */
  user?: User;
}

/** A simulated machine: a kubelet with a node's identity, and a kube-proxy. */
export class ReferenceNode {
  readonly kubelet: Kubelet;
  readonly proxy: Manager;
  readonly #taints: Taint[];

  constructor(
    name: string,
    network: NodeNetwork,
    disks: Disks,
    { settings = kubeletSettings(), taints = [], user: certified }: NodeOptions,
    managerFor: (component: string, user?: User) => Manager,
  ) {
    const user = certified ?? { username: `system:node:${name}`, groups: ["system:nodes", "system:authenticated"] };
    this.kubelet = new Kubelet(name, managerFor("kubelet", user), settings, network, disks);
    this.proxy = managerFor("kube-proxy");
    this.#taints = taints;
    runProxy(this.proxy, name, network);
  }

  async start(): Promise<void> {
    await this.kubelet.heartbeat.register(this.#taints);
    await Promise.all([this.kubelet.context.manager.start(), this.proxy.start()]);
  }
}
