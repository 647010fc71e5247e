// The addresses and ports of a Service. They are settled before validation, and a refusal here is the only one reported.
import { equal } from "../../../common/json.ts";
import type { Service, ServiceSpec } from "../../core/api.generated.ts";
import { invalid } from "../field-errors.ts";
import { bareError, internalError } from "../refusals.ts";
import { familyOf, parseAddress } from "../validation/addresses.ts";
import { orElse, over, type Problems } from "../validation/rules.ts";
import { addressFields, isExposed, needsHealthCheck, usesNodePorts } from "../validation/services.ts";
import type { KindContext } from "./kind.ts";

const nodePorts = { first: 30_000, last: 32_767 };
/** The low end of the range is left to those who choose their own. */
const reservedPorts = 86;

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

function hasAddress({ type }: ServiceSpec): boolean {
  return type !== "ExternalName";
}

function nodePortsOf({ ports = [] }: ServiceSpec): number[] {
  return ports.flatMap(({ nodePort }) => nodePort ?? []);
}

/** An update that leaves allocated values out keeps them. */
function carryOver(spec: ServiceSpec, old: ServiceSpec): void {
  if (hasAddress(spec) && hasAddress(old)) {
    spec.clusterIP ??= old.clusterIP;
    spec.clusterIPs ??= old.clusterIPs;
  }
  const kept = nodePortsOf(spec);
  for (const port of usesNodePorts(spec) && usesNodePorts(old) ? (spec.ports ?? []) : []) {
    const earlier = old.ports?.find(({ name }) => name === port.name)?.nodePort;
    if (!kept.includes(earlier as number)) port.nodePort ??= earlier;
  }
  if (needsHealthCheck(spec) && needsHealthCheck(old)) spec.healthCheckNodePort ??= old.healthCheckNodePort;
  // A client that knows only `clusterIP` leaves the list as it found it.
  if (spec.clusterIP === old.clusterIP) spec.clusterIPs ??= old.clusterIPs;
  else if (equal(spec.clusterIPs, old.clusterIPs)) spec.clusterIPs = spec.clusterIP ? [spec.clusterIP] : undefined;
}

/** A change of type drops what the new type cannot have, unless the same write sets it. */
export function dropOutgrown({ spec, status }: Service, { spec: old }: Service): void {
  const drop = (...keys: (keyof ServiceSpec)[]): void => {
    if (keys.every((key) => equal(spec[key], old[key]))) for (const key of keys) delete spec[key];
  };
  if (!hasAddress(spec)) {
    drop("clusterIP", "clusterIPs");
    drop("ipFamilies");
    drop("ipFamilyPolicy");
  }
  if (usesNodePorts(old) && !usesNodePorts(spec) && nodePortsOf(spec).every((port) => nodePortsOf(old).includes(port)))
    for (const port of spec.ports ?? []) delete port.nodePort;
  if (!needsHealthCheck(spec)) drop("healthCheckNodePort");
  if (!isExposed(spec)) drop("externalTrafficPolicy");
  if (spec.type === "LoadBalancer") return;
  drop("allocateLoadBalancerNodePorts");
  drop("loadBalancerClass");
  status.loadBalancer = {};
}

/** The cluster has IPv4 only. A headless Service without a selector needs no address, and so may have both families. */
function settleFamilies(spec: ServiceSpec, old: ServiceSpec | undefined): Problems {
  const isBare = spec.clusterIP === "None" && !spec.selector;
  spec.ipFamilyPolicy ??= old?.ipFamilyPolicy ?? (isBare ? "RequireDualStack" : "SingleStack");
  const isSingle = spec.ipFamilyPolicy === "SingleStack";
  const badPolicy = (why: string): Problems => invalid("spec.ipFamilyPolicy", spec.ipFamilyPolicy, why);
  const tooMany = (what: string): Problems =>
    badPolicy(`must be 'RequireDualStack' or 'PreferDualStack' when multiple ${what} are specified`);
  const contradictions = (): Problems => {
    if (isSingle && equal(spec.ipFamilies, old?.ipFamilies)) spec.ipFamilies &&= spec.ipFamilies.slice(0, 1);
    return [
      isSingle && spec.clusterIPs?.length === 2 && tooMany("cluster IPs"),
      isSingle && spec.ipFamilies?.length === 2 && tooMany("IP families"),
      over(
        "spec.clusterIPs",
        spec.clusterIPs,
        (at, address, index) =>
          !spec.ipFamilies?.[index] &&
          familyOf(address) === "IPv6" &&
          invalid(at, spec.clusterIPs, "IPv6 is not configured on this cluster"),
      ),
    ];
  };
  const unavailable = (): Problems => {
    spec.ipFamilies ??= ["IPv4"];
    if (isBare && !isSingle) spec.ipFamilies = [...new Set([...spec.ipFamilies, "IPv4", "IPv6"])];
    return (
      !isBare && [
        spec.ipFamilyPolicy === "RequireDualStack" &&
          badPolicy("this cluster is not configured for dual-stack services"),
        over(
          "spec.ipFamilies",
          spec.ipFamilies,
          (at, family) => family !== "IPv4" && invalid(at, family, "not configured on this cluster"),
        ),
      ]
    );
  };
  return orElse(addressFields("spec", spec), () => orElse(contradictions(), unavailable));
}

function takeAddress(spec: ServiceSpec, others: ServiceSpec[], context: KindContext): Problems {
  const taken = new Set(others.map(({ clusterIP }) => clusterIP));
  const { clusterIP, clusterIPs } = spec;
  const range = context.serviceRange;
  if (clusterIP === undefined) {
    const addressAt = (index: number): string => range.addressAt(range.firstFree + index);
    spec.clusterIP = pick(range.last - range.firstFree + 1, addressAt, taken, context);
    if (spec.clusterIP === undefined) throw internalError("failed to allocate a serviceIP: range is full");
    spec.clusterIPs = [spec.clusterIP];
  }
  const address = parseAddress(clusterIP ?? "")?.toString();
  const refuse = (why: string): Problems =>
    invalid("spec.clusterIPs", clusterIPs, `failed to allocate IP ${clusterIP}: ${why}`);
  if (address === undefined) return undefined;
  const outside = context.dryRun
    ? `the provided IP (${address}) is not in the valid range. The range of valid IPs is ${range.cidr}`
    : "the provided network does not match the current range";
  if (!range.has(address)) return refuse(outside);
  return taken.has(address) && !context.dryRun && refuse("provided IP is already allocated");
}

function takePorts(
  spec: ServiceSpec,
  old: ServiceSpec | undefined,
  others: ServiceSpec[],
  context: KindContext,
): Problems {
  const taken = new Set(others.flatMap((other) => [other.healthCheckNodePort, ...nodePortsOf(other)]));
  const busy = new Set([...taken, ...nodePortsOf(spec), spec.healthCheckNodePort]);
  const first = nodePorts.first + reservedPorts;
  const nextPort = (): number | undefined => pick(nodePorts.last - first + 1, (index) => first + index, busy, context);
  const obstacle = (port: number): string | undefined => {
    const isOutside = port < nodePorts.first || port > nodePorts.last;
    // Kubernetes' dry run does not look at the range.
    if (isOutside && !context.dryRun)
      return `provided port is not in the valid range. The range of valid ports is ${nodePorts.first}-${nodePorts.last}`;
    return taken.size === taken.add(port).size ? "provided port is already allocated" : undefined;
  };
  const ports = usesNodePorts(spec) ? (spec.ports ?? []) : [];
  for (const [index, port] of ports.entries()) {
    // The protocols of one port share its node port.
    const twins = ports.filter((other) => other.port === port.port && !old);
    if (spec.allocateLoadBalancerNodePorts !== false || spec.type === "NodePort")
      port.nodePort ??= twins.find(({ nodePort }) => nodePort)?.nodePort ?? nextPort();
    const sharers = ports.slice(0, index).filter(({ nodePort }) => nodePort && nodePort === port.nodePort);
    if (old && sharers.some(({ protocol }) => protocol === port.protocol))
      throw bareError(`duplicate nodePort: {${port.protocol} ${port.nodePort}}`);
    const why = port.nodePort && !sharers.some((other) => old ?? twins.includes(other)) && obstacle(port.nodePort);
    if (why) return invalid(`spec.ports[${index}].nodePort`, port.nodePort, why);
  }
  if (!needsHealthCheck(spec) || (old && needsHealthCheck(old))) return undefined;
  spec.healthCheckNodePort ??= nextPort();
  const why = obstacle(spec.healthCheckNodePort ?? 0);
  if (why) throw internalError(`failed to allocate requested HealthCheck NodePort ${spec.healthCheckNodePort}: ${why}`);
  return undefined;
}

export function allocate({ metadata, spec }: Service, old: Service | undefined, context: KindContext): Problems {
  if (old) carryOver(spec, old.spec);
  else if (spec.clusterIP) spec.clusterIPs ??= [spec.clusterIP];
  if (!hasAddress(spec)) return undefined;
  const { uid } = old?.metadata ?? metadata;
  const others = [...context.stored<Service>("services")]
    .filter((other) => other.metadata.uid !== uid)
    .map((other) => other.spec);
  return orElse(settleFamilies(spec, old?.spec), () =>
    orElse(!(old && hasAddress(old.spec)) && takeAddress(spec, others, context), () =>
      takePorts(spec, old?.spec, others, context),
    ),
  );
}
