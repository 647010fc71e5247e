// What the slices and the Endpoints of a Service should hold.
import { isIPv6 } from "node:net";
import type { EndpointSlice, Endpoints, Pod, Service } from "../../core/api.generated.ts";
import { isSidecar } from "../../core/pod-resources.ts";
import { matchesSelector } from "../../core/selectors.ts";
import { hasEnded, isReady } from "../pod-control.ts";

export type SliceBody = Pick<EndpointSlice, "addressType" | "ports" | "endpoints">;
export type Content = SliceBody & { endpoints: NonNullable<SliceBody["endpoints"]> };
type Hints = Content["endpoints"][number]["hints"];
type Subset = NonNullable<Endpoints["subsets"]>[number];

const sliceSize = 100;

/** A named targetPort is looked up in each pod, and left out where the pod has none of that name. */
function portsOn({ spec }: Service, pod: Pod): EndpointSlice["ports"] {
  const { containers, initContainers = [] } = pod.spec;
  const declared = [...containers, ...initContainers.filter(isSidecar)].flatMap(({ ports = [] }) => ports);
  return (spec.ports ?? []).flatMap(({ name = "", protocol, appProtocol, targetPort }) => {
    const port =
      typeof targetPort === "string"
        ? declared.find((each) => each.name === targetPort && each.protocol === protocol)?.containerPort
        : targetPort;
    return port ? { name, protocol, port, appProtocol } : [];
  });
}

/** Tells kube-proxy whom a ready endpoint should serve first. */
function hintsFor({ spec }: Service, zone: string | undefined, node: string | undefined): Hints {
  const forZones = spec.trafficDistribution && zone ? [{ name: zone }] : undefined;
  const forNodes = spec.trafficDistribution === "PreferSameNode" && node ? [{ name: node }] : undefined;
  return forZones || forNodes ? { forZones, forNodes } : undefined;
}

/** One content for each set of port numbers. */
export function selected(service: Service, candidates: Pod[], zoneOf: (pod: Pod) => string | undefined): Content[] {
  const groups = new Map<string, Content>();
  for (const pod of candidates) {
    const {
      metadata: { name, namespace, uid, labels: own, deletionTimestamp },
      spec,
      status,
    } = pod;
    if (!status.podIP || hasEnded(pod) || !matchesSelector({ matchLabels: service.spec.selector }, own)) continue;
    const ports = portsOn(service, pod);
    const serving = isReady(pod);
    const terminating = Boolean(deletionTimestamp);
    const group = groups.get(JSON.stringify(ports)) ?? { addressType: "IPv4", ports, endpoints: [] };
    groups.set(JSON.stringify(ports), group);
    const ready = Boolean(service.spec.publishNotReadyAddresses) || (serving && !terminating);
    group.endpoints.push({
      addresses: [status.podIP],
      conditions: { ready, serving, terminating },
      hints: ready ? hintsFor(service, zoneOf(pod), spec.nodeName) : undefined,
      targetRef: { kind: "Pod", namespace, name, uid },
      hostname: spec.subdomain === service.metadata.name ? spec.hostname : undefined,
      nodeName: spec.nodeName,
      zone: zoneOf(pod),
    });
  }
  return [...groups.values()];
}

/** One content for each family of addresses. */
export function mirrored({ ports = [], addresses = [], notReadyAddresses = [] }: Subset): Content[] {
  const all = [...addresses, ...notReadyAddresses].map(({ ip, ...rest }, index) => ({
    addresses: [ip],
    conditions: { ready: index < addresses.length },
    ...rest,
  }));
  return (["IPv4", "IPv6"] as const).map((addressType) => ({
    addressType,
    ports: ports.map((port) => ({ name: "", ...port })),
    endpoints: all.filter(({ addresses: [ip = ""] }) => isIPv6(ip) === (addressType === "IPv6")),
  }));
}

export function subsetOf({ ports, endpoints: all }: Content): Subset {
  const those = (ready: boolean): Subset["addresses"] => {
    const chosen = all.filter(({ conditions }) => conditions.ready === ready && (ready || !conditions.terminating));
    return chosen.length > 0
      ? chosen.map(({ addresses, hostname, nodeName, targetRef }) => ({
          ip: addresses?.[0] ?? "",
          hostname,
          nodeName,
          targetRef,
        }))
      : undefined;
  };
  return {
    addresses: those(true),
    notReadyAddresses: those(false),
    ports: ports?.length
      ? ports.map((port) => ({ ...port, name: port.name || undefined, port: port.port ?? 0 }))
      : undefined,
  };
}

export function chunked({ addressType, ports, endpoints: all }: Content): Content[] {
  return Array.from({ length: Math.ceil(all.length / sliceSize) }, (_, index) => ({
    addressType,
    ports: ports?.length ? ports : null,
    endpoints: all.slice(index * sliceSize, (index + 1) * sliceSize),
  }));
}
