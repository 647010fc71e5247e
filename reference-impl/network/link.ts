import type { Drop } from "../../common/network/changes.ts";
import { decodeFrame, type Frame } from "../../common/network/packets.ts";

/** How a packet ends. `refused` is a closed port, or a rule that rejects. */
export type Fate = "delivered" | "refused" | Drop;

export const broadcast = "ff:ff:ff:ff:ff:ff";

/** A network interface. */
export class Link {
  readonly name: string;
  readonly mac: string;
  readonly mtu: number;
  /** With their prefix lengths. */
  readonly addresses: string[] = [];
  /** The ARP table. */
  readonly neighbours = new Map<string, string>();
  /** Of a VXLAN link: by MAC address, the host behind which it is. */
  readonly forwarding = new Map<string, string>();
  answersForOthers = false;
  peer: Link | undefined;
  bridge: Bridge | undefined;
  /** Sends a frame out. */
  transmit: (frame: Buffer) => Fate = () => "vanished";
  /** Takes a frame in. */
  receive: (frame: Buffer) => Fate = () => "vanished";
  /** A tunnel that carries IP packets without Ethernet has this in place of `transmit`. */
  carry: ((packet: Buffer, nextHop: string) => Fate) | undefined;

  constructor(name: string, mac: string, mtu = 1500) {
    this.name = name;
    this.mac = mac;
    this.mtu = mtu;
  }
}

/** A learning switch, which is also an interface of its host. */
export class Bridge extends Link {
  readonly ports = new Set<Link>();
  /** Lets the host's connection tracking see the frames that pass through. */
  inspect: (frame: Frame, bytes: Buffer) => Buffer = (_, bytes) => bytes;
  readonly #learnt = new Map<string, Link>();

  override transmit = (frame: Buffer): Fate => this.#forward(decodeFrame(frame).destination, frame);

  join(port: Link): void {
    this.ports.add(port);
    port.bridge = this;
    port.receive = (bytes) => {
      const frame = decodeFrame(bytes);
      this.#learnt.set(frame.source, port);
      if (frame.destination === this.mac) return this.receive(bytes);
      if (frame.destination === broadcast) this.receive(bytes);
      return this.#forward(frame.destination, this.inspect(frame, bytes), port);
    };
  }

  #forward(destination: string, frame: Buffer, from?: Link): Fate {
    const known = this.#learnt.get(destination);
    if (known && this.ports.has(known)) return known.transmit(frame);
    const fates = [...this.ports].filter((port) => port !== from).map((port) => port.transmit(frame));
    return fates.find((fate) => fate !== "vanished") ?? "vanished";
  }
}
