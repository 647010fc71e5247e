export interface Route {
  /** A range, such as `10.244.1.0/24`. */
  to: string;
  via?: string;
  link?: string;
  /** The next hop counts as a neighbour, though it is outside the link's subnet. */
  onlink?: boolean;
  blackhole?: boolean;
}

/** One change to a host's network, as `ip`, `bridge` or `iptables` would make it. */
export type Change =
  | { add: "bridge"; name: string; mac?: string }
  /** The other end is on another host, where it may be a bridge's port. */
  | { add: "veth"; name: string; mac?: string; mtu?: number; peer: { host: string; name: string; bridge?: string } }
  | { add: "vxlan"; name: string; mac: string; mtu: number; vni: number; port: number; local: string }
  | { add: "ipip"; name: string; mtu: number }
  | { add: "tun"; name: string; mtu: number }
  | { add: "address"; link: string; address: string }
  | ({ add: "route" } & Route)
  | { add: "neighbour"; link: string; address: string; mac: string }
  /** Where a VXLAN link sends frames for the MAC address. */
  | { add: "forwarding"; link: string; mac: string; address: string }
  | { add: "proxy-arp"; link: string }
  | { add: "masquerade"; from: string; except: string }
  | { remove: "route"; to: string };

/** A program in user space that sends each packet of a TUN link as a UDP datagram to another host, and the reverse. */
export interface Relay {
  link: string;
  port: number;
  /** By the range of addresses behind it, the other host. */
  peers: Record<string, string>;
}

/** A speaker of internal BGP. */
export interface Speaker {
  address: string;
  announces: string[];
  /** A client's routes are reflected to the other peers, and theirs to it. */
  peers: { address: string; isClient?: boolean }[];
  /** Routes go into this link, unless their next hop is within `except`. */
  tunnel?: { link: string; except?: string };
}

export type Drop = "no route" | "TTL exceeded" | "too big" | "no neighbour" | "vanished";

export interface Trace {
  /** Each IP frame as a veth link sent it, in order. */
  hops: { host: string; link: string; frame: Buffer }[];
  /** `vanished` is a drop that leaves no sign, such as a blackhole's. */
  fate: "delivered" | Drop;
}

/** A UDP datagram that may not be fragmented. */
export interface Probe {
  to: string;
  /** Of the whole IP packet. */
  size: number;
  ttl: number;
}

export const probePort = 33_434;
