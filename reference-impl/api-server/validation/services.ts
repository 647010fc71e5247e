import type { LoadBalancerIngress, Service, ServicePort, ServiceSpec } from "../../core/api.generated.ts";
import { duplicate, forbidden, invalid, required } from "../field-errors.ts";
import {
  cidr,
  cidrWarnings,
  familyOf,
  ip,
  ipWarnings,
  oneForEachFamily,
  parseAddress,
  reachable,
} from "./addresses.ts";
import { dnsLabel, portNumber, portOrName, protocol, qualifiedName, subdomain } from "./formats.ts";
import {
  absent,
  all,
  between,
  type Check,
  each,
  fields,
  filled,
  isSet,
  memory,
  must,
  oneOf,
  orElse,
  over,
  type Problems,
  present,
  unique,
  uniqueItems,
} from "./rules.ts";
import { labels } from "./selectors.ts";

const formerHints = "service.kubernetes.io/topology-aware-hints";
const topologyMode = "service.kubernetes.io/topology-mode";
const sourceRanges = "service.beta.kubernetes.io/load-balancer-source-ranges";
const forBalancers = "may only be used when `type` is 'LoadBalancer'";

export function usesNodePorts({ type }: ServiceSpec): boolean {
  return type === "NodePort" || type === "LoadBalancer";
}

export function isExposed(spec: ServiceSpec): boolean {
  return usesNodePorts(spec) || (spec.type === "ClusterIP" && isSet(spec.externalIPs));
}

export function needsHealthCheck({ type, externalTrafficPolicy }: ServiceSpec): boolean {
  return type === "LoadBalancer" && externalTrafficPolicy === "Local";
}

function isHeadless({ clusterIPs }: ServiceSpec): boolean {
  return String(clusterIPs) === "None";
}

function clusterAddresses(
  at: string,
  addresses: string[] | undefined,
  { clusterIP, ipFamilies }: ServiceSpec,
): Problems {
  if (!addresses) return clusterIP && required(at);
  const refuse = (why: string): Problems => invalid(at, addresses, why);
  const malformed = over(at, addresses, (place, address, index) =>
    index === 0 && address === "None"
      ? addresses.length > 1 && refuse("'None' must be the first and only value")
      : ip(place, address),
  );
  return [
    addresses[0] !== clusterIP &&
      refuse(clusterIP ? "first value must match `clusterIP`" : "must be empty when `clusterIP` is not specified"),
    addresses.length > 2 && refuse("may only hold up to 2 values"),
    orElse(malformed, () => [
      new Set(addresses.map(familyOf)).size === 1 && oneForEachFamily(at, addresses, "IP"),
      over(at, addresses, (place, address, index) => {
        const family = ipFamilies?.[index] ?? "";
        const differs = address !== "None" && /^IPv[46]$/.test(family) && familyOf(address) !== family;
        return (
          differs && invalid(place, address, `expected an ${family} value as indicated by \`ipFamilies[${index}]\``)
        );
      }),
    ]),
  ];
}

/** These are checked before anything is allocated. */
export const addressFields = fields<ServiceSpec>({
  clusterIPs: clusterAddresses,
  ipFamilies: [each(oneOf("IPv4", "IPv6")), uniqueItems],
  ipFamilyPolicy: oneOf("PreferDualStack", "RequireDualStack", "SingleStack"),
});

const notForAliases: Check<unknown> = absent("may not be set for ExternalName services");

const alias = fields<ServiceSpec>({
  clusterIPs: notForAliases,
  ipFamilies: notForAliases,
  ipFamilyPolicy: notForAliases,
  externalName: (at, name) => filled(subdomain)(at, name?.replace(/\.$/, "")),
});

const port = fields<ServicePort>({
  name: dnsLabel,
  port: portNumber,
  protocol,
  targetPort: portOrName,
  appProtocol: qualifiedName,
});

function ports(at: string, items: ServicePort[] | undefined, spec: ServiceSpec): Problems {
  if (!items) return !isHeadless(spec) && spec.type !== "ExternalName" && required(at);
  const isRepeat = memory();
  return over(at, items, (place, item) => [
    items.length > 1 && present(`${place}.name`, item.name),
    port(place, item),
    item.nodePort &&
      spec.type === "ClusterIP" &&
      forbidden(`${place}.nodePort`, "may not be used when `type` is 'ClusterIP'"),
    item.nodePort && isRepeat(`${item.protocol} ${item.nodePort}`) && duplicate(`${place}.nodePort`, item.nodePort),
  ]);
}

function onlyForBalancers(at: string, value: unknown, { type }: ServiceSpec): Problems {
  return isSet(value) && type !== "LoadBalancer" && forbidden(at, forBalancers);
}

function balancerClass(at: string, name: string | undefined, spec: ServiceSpec): Problems {
  return onlyForBalancers(at, name, spec) || qualifiedName(at, name);
}

const paddedCidr: Check<string> = (at, text) => cidr(at, text?.trim());

const serviceSpec = fields<ServiceSpec>(
  {
    clusterIPs: (at, _, spec) =>
      isHeadless(spec) &&
      usesNodePorts(spec) &&
      invalid(`${at}[0]`, "None", `may not be set to 'None' for ${spec.type} services`),
    ports: [
      ports,
      unique(({ name }) => name, ".name"),
      unique((item) => ({
        Name: "",
        Protocol: item.protocol,
        AppProtocol: null,
        Port: item.port,
        TargetPort: 0,
        NodePort: 0,
      })),
    ],
    selector: labels,
    sessionAffinity: oneOf("ClientIP", "None"),
    sessionAffinityConfig: (at, config, { sessionAffinity }) =>
      sessionAffinity === "ClientIP" &&
      between(
        1,
        86_400,
        "must be greater than 0 and less than 86400",
      )(`${at}.clientIP.timeoutSeconds`, config?.clientIP?.timeoutSeconds),
    externalIPs: each((at, address) => ip(at, address) || reachable(at, address)),
    type: oneOf("ClusterIP", "ExternalName", "LoadBalancer", "NodePort"),
    loadBalancerSourceRanges: (_, ranges, spec) => [
      onlyForBalancers("spec.LoadBalancerSourceRanges", ranges, spec),
      each(paddedCidr)("spec.LoadBalancerSourceRanges", ranges),
    ],
    allocateLoadBalancerNodePorts: onlyForBalancers,
    loadBalancerClass: balancerClass,
    externalTrafficPolicy: (at, policy, spec) =>
      isExposed(spec)
        ? oneOf("Cluster", "Local")(at, policy)
        : policy && invalid(at, policy, "may only be set for externally-accessible services"),
    healthCheckNodePort: (at, number, spec) =>
      needsHealthCheck(spec)
        ? filled(portNumber)(at, number)
        : number &&
          invalid(at, number, "may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'"),
    internalTrafficPolicy: oneOf("Cluster", "Local"),
    trafficDistribution: oneOf("PreferClose", "PreferSameZone", "PreferSameNode"),
  },
  (at, spec) => spec.type === "ExternalName" && alias(at, spec),
);

export function service({ metadata: { annotations = {} }, spec }: Service): Problems {
  const ranges = spec.loadBalancerSourceRanges ? undefined : annotations[sourceRanges];
  const mode = annotations[topologyMode];
  return [
    isSet(mode) &&
      (annotations[formerHints] ?? mode) !== mode &&
      invalid(
        `metadata.annotations[${topologyMode}]`,
        mode,
        `must match annotations[${formerHints}] when both are specified`,
      ),
    serviceSpec("spec", spec),
    onlyForBalancers(`metadata.annotations[${sourceRanges}]`, ranges, spec),
    ranges?.trim() && ranges.split(",").map((range) => paddedCidr(`metadata.annotations[${sourceRanges}]`, range)),
  ];
}

export function serviceChanges(spec: ServiceSpec, old: ServiceSpec): Problems {
  const once = "may not change once set";
  const keepsAddress = spec.type !== "ExternalName" && old.type !== "ExternalName";
  const staysBalancer = spec.type === "LoadBalancer" && old.type === "LoadBalancer";
  return [
    keepsAddress &&
      spec.clusterIPs?.[0] !== old.clusterIPs?.[0] &&
      invalid("spec.clusterIPs[0]", spec.clusterIPs, once),
    balancerClass("spec.loadBalancerClass", spec.loadBalancerClass, spec),
    staysBalancer &&
      spec.loadBalancerClass !== old.loadBalancerClass &&
      invalid("spec.loadBalancerClass", spec.loadBalancerClass, once),
    needsHealthCheck(spec) &&
      needsHealthCheck(old) &&
      spec.healthCheckNodePort !== old.healthCheckNodePort &&
      forbidden("spec.healthCheckNodePort", "field is immutable"),
  ];
}

export const hostName: Check<string> = all<string>(
  subdomain,
  must((name) => !parseAddress(name), "must be a DNS name, not an IP address"),
);

const balancer = fields<LoadBalancerIngress>({
  ip,
  ipMode: (at, mode, point) =>
    isSet(mode) && !point.ip
      ? forbidden(at, "may not be specified when `ip` is not set")
      : oneOf("Proxy", "VIP")(at, mode),
  hostname: hostName,
});

export function serviceStatus({ spec, status }: Service): Problems {
  const at = "status.loadBalancer.ingress";
  const points = status.loadBalancer.ingress;
  return points && spec.type !== "LoadBalancer"
    ? forbidden(at, "may only be used when `spec.type` is 'LoadBalancer'")
    : each(balancer)(at, points);
}

export function balancerWarnings({ status }: { status: { loadBalancer: { ingress?: { ip?: string }[] } } }): Problems {
  return over("status.loadBalancer.ingress", status.loadBalancer.ingress, (at, point) => ipWarnings(at, point.ip));
}

const spelling = fields<ServiceSpec>({
  clusterIPs: each(ipWarnings),
  externalIPs: each(ipWarnings),
  loadBalancerIP: ipWarnings,
  loadBalancerSourceRanges: each(cidrWarnings),
});

export function serviceWarnings({ metadata, spec }: Service): (Problems | string)[] {
  const isAlias = spec.type === "ExternalName";
  const ignoredWhenHeadless = {
    loadBalancerIP: spec.loadBalancerIP,
    externalIPs: spec.externalIPs,
    SessionAffinity: spec.sessionAffinity !== "None",
  };
  return [
    isSet(metadata.annotations?.[formerHints]) &&
      `annotation ${formerHints} is deprecated, please use ${topologyMode} instead`,
    ...Object.entries(ignoredWhenHeadless).map(
      ([key, value]) => Boolean(value) && isHeadless(spec) && `spec.${key} is ignored for headless services`,
    ),
    spelling("spec", spec),
    isAlias && spec.externalIPs && 'spec.externalIPs is ignored when spec.type is "ExternalName"',
    !isAlias && spec.externalName && 'spec.externalName is ignored when spec.type is not "ExternalName"',
  ];
}
