import type { Pod } from "../core/api.generated.ts";
import { clusterDomain } from "../network/dns/records.ts";
import { controlPlaneAddress } from "../network/node-network.ts";

interface Resolver {
  nameservers: string[];
  searches: string[];
  options: { name?: string; value?: string }[];
}

const mostServers = 3;

/** A simulated node has no name server of its own, and the kubelet then names the loopback address. */
function resolverByPolicy({ metadata, spec: { dnsPolicy, hostNetwork } }: Pod): Resolver {
  if (dnsPolicy === "None") return { nameservers: [], searches: [], options: [] };
  if (dnsPolicy === "Default" || (hostNetwork && dnsPolicy !== "ClusterFirstWithHostNet"))
    return { nameservers: ["127.0.0.1"], searches: ["."], options: [] };
  return {
    nameservers: [controlPlaneAddress],
    searches: [`${metadata.namespace}.svc.${clusterDomain}`, `svc.${clusterDomain}`, clusterDomain],
    options: [{ name: "ndots", value: "5" }],
  };
}

/** A pod's `/etc/resolv.conf`: what its policy gives, with its `dnsConfig` laid over that. */
export function resolvConfOf(pod: Pod): string {
  const usual = resolverByPolicy(pod);
  const { nameservers = [], searches = [], options = [] } = pod.spec.dnsConfig ?? {};
  const settings = new Map(
    [...usual.options, ...options].map(({ name, value }) => [name, value ? `${name}:${value}` : name]),
  );
  const lines = [
    ["search", ...new Set([...usual.searches, ...searches])],
    ...[...new Set([...usual.nameservers, ...nameservers])].slice(0, mostServers).map((each) => ["nameserver", each]),
    ["options", ...settings.values()],
  ];
  return lines.flatMap((words) => (words.length > 1 ? `${words.join(" ")}\n` : [])).join("");
}
