import type { Pod } from "../../core/api.generated.ts";
import { clusterDomain } from "../../network/dns/records.ts";
import type { NodeContext } from "../context.ts";
import type { Sandbox } from "../runtime/container.ts";
import type { Mount } from "../runtime/mounts.ts";
import { Volume } from "../runtime/volume.ts";
import { diskOf } from "./disks.ts";

const loopback = ["127.0.0.1\tlocalhost", "::1\tlocalhost ip6-localhost ip6-loopback"];
const multicast = [
  "fe00::0\tip6-localnet",
  "fe00::0\tip6-mcastprefix",
  "fe00::1\tip6-allnodes",
  "fe00::2\tip6-allrouters",
];

/** A pod's `/etc/hosts`. On the host's network it starts as a copy of the node's. */
export function hostsFile(node: NodeContext, { metadata, spec }: Pod, { station, hostname }: Sandbox): Mount {
  const [short = ""] = spec.subdomain ? hostname.split(".") : [hostname];
  const names = spec.subdomain
    ? [`${short}.${spec.subdomain}.${metadata.namespace}.svc.${clusterDomain}`, short]
    : [short];
  const aliases = (spec.hostAliases ?? []).map(({ ip, hostnames = [] }) => [ip, ...hostnames].join("\t"));
  const lines = [
    ...(spec.hostNetwork
      ? [
          "# Kubernetes-managed hosts file (host network).",
          String(diskOf(node).top.find("/etc/hosts")?.bytes).trimEnd(),
        ]
      : ["# Kubernetes-managed hosts file.", ...loopback, ...multicast, [station.address, ...names].join("\t")]),
    ...(aliases.length > 0 ? ["", "# Entries added by HostAliases.", ...aliases] : []),
  ];
  const volume = new Volume();
  return { path: "/etc/hosts", volume, source: volume.put("hosts", Buffer.from(`${lines.join("\n")}\n`)) };
}
