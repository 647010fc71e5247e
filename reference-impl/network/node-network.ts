import { addressOf, macOf, numberOf, within } from "../../common/network/addresses.ts";
import { protocols } from "../../common/network/packets.ts";
import type { ContainerPort } from "../core/api.generated.ts";
import { Fabric } from "./fabric.ts";
import { Station } from "./station.ts";

export const podNetwork = "10.244.0.0/16";
/** Where the name server is, and from where the API server reaches pods. */
export const controlPlaneAddress = "10.200.0.1";
const podsPerNode = 253;

function machineOn(fabric: Fabric, name: string, address: string): Station {
  fabric.apply(name, [
    { add: "veth", name: "eth0", peer: { host: "switch", name, bridge: "lan" } },
    { add: "address", link: "eth0", address: `${address}/16` },
  ]);
  return new Station(fabric, fabric.host(name), address);
}

/** One node's side of the pod network, as the bridge CNI plugin makes it. */
export class NodeNetwork {
  readonly own: Station;
  readonly podRange: string;
  readonly #fabric: Fabric;
  #turn = 0;
  readonly #taken = new Set<string>();

  constructor(fabric: Fabric, name: string, number: number) {
    const address = addressOf(numberOf("10.200.0.10") + number);
    this.#fabric = fabric;
    this.podRange = `10.244.${number}.0/24`;
    this.own = machineOn(fabric, name, address);
    fabric.apply(name, [
      { add: "bridge", name: "cni0" },
      { add: "address", link: "cni0", address: `${within(this.podRange, 1)}/24` },
    ]);
  }

  /** Addresses are given out in turn, so that one that has just been freed rests. */
  attach(ports: ContainerPort[]): Station {
    if (this.#taken.size >= podsPerNode) throw new Error(`no IP addresses available in range set: ${this.podRange}`);
    let address: string;
    do address = within(this.podRange, 2 + (this.#turn++ % podsPerNode));
    while (this.#taken.has(address));
    this.#taken.add(address);
    this.#fabric.apply(address, [
      {
        add: "veth",
        name: "eth0",
        mac: macOf(0, address),
        peer: { host: this.own.host.name, name: address, bridge: "cni0" },
      },
      { add: "address", link: "eth0", address: `${address}/24` },
      { add: "route", to: "0.0.0.0/0", via: within(this.podRange, 1) },
    ]);
    for (const port of ports) this.#publish(port, address);
    return new Station(this.#fabric, this.#fabric.host(address), address);
  }

  detach({ host, address }: Station): void {
    if (!this.#taken.delete(address)) return;
    this.#fabric.remove(host);
    const { links, nat } = this.own.host;
    links.delete(address);
    for (const [place, target] of nat.hostPorts) if (target.address === address) nat.hostPorts.delete(place);
  }

  #publish({ hostIP, hostPort, containerPort, protocol }: ContainerPort, address: string): void {
    const { addresses, nat } = this.own.host;
    if (!hostPort || protocol === "SCTP") return;
    for (const own of addresses)
      if (!hostIP || hostIP === "0.0.0.0" || hostIP === own)
        nat.hostPorts.set(`${protocol === "UDP" ? protocols.udp : protocols.tcp} ${own}:${hostPort}`, {
          address,
          port: containerPort,
          masquerades: true,
        });
  }
}

/** Nodes and the control plane on one switch, each with a route to every node's pods. */
export class ClusterNetwork {
  readonly controlPlane: Station;
  readonly #fabric = new Fabric();
  readonly #nodes: NodeNetwork[] = [];

  constructor() {
    this.#fabric.apply("switch", [{ add: "bridge", name: "lan" }]);
    this.controlPlane = machineOn(this.#fabric, "the control plane", controlPlaneAddress);
  }

  addNode(name: string): NodeNetwork {
    const node = new NodeNetwork(this.#fabric, name, this.#nodes.length + 1);
    for (const other of this.#nodes)
      for (const [from, to] of [
        [node, other],
        [other, node],
      ] as const)
        from.own.host.addRoute({ to: to.podRange, via: to.own.address });
    this.controlPlane.host.addRoute({ to: node.podRange, via: node.own.address });
    this.#nodes.push(node);
    return node;
  }
}
