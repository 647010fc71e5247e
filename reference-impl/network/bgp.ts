import { contains } from "../../common/network/addresses.ts";
import type { Speaker } from "../../common/network/changes.ts";
import type { Fabric } from "./fabric.ts";
import { Station } from "./station.ts";

const port = 179;

/** Internal BGP with route reflection. A session needs a connection through the model; its updates are then calls. */
export class BgpSpeaker {
  /** For each established session, whether the peer is a client. */
  readonly peers = new Map<BgpSpeaker, boolean>();
  readonly address: string;
  readonly #settings: Speaker;
  readonly #station: Station;
  /** By range: the next hop, and the peer that told of it. */
  readonly #known = new Map<string, { nextHop: string; from?: BgpSpeaker }>();

  /** `others` are the fabric's speakers by address, which this one joins. */
  constructor(fabric: Fabric, name: string, settings: Speaker, others: Map<string, BgpSpeaker>) {
    this.address = settings.address;
    this.#settings = settings;
    this.#station = new Station(fabric, fabric.host(name), settings.address);
    this.#station.listen(port, (socket) => socket.destroy());
    for (const to of settings.announces) {
      this.#known.set(to, { nextHop: this.address });
      this.#station.host.addRoute({ to, blackhole: true });
    }
    others.set(this.address, this);
    for (const { address, isClient = false } of settings.peers) {
      const peer = others.get(address);
      if (peer === undefined) continue;
      const entry = peer.#settings.peers.find((each) => each.address === this.address);
      if (!entry || typeof this.#station.connect(address, port) === "string") continue;
      this.#open(peer, isClient);
      peer.#open(this, entry.isClient ?? false);
    }
  }

  #open(peer: BgpSpeaker, isClient: boolean): void {
    this.peers.set(peer, isClient);
    for (const [range, { nextHop, from }] of [...this.#known])
      if (this.#passesOn(from, peer)) peer.#learn(range, nextHop, this);
  }

  /** A route that was learnt goes further only from a client, or to one. */
  #passesOn(from: BgpSpeaker | undefined, to: BgpSpeaker): boolean {
    return from === undefined || (from !== to && Boolean(this.peers.get(from) || this.peers.get(to)));
  }

  #learn(to: string, nextHop: string, from: BgpSpeaker): void {
    if (this.#known.has(to)) return;
    const { host } = this.#station;
    const { tunnel } = this.#settings;
    this.#known.set(to, { nextHop, from });
    if (tunnel && !(tunnel.except && contains(tunnel.except, nextHop)))
      host.addRoute({ to, via: nextHop, link: tunnel.link, onlink: true });
    else host.addRoute({ to, via: host.routes.lookUp(nextHop)?.via ?? nextHop });
    for (const peer of this.peers.keys()) if (this.#passesOn(from, peer)) peer.#learn(to, nextHop, this);
  }
}
