import { contains } from "../../common/network/addresses.ts";
import { type Packet, protocols } from "../../common/network/packets.ts";
import type { Fate } from "./link.ts";

export interface Redirection {
  address: string;
  port: number;
  /** The answer has to come back through this host, so the source is rewritten too. */
  masquerades: boolean;
}

const trackedLimit = 4096;

function keyOf({ protocol, source, destination, payload }: Packet): string {
  return `${protocol} ${source} ${destination} ${payload.readUInt32BE(0)}`;
}

function addressed(packet: Packet, source: string, from: number, destination: string, to: number): Packet {
  const payload = Buffer.from(packet.payload);
  payload.writeUInt32BE(from * 0x10000 + to);
  return { ...packet, source, destination, payload };
}

function reversed(packet: Packet): Packet {
  return addressed(
    packet,
    packet.destination,
    packet.payload.readUInt16BE(2),
    packet.source,
    packet.payload.readUInt16BE(0),
  );
}

/** Address translation. Rules see only the first packet of a connection, and tracking does the rest in both directions. */
export class Nat {
  readonly masquerades: { from: string; except: string }[] = [];
  /** The rules for destinations, which kube-proxy writes. */
  redirect: ((packet: Packet) => Redirection | Fate | undefined) | undefined;
  /** Those that the CNI plugin writes for pods' host ports, by `PROTOCOL ADDRESS:PORT`. */
  readonly hostPorts = new Map<string, Redirection>();
  readonly #tracked = new Map<string, Packet>();

  /** The packet as its connection has it rewritten, if there is one. */
  follow(packet: Packet): Packet | undefined {
    const model =
      this.#tracked.size > 0 && packet.protocol !== protocols.ipip ? this.#tracked.get(keyOf(packet)) : undefined;
    return (
      model &&
      addressed(packet, model.source, model.payload.readUInt16BE(0), model.destination, model.payload.readUInt16BE(2))
    );
  }

  /** `ownAddressFor` is the host's address on the way to a destination. */
  translate(packet: Packet, ownAddressFor: (destination: string) => string): Packet | Fate {
    if (packet.protocol === protocols.ipip) return packet;
    const verdict = this.follow(packet) ?? this.redirect?.(packet) ?? this.#hostPortFor(packet);
    if (typeof verdict === "string" || (verdict && "payload" in verdict)) return verdict;
    const { address = packet.destination, port = packet.payload.readUInt16BE(2), masquerades } = verdict ?? {};
    const hides =
      masquerades ||
      this.masquerades.some(({ from, except }) => contains(from, packet.source) && !contains(except, address));
    if (!verdict && !hides) return packet;
    const translated = addressed(
      packet,
      hides ? ownAddressFor(address) : packet.source,
      packet.payload.readUInt16BE(0),
      address,
      port,
    );
    this.#tracked.set(keyOf(packet), translated).set(keyOf(reversed(translated)), reversed(packet));
    for (const key of this.#tracked.keys()) if (this.#tracked.size <= trackedLimit || !this.#tracked.delete(key)) break;
    return translated;
  }

  #hostPortFor({ protocol, destination, payload }: Packet): Redirection | undefined {
    if (this.hostPorts.size === 0) return undefined;
    return this.hostPorts.get(`${protocol} ${destination}:${payload.readUInt16BE(2)}`);
  }
}
