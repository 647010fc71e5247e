import { addressOf, macOf, rangeOf } from "../../common/network/addresses.ts";
import { type Change, type Probe, probePort, type Trace } from "../../common/network/changes.ts";
import { datagram, etherType, headerSize, protocols } from "../../common/network/packets.ts";
import { Host } from "./host.ts";
import { Bridge, Link } from "./link.ts";
import { makeIpip, makeVxlan } from "./tunnels.ts";

/** Hosts and the links between them. Nothing of it touches a real network. */
export class Fabric {
  readonly #hosts = new Map<string, Host>();
  #links = 0;
  #ports = 0;
  #hops: Trace["hops"] | undefined;

  host(name: string): Host {
    if (!this.#hosts.has(name)) this.#hosts.set(name, new Host(name));
    return this.#hosts.get(name) as Host;
  }

  /** Takes a host away, and with it the other ends of its links. */
  remove({ name, links }: Host): void {
    this.#hosts.delete(name);
    for (const { peer } of links.values()) {
      peer?.bridge?.ports.delete(peer);
      if (peer) peer.transmit = () => "vanished";
    }
  }

  ephemeralPort(): number {
    return 32_768 + (this.#ports++ % 28_000);
  }

  apply(name: string, changes: readonly Change[]): void {
    for (const change of changes) this.#apply(this.host(name), change);
  }

  trace(name: string, { to, size, ttl }: Probe): Trace {
    const hops: Trace["hops"] = [];
    const data: Buffer = Buffer.alloc(size - headerSize.ip - headerSize.udp);
    this.#hops = hops;
    const fate = this.host(name).send(to, protocols.udp, datagram(this.ephemeralPort(), probePort, data), ttl);
    this.#hops = undefined;
    return { hops, fate: fate === "refused" ? "vanished" : fate };
  }

  #mac(given?: string): string {
    return given ?? macOf(0xff, addressOf(++this.#links));
  }

  #wire(host: Host, link: Link, peer: Link): void {
    link.peer = peer;
    link.transmit = (frame) => {
      if (frame.readUInt16BE(12) === etherType.ip) this.#hops?.push({ host: host.name, link: link.name, frame });
      return frame.length - headerSize.ethernet > peer.mtu ? "vanished" : peer.receive(frame);
    };
  }

  #apply(host: Host, change: Change): unknown {
    if ("remove" in change) return host.routes.delete(change.to);
    const existing = (): Link => host.links.get((change as { link: string }).link) ?? this.#lacking(host, change);
    const added = ({ name, mac, mtu }: { name: string; mac?: string; mtu?: number }, to = host): Link =>
      to.addLink(new Link(name, this.#mac(mac), mtu));
    switch (change.add) {
      case "bridge":
        return host.addLink(new Bridge(change.name, this.#mac(change.mac)));
      case "veth": {
        const other = this.host(change.peer.host);
        const near = added(change);
        const far = added({ name: change.peer.name, mtu: change.mtu }, other);
        this.#wire(host, near, far);
        this.#wire(other, far, near);
        return (other.links.get(change.peer.bridge ?? "") as Bridge | undefined)?.join(far);
      }
      case "vxlan":
        return makeVxlan(host, added(change), change);
      case "ipip":
        return makeIpip(host, added(change));
      case "tun":
        return Object.assign(added(change), { carry: () => "vanished" });
      case "address": {
        const { address, first, length } = rangeOf(change.address);
        existing().addresses.push(change.address);
        host.addresses.add(address);
        return length < 32 && host.addRoute({ to: `${addressOf(first)}/${length}`, link: change.link });
      }
      case "route": {
        const { add: _, ...route } = change;
        return host.addRoute(route);
      }
      case "neighbour":
        return existing().neighbours.set(change.address, change.mac);
      case "forwarding":
        return existing().forwarding.set(change.mac, change.address);
      case "proxy-arp":
        return Object.assign(existing(), { answersForOthers: true });
      case "masquerade":
        return host.nat.masquerades.push(change);
    }
  }

  #lacking({ name }: Host, change: Change): never {
    throw new Error(`${name} has no link for ${JSON.stringify(change)}`);
  }
}
