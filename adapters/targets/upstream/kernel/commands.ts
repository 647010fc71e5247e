import type { Change, Speaker } from "../../../../common/network/changes.ts";

function option(name: string, value: unknown): string {
  return value === undefined ? "" : ` ${name} ${value}`;
}

/** The commands that make a change, each with the host that runs it if that is another. `pidOf` finds a host's namespace. */
export function commandsOf(
  change: Change,
  pidOf: (host: string) => number | undefined,
): [command: string, host?: string][] {
  if ("remove" in change) return [[`ip route del ${change.to}`]];
  const { name, mac, mtu } = change as { name?: string; mac?: string; mtu?: number };
  const link = `ip link add name ${name} up${option("address", mac)}${option("mtu", mtu)} type`;
  switch (change.add) {
    case "bridge":
    case "ipip":
      return [[`${link} ${change.add}`]];
    case "veth": {
      const { peer } = change;
      return [
        [`${link} veth peer name ${peer.name}${option("mtu", mtu)} netns ${pidOf(peer.host)}`],
        [`ip link set dev ${peer.name} up${option("master", peer.bridge)}`, peer.host],
      ];
    }
    case "vxlan":
      return [[`${link} vxlan id ${change.vni} local ${change.local} dstport ${change.port} nolearning`]];
    case "tun":
      return [[`ip tuntap add dev ${name} mode tun`], [`ip link set dev ${name} up mtu ${mtu}`]];
    case "address":
      return [[`ip address add ${change.address} dev ${change.link}`]];
    case "route":
      return [
        [
          `ip route replace ${change.blackhole ? "blackhole " : ""}${change.to}${option("via", change.via)}${option("dev", change.link)}${change.onlink ? " onlink" : ""}`,
        ],
      ];
    case "neighbour":
      return [[`ip neighbour replace ${change.address} lladdr ${mac} dev ${change.link} nud permanent`]];
    case "forwarding":
      return [[`bridge fdb replace ${mac} dev ${change.link} dst ${change.address}`]];
    case "proxy-arp":
      return [[`sysctl -w net/ipv4/conf/${change.link}/proxy_arp=1 net/ipv4/neigh/${change.link}/proxy_delay=0`]];
    case "masquerade":
      return [[`iptables -t nat -A POSTROUTING -s ${change.from} ! -d ${change.except} -j MASQUERADE`]];
  }
}

/** A session's name holds its peer's address. */
export function birdConfiguration({ address, announces, peers }: Speaker): string {
  const ours = "export where source = RTS_STATIC || source = RTS_BGP";
  const sessions = peers.map(
    (peer) => `protocol bgp 'peer-${peer.address}' {
  local ${address} as 64512; neighbor ${peer.address} as 64512; ${peer.isClient ? "rr client;" : ""}
  connect delay time 1; connect retry time 1; error wait time 1, 1;
  ipv4 { import all; ${ours}; };
}`,
  );
  return `router id ${address};
protocol device {}
protocol direct { ipv4; interface "eth0"; }
protocol static { ipv4; ${announces.map((range) => `route ${range} blackhole;`).join(" ")} }
protocol kernel { learn; ipv4 { import all; ${ours}; }; }
${sessions.join("\n")}
`;
}
