import type { NetworkLab } from "../../adapters/abilities/network-lab.ts";
import {
  type Machine,
  type PodNetwork,
  type Premises,
  type RunningFlannel,
  subnetOf,
} from "../../adapters/pod-network.ts";
import { macOf, within } from "../../common/network/addresses.ts";
import { Mistake } from "../language/mistakes.ts";
import type { World } from "../language/world.ts";
import { offered } from "../objects/components.ts";
import { Session } from "../objects/session.ts";

export const switchHost = "switch";

/** Machines on /24 subnets, with a switch for each subnet and one router between them. */
export class Site implements Premises {
  readonly machines: Machine[] = [];
  /** By name, of machines and pods alike. */
  readonly addresses = new Map<string, string>();
  /** What the MAC addresses that scenarios see belong to. */
  readonly owners = new Map<string, string>();
  network: PodNetwork | undefined;
  flannel: RunningFlannel | undefined;
  readonly #world: World;
  readonly #subnets: string[] = [];
  #lab: NetworkLab | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  get lab(): NetworkLab {
    if (this.#lab === undefined) throw new Mistake("no earlier step set up any machines");
    return this.#lab;
  }

  machine(name: string): Machine {
    const machine = this.machines.find((each) => each.name === name);
    if (machine === undefined) throw new Mistake(`there is no machine ${name}`);
    return machine;
  }

  mac(host: string, link: string, address: string): string {
    const mac = macOf(this.owners.size, address);
    this.owners.set(mac, `${host} ${link}`);
    return mac;
  }

  async addMachine(machine: Machine): Promise<void> {
    const { name, address } = machine;
    const subnet = subnetOf(machine);
    await this.#open();
    if (!this.#subnets.includes(subnet)) {
      const lan = `lan${this.#subnets.push(subnet)}`;
      await this.lab.apply(switchHost, [{ add: "bridge", name: lan }]);
      await this.#plug("router", lan, within(subnet, 254), subnet);
    }
    await this.#plug(name, "eth0", address, subnet);
    await this.lab.apply(
      name,
      ["0.0.0.0/0", "10.0.0.0/16"].map((to) => ({ add: "route", to, via: within(subnet, 254) })),
    );
    this.machines.push(machine);
    this.addresses.set(name, address);
  }

  async addPod(name: string, machine: Machine): Promise<void> {
    if (this.network === undefined || machine.podRange === undefined)
      throw new Error(`${machine.name} has no pod network`);
    let offset = 2;
    while ([...this.addresses.values()].includes(within(machine.podRange, offset))) offset++;
    this.addresses.set(name, within(machine.podRange, offset));
    await this.network.attach(machine, name, within(machine.podRange, offset));
  }

  async #open(): Promise<void> {
    if (this.#lab) return;
    const { cluster } = await this.#world.state(Session).connect();
    this.#lab = await offered(cluster.networkLab?.bind(cluster), "network-lab")();
    this.#world.defer(() => this.lab.close());
  }

  #plug(host: string, link: string, address: string, subnet: string): Promise<void> {
    const bridge = `lan${this.#subnets.indexOf(subnet) + 1}`;
    return this.lab.apply(host, [
      {
        add: "veth",
        name: link,
        mac: this.mac(host, link, address),
        peer: { host: switchHost, name: `${bridge}-${host}`, bridge },
      },
      { add: "address", link, address: `${address}/24` },
    ]);
  }
}
