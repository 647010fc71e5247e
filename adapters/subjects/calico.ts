import { within } from "../../common/network/addresses.ts";
import type { Speaker } from "../../common/network/changes.ts";
import {
  type CalicoOptions,
  type Machine,
  type PodNetwork,
  type Premises,
  type RunningCalico,
  subnetOf,
  wireMtu,
} from "../pod-network.ts";

const gateway = "169.254.1.1";
const tunnelLink = "tunl0";

/** A machine's pods come from one block, which here is the start of its pod range. */
function blockOf({ podRange = "" }: Machine): string {
  return `${within(podRange, 0)}/26`;
}

export function speakerOf(own: Machine, machines: Machine[], { ipipMode, reflectors }: CalicoOptions): Speaker {
  const reflects = ({ name }: Machine): boolean => reflectors.includes(name);
  const peers = machines.filter((peer) => peer !== own && (reflectors.length === 0 || reflects(own) || reflects(peer)));
  return {
    address: own.address,
    announces: [blockOf(own)],
    peers: peers.map((peer) => ({ address: peer.address, isClient: reflects(own) && !reflects(peer) })),
    tunnel:
      ipipMode === "Never"
        ? undefined
        : { link: tunnelLink, except: ipipMode === "CrossSubnet" ? subnetOf(own) : undefined },
  };
}

/** What calico-node and its CNI plugin set up on each machine, written from Calico's documented behaviour. */
export async function startCalico(site: Premises, options: CalicoOptions): Promise<RunningCalico> {
  const { lab, machines } = site;
  const tunnels = options.ipipMode !== "Never";
  const mtu = wireMtu - (tunnels ? 20 : 0);
  const attach: PodNetwork["attach"] = async ({ name }, pod, address) => {
    const link = `cali-${pod}`;
    await lab.apply(pod, [
      { add: "veth", name: "eth0", mac: site.mac(pod, "eth0", address), mtu, peer: { host: name, name: link } },
      { add: "address", link: "eth0", address: `${address}/32` },
      { add: "route", to: `${gateway}/32`, link: "eth0" },
      { add: "route", to: "0.0.0.0/0", via: gateway, link: "eth0" },
    ]);
    await lab.apply(name, [
      { add: "proxy-arp", link },
      { add: "route", to: `${address}/32`, link },
    ]);
  };
  for (const machine of machines) {
    if (tunnels) await lab.apply(machine.name, [{ add: "ipip", name: tunnelLink, mtu }]);
    await lab.startSpeaker(machine.name, speakerOf(machine, machines, options));
  }
  return { attach, blocks: machines.map(blockOf) };
}
