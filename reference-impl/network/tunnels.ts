import { contains } from "../../common/network/addresses.ts";
import type { Relay } from "../../common/network/changes.ts";
import {
  datagram,
  decodeFrame,
  decodePacket,
  headerSize,
  protocols,
  vxlanPayload,
} from "../../common/network/packets.ts";
import type { Cancel } from "../core/clock.ts";
import type { Host } from "./host.ts";
import type { Fate, Link } from "./link.ts";

/** The sender of the inner packet hears nothing of a closed port at the tunnel's other end. */
function unheard(fate: Fate): Fate {
  return fate === "refused" ? "vanished" : fate;
}

export function makeVxlan(
  host: Host,
  link: Link,
  { vni, port, local }: { vni: number; port: number; local: string },
): void {
  link.transmit = (frame) => {
    const remote = link.forwarding.get(decodeFrame(frame).destination);
    return remote
      ? unheard(host.send(remote, protocols.udp, datagram(49_152, port, vxlanPayload(vni, frame)), 64, local))
      : "vanished";
  };
  host.sockets.set(`${protocols.udp}/${port}`, ({ payload }) =>
    payload.readUIntBE(headerSize.udp + 4, 3) === vni
      ? link.receive(payload.subarray(headerSize.udp + headerSize.vxlan))
      : "vanished",
  );
}

/** The route's next hop is the outer destination, and the outer TTL is the inner one. */
export function makeIpip(host: Host, link: Link): void {
  link.carry = (packet, nextHop) => unheard(host.send(nextHop, protocols.ipip, packet, decodePacket(packet).ttl));
  host.sockets.set(String(protocols.ipip), ({ payload }) => host.input(payload));
}

export function startRelay(host: Host, { link: name, port, peers }: Relay): Cancel {
  const link = host.links.get(name) as Link;
  const socket = `${protocols.udp}/${port}`;
  link.carry = (packet) => {
    const [, peer] = Object.entries(peers).find(([range]) => contains(range, decodePacket(packet).destination)) ?? [];
    return peer ? unheard(host.send(peer, protocols.udp, datagram(port, port, packet))) : "vanished";
  };
  host.sockets.set(socket, ({ payload }) => host.input(payload.subarray(headerSize.udp)));
  return () => {
    link.carry = () => "vanished";
    host.sockets.delete(socket);
  };
}
