// The records of Kubernetes' DNS specification, version 1.1.0.
import type { Answer } from "dns-packet";
import ipaddr from "ipaddr.js";
import type { EndpointSlice, Service } from "../../core/api.generated.ts";

export const clusterDomain = "cluster.local";
const ttl = 5;

/** What the name server knows of the cluster. */
export interface Directory {
  hasNamespace(name: string): boolean;
  services(namespace?: string): Service[];
  slicesOf(service: Service): EndpointSlice[];
}

interface Port {
  name?: string;
  protocol?: string;
  port?: number;
}

function addressRecord(name: string, data: string): Answer {
  return { name, type: data.includes(":") ? "AAAA" : "A", ttl, data };
}

function pointerRecord(address: string, data: string): Answer[] {
  if (!ipaddr.IPv4.isValidFourPartDecimal(address)) return [];
  return [{ name: `${address.split(".").reverse().join(".")}.in-addr.arpa`, type: "PTR", ttl, data }];
}

function portRecords(service: string, ports: Port[], target: string): Answer[] {
  return ports
    .filter(({ name, port }) => name && port)
    .map(({ name, protocol = "TCP", port = 0 }) => ({
      name: `_${name}._${protocol.toLowerCase()}.${service}`,
      type: "SRV",
      ttl,
      data: { priority: 0, weight: 100, port, target },
    }));
}

function endpointRecords(name: string, { endpoints, ports, addressType }: EndpointSlice): Answer[] {
  const ready = addressType === "FQDN" ? [] : (endpoints ?? []).filter(({ conditions }) => conditions?.ready ?? true);
  return ready.flatMap(({ addresses, hostname }) =>
    (addresses ?? []).flatMap((address) => {
      const own = `${hostname ?? address.replace(/[.:]/g, "-")}.${name}`;
      return [
        addressRecord(name, address),
        addressRecord(own, address),
        ...pointerRecord(address, own),
        ...portRecords(name, ports ?? [], own),
      ];
    }),
  );
}

function recordsOf(service: Service, directory: Directory): Answer[] {
  const { metadata, spec } = service;
  const name = `${metadata.name}.${metadata.namespace}.svc.${clusterDomain}`;
  if (spec.type === "ExternalName")
    return [{ name, type: "CNAME", ttl, data: (spec.externalName ?? "").replace(/\.$/, "") }];
  if (spec.clusterIP === "None") return directory.slicesOf(service).flatMap((slice) => endpointRecords(name, slice));
  return [
    ...(spec.clusterIPs ?? []).flatMap((address) => [addressRecord(name, address), ...pointerRecord(address, name)]),
    ...portRecords(name, spec.ports ?? [], name),
  ];
}

/** The records that can have the name, which is in lower case. Nothing where the name is not the cluster's to answer. */
function candidatesFor(name: string, directory: Directory): Answer[] | undefined {
  if (name.endsWith(".in-addr.arpa")) return directory.services().flatMap((each) => recordsOf(each, directory));
  if (!`.${name}`.endsWith(`.${clusterDomain}`)) return undefined;
  const [zone, namespace = "", first = ""] = name.split(".").reverse().slice(clusterDomain.split(".").length);
  const address = first.replaceAll("-", ".");
  if (zone === "dns-version") return [{ name: `${zone}.${clusterDomain}`, type: "TXT", ttl, data: "1.1.0" }];
  if (zone === "pod" && directory.hasNamespace(namespace) && ipaddr.IPv4.isValidFourPartDecimal(address))
    return [addressRecord(`${first}.${namespace}.pod.${clusterDomain}`, address)];
  const service = namespace && directory.services(namespace).find(({ metadata }) => metadata.name === first);
  return service ? recordsOf(service, directory) : [];
}

export interface Finding {
  code: "NOERROR" | "NXDOMAIN" | "REFUSED";
  answers: Answer[];
}

/** Follows aliases as far as they stay in the cluster. */
export function lookUp(name: string, type: string, directory: Directory, passed: string[] = []): Finding {
  const wanted = name.toLowerCase();
  const own = candidatesFor(wanted, directory)?.filter((record) => record.name === wanted);
  if (own === undefined) return { code: "REFUSED", answers: [] };
  const [first] = own;
  if (first?.type === "CNAME" && type !== "CNAME" && !passed.includes(wanted))
    return { code: "NOERROR", answers: [first, ...lookUp(first.data, type, directory, [...passed, wanted]).answers] };
  const distinct = new Map(own.filter((record) => record.type === type).map((each) => [JSON.stringify(each), each]));
  return { code: first ? "NOERROR" : "NXDOMAIN", answers: [...distinct.values()] };
}
