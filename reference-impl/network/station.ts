import { type Packet, protocols, segment } from "../../common/network/packets.ts";
import type { Cancel } from "../core/clock.ts";
import type { Fabric } from "./fabric.ts";
import type { Host } from "./host.ts";
import type { Fate } from "./link.ts";

/** Answers a request for a path. `client` is the address and port as the server sees them. */
export type Service = (path: string, client: string) => { status: number; body: string; location?: string };
export type Connection =
  ((path: string) => ReturnType<Service>) | "Connection refused" | "Connection timed out" | "No route to host";

/** What the server of the handshake that is under way has accepted. */
let accepted: Connection | undefined;

/** A host's TCP. The handshake crosses the model as packets, and the request then goes straight to whoever took it. */
export class Station {
  readonly host: Host;
  readonly address: string;
  readonly #fabric: Fabric;
  readonly #services = new Map<number, { service: Service; address?: string }>();
  #awaited = "";

  constructor(fabric: Fabric, host: Host, address: string) {
    this.#fabric = fabric;
    this.host = host;
    this.address = address;
    host.sockets.set(String(protocols.tcp), (packet) => this.#receive(packet));
  }

  /** Port 0 stands for every port. Gives nothing if the port is taken. */
  listen(port: number, service: Service, address?: string): Cancel | undefined {
    if (this.#services.has(port)) return undefined;
    this.#services.set(port, { service, address: address === "0.0.0.0" ? undefined : address });
    return () => void this.#services.delete(port);
  }

  connect(address: string, port: number): Connection {
    const own = this.#fabric.ephemeralPort();
    this.#awaited = `${address} ${port} ${own}`;
    const fate = this.host.send(address, protocols.tcp, segment(own, port, false));
    if (fate === "delivered" && accepted) return accepted;
    return fate === "refused"
      ? "Connection refused"
      : fate === "no neighbour" || fate === "no route"
        ? "No route to host"
        : "Connection timed out";
  }

  #receive({ source, destination, payload }: Packet): Fate {
    const from = payload.readUInt16BE(0);
    const to = payload.readUInt16BE(2);
    const isAnswer = Boolean(payload.readUInt8(13) & 0x10);
    if (isAnswer) return `${source} ${from} ${to}` === this.#awaited ? "delivered" : "vanished";
    const listener = this.#services.get(to) ?? this.#services.get(0);
    if (!listener || (listener.address ?? destination) !== destination) return "refused";
    accepted = (path) => listener.service(path, `${source}:${from}`);
    return this.host.send(source, protocols.tcp, segment(to, from, true), 64, destination) === "delivered"
      ? "delivered"
      : "vanished";
  }
}
