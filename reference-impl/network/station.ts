import { datagram, headerSize, type Packet, protocols, segment } from "../../common/network/packets.ts";
import type { Cancel } from "../core/clock.ts";
import type { Fabric } from "./fabric.ts";
import type { Host } from "./host.ts";
import type { Fate } from "./link.ts";
import { Socket } from "./socket.ts";

/** Takes a connection that has been made to a port. */
export type Accept = (socket: Socket, port: number) => void;
export type Failure = "Connection refused" | "Connection timed out" | "No route to host";
/** Takes a datagram, and may answer its sender. */
export type Receive = (data: Buffer, answer: (data: Buffer) => void) => void;

/** Who has answered the handshake that is under way, and whom they took the client for. */
let answerer: { accept: Accept; port: number; client: [string, number] } | undefined;

function failureOf(fate: Fate): Failure {
  if (fate === "refused") return "Connection refused";
  return fate === "no neighbour" || fate === "no route" ? "No route to host" : "Connection timed out";
}

/** A host's TCP and UDP. Datagrams and handshakes cross the model as packets, and a connection's bytes then go straight. */
export class Station {
  readonly host: Host;
  readonly address: string;
  readonly #fabric: Fabric;
  readonly #listeners = new Map<number, { accept: Accept; address?: string }>();
  #awaited = "";

  constructor(fabric: Fabric, host: Host, address: string) {
    this.#fabric = fabric;
    this.host = host;
    this.address = address;
    host.sockets.set(String(protocols.tcp), (packet) => this.#receive(packet));
  }

  /** Port 0 stands for every port. Gives nothing if the port is taken. */
  listen(port: number, accept: Accept, address?: string): Cancel | undefined {
    if (this.#listeners.has(port)) return undefined;
    this.#listeners.set(port, { accept, address: address === "0.0.0.0" ? undefined : address });
    return () => void this.#listeners.delete(port);
  }

  /** Every connection to a pod's port is opened here: another pod's, a probe's, a port-forward's and a proxy's. */
  connect(address: string, port: number): Socket | Failure {
    const own = this.#fabric.ephemeralPort();
    this.#awaited = `${address} ${port} ${own}`;
    const fate = this.host.send(address, protocols.tcp, segment(own, port, false));
    if (fate !== "delivered" || answerer === undefined) return failureOf(fate);
    const [near, far] = Socket.pair([address, port], answerer.client);
    answerer.accept(far, answerer.port);
    return near;
  }

  /** Opens a UDP port. */
  bind(port: number, receive: Receive): Cancel {
    const key = `${protocols.udp}/${port}`;
    this.host.sockets.set(key, ({ source, destination, payload }) => {
      const answer = (data: Buffer): void =>
        void this.host.send(source, protocols.udp, datagram(port, payload.readUInt16BE(0), data), 64, destination);
      receive(payload.subarray(headerSize.udp), answer);
      return "delivered";
    });
    return () => void this.host.sockets.delete(key);
  }

  /** Sends a datagram from a port of its own, which stays open for answers until it is cancelled. */
  ask(address: string, port: number, data: Buffer, receive: Receive): Cancel | Failure {
    const own = this.#fabric.ephemeralPort();
    const close = this.bind(own, receive);
    const fate = this.host.send(address, protocols.udp, datagram(own, port, data));
    if (fate === "delivered") return close;
    close();
    return failureOf(fate);
  }

  /** The lines about UDP of `/proc/net/snmp`. */
  counters(): string {
    const { taken, unclaimed } = this.host.datagrams;
    return `Udp: InDatagrams NoPorts\nUdp: ${taken} ${unclaimed}\n`;
  }

  #receive({ source, destination, payload }: Packet): Fate {
    const from = payload.readUInt16BE(0);
    const to = payload.readUInt16BE(2);
    const isAnswer = Boolean(payload.readUInt8(13) & 0x10);
    if (isAnswer) return `${source} ${from} ${to}` === this.#awaited ? "delivered" : "vanished";
    const listener = this.#listeners.get(to) ?? this.#listeners.get(0);
    if (!listener || (listener.address ?? destination) !== destination) return "refused";
    answerer = { accept: listener.accept, port: to, client: [source, from] };
    return this.host.send(source, protocols.tcp, segment(to, from, true), 64, destination) === "delivered"
      ? "delivered"
      : "vanished";
  }
}
