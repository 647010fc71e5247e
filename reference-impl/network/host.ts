import { contains } from "../../common/network/addresses.ts";
import { probePort, type Route } from "../../common/network/changes.ts";
import {
  arpTargetOf,
  decodeArp,
  decodeFrame,
  decodePacket,
  encodeArp,
  encodeFrame,
  encodePacket,
  etherType,
  headerSize,
  type Packet,
  protocols,
} from "../../common/network/packets.ts";
import { Bridge, broadcast, type Fate, type Link } from "./link.ts";
import { Nat } from "./nat.ts";
import { RoutingTable } from "./routing-table.ts";

/** Linux gives up on a packet that has gone into so many tunnels on one host. */
const tunnelDepth = 8;

/** One network namespace: a machine, or a pod. Forwarding is a chain of calls, which returns the packet's fate. */
export class Host {
  readonly name: string;
  readonly links = new Map<string, Link>();
  readonly routes = new RoutingTable();
  readonly nat = new Nat();
  /** By protocol number, or for UDP by `17/PORT`. Every host takes the probes of a trace. */
  readonly sockets = new Map<string, (packet: Packet) => Fate>([[`${protocols.udp}/${probePort}`, () => "delivered"]]);
  readonly addresses = new Set(["127.0.0.1"]);
  /** How many have come for a UDP port that is open, and for one that is not. */
  readonly datagrams = { taken: 0, unclaimed: 0 };
  #depth = 0;

  constructor(name: string) {
    this.name = name;
  }

  addLink<T extends Link>(link: T): T {
    this.links.set(link.name, link);
    link.receive = (frame) => this.#receive(link, frame);
    if (link instanceof Bridge)
      link.inspect = (frame, bytes) => {
        const packet = frame.type === etherType.ip && this.nat.follow(decodePacket(frame.payload));
        return packet ? encodeFrame({ ...frame, payload: encodePacket(packet) }) : bytes;
      };
    return link;
  }

  /** Refuses a next hop that is not a neighbour, as the kernel does. */
  addRoute(route: Route): void {
    const near = route.via && !route.onlink ? this.routes.lookUp(route.via) : undefined;
    if (route.via && !route.onlink && (!near || near.via)) throw new Error("Nexthop has invalid gateway.");
    this.routes.set({ ...route, link: route.link ?? near?.link });
  }

  /** The address that the host gives its own packets to a destination. */
  sourceFor(destination: string): string {
    if (this.addresses.has(destination)) return destination;
    const { link = "", via = destination } = this.routes.lookUp(destination) ?? {};
    const own = this.links.get(link)?.addresses ?? [];
    return (own.find((range) => contains(range, via)) ?? own[0] ?? [...this.addresses][1] ?? "0.0.0.0").split(
      "/",
    )[0] as string;
  }

  send(
    destination: string,
    protocol: number,
    payload: Buffer,
    ttl = 64,
    source: string = this.sourceFor(destination),
  ): Fate {
    if (this.#depth >= tunnelDepth) return "vanished";
    this.#depth++;
    try {
      return this.#route({ source, destination, ttl, protocol, payload }, 0);
    } finally {
      this.#depth--;
    }
  }

  /** Takes a packet that a link or a tunnel has brought. */
  input(bytes: Buffer): Fate {
    return this.#route(decodePacket(bytes), 1);
  }

  #answersFor(link: Link, address: string): boolean {
    return (
      this.addresses.has(address) ||
      (link.answersForOthers && (this.routes.lookUp(address)?.link ?? link.name) !== link.name)
    );
  }

  #receive(link: Link, bytes: Buffer): Fate {
    const target = arpTargetOf(bytes);
    if (target !== undefined && !this.#answersFor(link, target)) return "vanished";
    const { source, destination, type, payload } = decodeFrame(bytes);
    if (destination !== link.mac && destination !== broadcast) return "vanished";
    if (type === etherType.ip) return this.input(payload);
    const { isAnswer, sender, wanted } = decodeArp(payload);
    link.neighbours.set(sender, source);
    if (!isAnswer)
      link.transmit(
        encodeFrame({
          source: link.mac,
          destination: source,
          type,
          payload: encodeArp(true, link.mac, wanted, sender),
        }),
      );
    return "vanished";
  }

  #route(given: Packet, toll: number): Fate {
    const packet = this.nat.translate(given, (destination) => this.sourceFor(destination));
    if (typeof packet === "string") return packet;
    const { destination, payload } = packet;
    if (this.addresses.has(destination)) return this.#deliver(packet);
    const route = this.routes.lookUp(destination);
    const link = this.links.get(route?.link ?? "");
    if (link === undefined) return route?.blackhole ? "vanished" : "no route";
    if (packet.ttl <= toll) return "TTL exceeded";
    if (headerSize.ip + payload.length > link.mtu) return "too big";
    return this.#output(link, route?.via ?? destination, encodePacket({ ...packet, ttl: packet.ttl - toll }));
  }

  #deliver(packet: Packet): Fate {
    const { protocol, payload } = packet;
    const isUdp = protocol === protocols.udp;
    const socket = this.sockets.get(isUdp ? `${protocol}/${payload.readUInt16BE(2)}` : String(protocol));
    if (isUdp) this.datagrams[socket ? "taken" : "unclaimed"]++;
    return socket?.(packet) ?? "refused";
  }

  #output(link: Link, nextHop: string, packet: Buffer): Fate {
    if (link.carry) return link.carry(packet, nextHop);
    if (!link.neighbours.has(nextHop))
      link.transmit(
        encodeFrame({
          source: link.mac,
          destination: broadcast,
          type: etherType.arp,
          payload: encodeArp(false, link.mac, this.sourceFor(nextHop), nextHop),
        }),
      );
    const destination = link.neighbours.get(nextHop);
    return destination
      ? link.transmit(encodeFrame({ source: link.mac, destination, type: etherType.ip, payload: packet }))
      : "no neighbour";
  }
}
