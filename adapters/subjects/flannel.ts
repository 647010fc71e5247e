import { messageOf } from "../../common/errors.ts";
import { within } from "../../common/network/addresses.ts";
import { tunnelPorts } from "../../common/network/captures.ts";
import type { Change } from "../../common/network/changes.ts";
import {
  type FlannelOptions,
  type Machine,
  type Premises,
  podNetwork,
  type RunningFlannel,
  subnetOf,
  wireMtu,
} from "../pod-network.ts";

const overheads: Record<string, number> = { udp: 28, vxlan: 50, "host-gw": 0 };
const prefix = "flannel.alpha.coreos.com/";
const vxlanLink = "flannel.1";
const tunLink = "flannel0";

/** What flanneld and the bridge plugin set up on each machine, written from Flannel's documented behaviour. */
class Flannel implements RunningFlannel {
  readonly refusals: RunningFlannel["refusals"] = [];
  readonly #site: Premises;
  readonly #options: FlannelOptions;
  readonly #relays = new Map<string, () => Promise<void>>();
  #running: Machine[] = [];

  constructor(site: Premises, options: FlannelOptions) {
    this.#site = site;
    this.#options = options;
  }

  attach({ name, podRange = "" }: Machine, pod: string, address: string): Promise<void> {
    return this.#site.lab.apply(pod, [
      {
        add: "veth",
        name: "eth0",
        mac: this.#site.mac(pod, "eth0", address),
        mtu: wireMtu - (overheads[this.#options.backend] ?? 0),
        peer: { host: name, name: `veth-${pod}`, bridge: "cni0" },
      },
      { add: "address", link: "eth0", address: `${address}/24` },
      { add: "route", to: "0.0.0.0/0", via: within(podRange, 1) },
    ]);
  }

  async join(machines: Machine[]): Promise<void> {
    for (const machine of machines) if (machine.podRange !== undefined) await this.#setUp(machine, machine.podRange);
    await this.check();
  }

  async leave(machine: Machine): Promise<void> {
    this.#running = this.#running.filter((each) => each !== machine);
    for (const { name } of this.#running)
      await this.#site.lab
        .apply(name, [{ remove: "route", to: machine.podRange ?? "" }])
        .catch((error) => this.refusals.push({ machine: name, to: machine.podRange, error: messageOf(error) }));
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
            .catch((error) =>
              this.refusals.push({ machine: machine.name, to: peer.podRange, error: messageOf(error) }),
            );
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

export async function startFlannel(site: Premises, options: FlannelOptions): Promise<RunningFlannel> {
  const flannel = new Flannel(site, options);
  await flannel.join(site.machines);
  return flannel;
}
