import type { Service, ServiceSpec } from "../../core/api.generated.ts";
import { type FieldError, invalid } from "../field-errors.ts";
import { each, when } from "./checks.ts";
import type { KindContext } from "./kind.ts";

const range = "10.96.0.0/16";
const nodePorts = { first: 30_000, last: 32_767 };
/** The low end of each range is left to those who choose their own. */
const reserved = { addresses: 257, ports: 86 };

function others({ metadata }: Service, context: KindContext): ServiceSpec[] {
  const all = [...context.stored<Service>("services")];
  return all.filter((other) => other.metadata.uid !== metadata.uid).map(({ spec }) => spec);
}

function takenPorts(specs: ServiceSpec[]): Set<number | undefined> {
  return new Set(
    specs.flatMap(({ ports = [], healthCheckNodePort }) => [
      healthCheckNodePort,
      ...ports.map(({ nodePort }) => nodePort),
    ]),
  );
}

/** The first free value from a random start, which is then taken. */
function pick<T>(
  count: number,
  at: (index: number) => T,
  taken: Set<T | undefined>,
  { random }: KindContext,
): T | undefined {
  const start = random.below(count);
  for (let offset = 0; offset < count; offset++) {
    const candidate = at((start + offset) % count);
    if (taken.size < taken.add(candidate).size) return candidate;
  }
  return undefined;
}

export function usesNodePorts({ type }: ServiceSpec): boolean {
  return type === "NodePort" || type === "LoadBalancer";
}

/** An update that leaves allocated values out keeps them, and a change of type drops those it no longer needs. */
function carryOver(spec: ServiceSpec, old: ServiceSpec): void {
  if (spec.type === "ExternalName") {
    if (spec.clusterIP === old.clusterIP)
      Object.assign(spec, {
        clusterIP: undefined,
        clusterIPs: undefined,
        ipFamilies: undefined,
        ipFamilyPolicy: undefined,
      });
  } else {
    spec.clusterIP ||= old.clusterIP;
  }
  for (const port of spec.ports ?? []) {
    const earlier = old.ports?.find(({ name }) => name === port.name)?.nodePort;
    if (usesNodePorts(spec)) port.nodePort ||= earlier;
    else if (port.nodePort === earlier) delete port.nodePort;
  }
  if (!usesNodePorts(spec) && spec.externalTrafficPolicy === old.externalTrafficPolicy)
    delete spec.externalTrafficPolicy;
  if (spec.type !== "LoadBalancer" && old.type === "LoadBalancer") delete spec.allocateLoadBalancerNodePorts;
  spec.healthCheckNodePort ||= old.healthCheckNodePort;
}

export function allocate(service: Service, old: Service | undefined, context: KindContext): void {
  const { spec } = service;
  if (old !== undefined) carryOver(spec, old.spec);
  if (spec.type === "ExternalName") return;
  const specs = others(service, context);
  const addressAt = (index: number): string =>
    `10.96.${(index + reserved.addresses) >> 8}.${(index + reserved.addresses) & 255}`;
  spec.clusterIP ||=
    spec.clusterIPs?.[0] ??
    pick(65_535 - reserved.addresses, addressAt, new Set(specs.map(({ clusterIP }) => clusterIP)), context);
  spec.clusterIPs = [spec.clusterIP ?? ""];
  const isBare = spec.clusterIP === "None" && !spec.selector;
  spec.ipFamilyPolicy ??= isBare ? "RequireDualStack" : "SingleStack";
  spec.ipFamilies ??= isBare && spec.ipFamilyPolicy !== "SingleStack" ? ["IPv4", "IPv6"] : ["IPv4"];
  const taken = takenPorts([...specs, spec]);
  const first = nodePorts.first + reserved.ports;
  const nextPort = (): number | undefined => pick(nodePorts.last - first + 1, (index) => first + index, taken, context);
  if (usesNodePorts(spec) && spec.allocateLoadBalancerNodePorts !== false) {
    for (const port of spec.ports ?? [])
      port.nodePort ||= spec.ports?.find((twin) => twin.port === port.port && twin.nodePort)?.nodePort ?? nextPort();
  }
  const needsCheck = spec.type === "LoadBalancer" && spec.externalTrafficPolicy === "Local";
  spec.healthCheckNodePort = needsCheck ? spec.healthCheckNodePort || nextPort() : undefined;
}

/** Whether the addresses and ports that the client chose can be had. */
export function validateAllocation(service: Service, context: KindContext): FieldError[] {
  const { clusterIP = "None", clusterIPs, ports } = service.spec;
  const specs = others(service, context);
  const taken = takenPorts(specs);
  const refuse = (why: string): FieldError =>
    invalid("spec.clusterIPs", clusterIPs, `failed to allocate IP ${clusterIP}: ${why}`);
  return [
    ...when(clusterIP !== "None" && !clusterIP.startsWith("10.96."), () =>
      refuse(`the provided IP (${clusterIP}) is not in the valid range. The range of valid IPs is ${range}`),
    ),
    ...when(clusterIP !== "None" && specs.some((other) => other.clusterIP === clusterIP), () =>
      refuse("provided IP is already allocated"),
    ),
    ...each("spec.ports", ports, (at, { nodePort }) => {
      if (!nodePort) return [];
      const outside = `provided port is not in the valid range. The range of valid ports is ${nodePorts.first}-${nodePorts.last}`;
      if (nodePort < nodePorts.first || nodePort > nodePorts.last)
        return [invalid(`${at}.nodePort`, nodePort, outside)];
      return when(taken.has(nodePort), () => invalid(`${at}.nodePort`, nodePort, "provided port is already allocated"));
    }),
  ];
}
