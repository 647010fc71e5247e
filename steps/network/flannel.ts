import { messageOf } from "../../common/errors.ts";
import { within } from "../../common/network/addresses.ts";
import { tunnelPorts } from "../../common/network/captures.ts";
import type { Change } from "../../common/network/changes.ts";
import type { World } from "../language/world.ts";
import { type Machine, podNetwork, Site, subnetOf, wireMtu } from "./site.ts";

const overheads: Record<string, number> = { udp: 28, vxlan: 50, "host-gw": 0 };
const prefix = "flannel.alpha.coreos.com/";
const vxlanLink = "flannel.1";
const tunLink = "flannel0";

export interface FlannelOptions {
  backend: string;
  directRouting?: boolean;
  masquerades?: boolean;
}

/** What flanneld and the bridge plugin set up on each machine, written from Flannel's documented behaviour. */
export class Flannel {
  readonly log: string[] = [];
  readonly #site: Site;
  readonly #relays = new Map<string, () => Promise<void>>();
  #options: FlannelOptions = { backend: "" };
  #running: Machine[] = [];

  constructor(world: World) {
    this.#site = world.state(Site);
  }

  async start(options: FlannelOptions): Promise<void> {
    const site = this.#site;
    const mtu = wireMtu - (overheads[options.backend] ?? 0);
    this.#options = options;
    site.attach = ({ name, podRange = "" }, pod, address) =>
      site.lab.apply(pod, [
        {
          add: "veth",
          name: "eth0",
          mac: site.mac(pod, "eth0", address),
          mtu,
          peer: { host: name, name: `veth-${pod}`, bridge: "cni0" },
        },
        { add: "address", link: "eth0", address: `${address}/24` },
        { add: "route", to: "0.0.0.0/0", via: within(podRange, 1) },
      ]);
    await this.join(site.machines);
  }

  async join(machines: Machine[]): Promise<void> {
    for (const machine of machines) {
      if (machine.podRange === undefined) this.log.push(`node "${machine.name}" pod cidr not assigned`);
      else await this.#setUp(machine, machine.podRange);
    }
    await this.check();
  }

  async leave(machine: Machine): Promise<void> {
    this.#running = this.#running.filter((each) => each !== machine);
    for (const { name } of this.#running)
      await this.#site.lab
        .apply(name, [{ remove: "route", to: machine.podRange ?? "" }])
        .catch((error) => this.log.push(`Error deleting route to ${machine.podRange}: ${messageOf(error)}`));
  }

  async stop(machine: Machine): Promise<void> {
    this.#running = this.#running.filter((each) => each !== machine);
    await this.#relays.get(machine.name)?.();
  }

  /** Each daemon makes sure of its way to every peer, knowing only the peers' annotations and pod ranges. */
  async check(): Promise<void> {
    for (const machine of this.#running) {
      const peers = this.#site.machines.filter((peer) => peer !== machine && peer.annotations[`${prefix}public-ip`]);
      if (this.#options.backend === "udp") await this.#relay(machine, peers);
      else
        for (const peer of peers)
          await this.#site.lab
            .apply(machine.name, this.#wayTo(peer, machine))
            .catch((error) => this.log.push(`Error adding route to ${peer.podRange}: ${messageOf(error)}`));
    }
  }

  async #setUp(machine: Machine, podRange: string): Promise<void> {
    const site = this.#site;
    const { backend, masquerades } = this.#options;
    const { name, address } = machine;
    const mtu = wireMtu - (overheads[backend] ?? 0);
    const mac = site.mac(name, vxlanLink, address);
    const zero = `${within(podRange, 0)}/32`;
    const links: Record<string, Change[]> = {
      vxlan: [
        { add: "vxlan", name: vxlanLink, mac, mtu, vni: 1, port: tunnelPorts.vxlan, local: address },
        { add: "address", link: vxlanLink, address: zero },
      ],
      udp: [
        { add: "tun", name: tunLink, mtu },
        { add: "address", link: tunLink, address: zero },
        { add: "route", to: podNetwork, link: tunLink },
      ],
    };
    await site.lab.apply(name, [
      { add: "bridge", name: "cni0", mac: site.mac(name, "cni0", address) },
      { add: "address", link: "cni0", address: `${within(podRange, 1)}/24` },
      ...(links[backend] ?? []),
      ...(masquerades ? [{ add: "masquerade", from: podNetwork, except: podNetwork } as const] : []),
    ]);
    const published = {
      "backend-type": backend,
      "public-ip": address,
      "backend-data": JSON.stringify(backend === "vxlan" ? { VNI: 1, VtepMAC: mac } : null),
    };
    for (const [key, value] of Object.entries(published)) machine.annotations[prefix + key] = value;
    this.#running.push(machine);
  }

  #wayTo(peer: Machine, own: Machine): Change[] {
    const { backend, directRouting } = this.#options;
    const { annotations, podRange: to = "" } = peer;
    const address = annotations[`${prefix}public-ip`] ?? "";
    if (backend === "host-gw" || (directRouting && subnetOf(peer) === subnetOf(own)))
      return [{ add: "route", to, via: address, link: "eth0" }];
    const mac = JSON.parse(annotations[`${prefix}backend-data`] ?? "").VtepMAC;
    const via = within(to, 0);
    return [
      { add: "neighbour", link: vxlanLink, address: via, mac },
      { add: "forwarding", link: vxlanLink, mac, address },
      { add: "route", to, via, link: vxlanLink, onlink: true },
    ];
  }

  async #relay({ name }: Machine, others: Machine[]): Promise<void> {
    const peers = Object.fromEntries(
      others.map(({ podRange, annotations }) => [podRange, annotations[`${prefix}public-ip`]]),
    );
    await this.#relays.get(name)?.();
    this.#relays.set(name, await this.#site.lab.startRelay(name, { link: tunLink, port: tunnelPorts.plain, peers }));
  }
}
