import { contains } from "../../common/network/addresses.ts";
import { type Packet, protocols } from "../../common/network/packets.ts";
import { endpointSlices, services } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { EndpointSlice, Service, ServicePort } from "../core/api.generated.ts";
import { keyOf } from "../core/objects.ts";
import { HealthPorts } from "./health-ports.ts";
import type { Fate } from "./link.ts";
import type { Redirection } from "./nat.ts";
import { type NodeNetwork, podNetwork } from "./node-network.ts";

interface Backend {
  address: string;
  port: number;
  /** The nodes whose clients it should serve first. */
  forNodes?: { name: string }[];
}

interface Rule {
  backends: Backend[];
  /** What becomes of a packet when there are none. */
  otherwise: Fate;
  masquerades: boolean;
  /** In milliseconds. */
  affinity: number;
}

const numbers: Record<string, number> = { TCP: protocols.tcp, UDP: protocols.udp };
const nodePorts = "any";

/** The ready endpoints, or failing those the ones that are terminating but still serve. */
function backendsOf(slices: EndpointSlice[], { name = "" }: ServicePort, onlyOn?: string): Backend[] {
  const all = slices.flatMap(({ ports, endpoints }) => {
    const port = ports?.find((each) => (each.name ?? "") === name)?.port;
    return (port ? (endpoints ?? []) : [])
      .filter(({ nodeName }) => (onlyOn ?? nodeName) === nodeName)
      .map(({ addresses, conditions, hints }) => ({
        address: addresses?.[0] ?? "",
        port: port ?? 0,
        ...conditions,
        ...hints,
      }));
  });
  const ready = all.filter((each) => each.ready ?? true);
  return ready.length > 0 ? ready : all.filter(({ serving, terminating }) => serving && terminating);
}

/** Hints count only if every backend has one, and some name this node. */
function preferredOn(node: string, backends: Backend[]): Backend[] {
  const hinted = backends.filter(({ forNodes }) => forNodes?.some(({ name }) => name === node));
  return hinted.length > 0 && backends.every(({ forNodes }) => forNodes) ? hinted : backends;
}

function rulesOf({ spec }: Service, slices: EndpointSlice[], node: string): [string, Rule][] {
  const affinity =
    spec.sessionAffinity === "ClientIP" ? (spec.sessionAffinityConfig?.clientIP?.timeoutSeconds ?? 0) * 1000 : 0;
  return (spec.clusterIP && spec.clusterIP !== "None" ? (spec.ports ?? []) : []).flatMap((port) => {
    const rule = (place: string, policy: string | undefined, isExternal: boolean): [string, Rule] => [
      `${numbers[port.protocol ?? ""]} ${place}`,
      {
        backends: policy === "Local" ? backendsOf(slices, port, node) : preferredOn(node, backendsOf(slices, port)),
        otherwise: backendsOf(slices, port).length > 0 ? "vanished" : "refused",
        masquerades: isExternal && policy !== "Local",
        affinity,
      },
    ];
    return [
      rule(`${spec.clusterIP}:${port.port}`, spec.internalTrafficPolicy, false),
      ...(port.nodePort ? [rule(`${nodePorts}:${port.nodePort}`, spec.externalTrafficPolicy, true)] : []),
    ];
  });
}

/** Keeps a node's NAT rules in step with Services and their EndpointSlices. The rules outlive it. */
export function runProxy(manager: Manager, node: string, { own: station }: NodeNetwork): void {
  const { host } = station;
  const healthPorts = new HealthPorts(station, node);
  manager.signal.onFire(() => healthPorts.close());
  const allServices = manager.informer(services);
  const allSlices = manager.informer(endpointSlices);
  const rules = new Map<string, Rule>();
  const written = new Map<string, string[]>();
  const recent = new Map<string, Backend & { at: number }>();
  const serviceOf = ({ metadata }: EndpointSlice): string =>
    `${metadata.namespace}/${metadata.labels?.["kubernetes.io/service-name"]}`;
  const queue = manager.control(async (key) => {
    const service = allServices.lister.get(key);
    const slices = service
      ? allSlices.lister.list(service.metadata.namespace).filter((slice) => serviceOf(slice) === key)
      : [];
    const own = service ? rulesOf(service, slices, node) : [];
    healthPorts.update(key, service, slices);
    for (const place of written.get(key) ?? []) rules.delete(place);
    for (const [place, rule] of own) rules.set(place, rule);
    if (service)
      written.set(
        key,
        own.map(([place]) => place),
      );
    else written.delete(key);
  }, 1);
  allServices.onChange((_before, _after, { object }) => queue.add(keyOf(object)));
  allSlices.onChange((_before, _after, { object }) => queue.add(serviceOf(object)));

  host.nat.redirect = ({ protocol, source, destination, payload }: Packet): Redirection | Fate | undefined => {
    const place = `${protocol} ${host.addresses.has(destination) ? nodePorts : destination}:${payload.readUInt16BE(2)}`;
    const rule = rules.get(place);
    const last = recent.get(`${source} ${place}`);
    const now = manager.clock.now();
    if (rule === undefined || rule.backends.length === 0) return rule?.otherwise;
    const familiar =
      last && now - last.at < rule.affinity && rule.backends.find(({ address }) => address === last.address);
    const { address, port } = familiar || (rule.backends[manager.random.below(rule.backends.length)] as Backend);
    if (rule.affinity > 0) recent.set(`${source} ${place}`, { address, port, at: now });
    // A pod that is sent to itself would not take the answer.
    return { address, port, masquerades: rule.masquerades || address === source || !contains(podNetwork, source) };
  };
}
