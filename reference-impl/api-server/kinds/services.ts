import type { EndpointSlice, Endpoints, LoadBalancerStatus, Service, ServiceSpec } from "../../core/api.generated.ts";
import { dns1035LabelProblems, dnsLabelProblems, dnsSubdomainProblems } from "../../core/names.ts";
import { type FieldError, forbidden, invalid } from "../field-errors.ts";
import { validateImmutable, validateLabels } from "../metadata-validation.ts";
import {
  differsBeyond,
  each,
  ipProblems,
  named,
  oneOf,
  optional,
  portNumber,
  portOrName,
  present,
  protocols,
  uniqueness,
  when,
} from "./checks.ts";
import { column, firstFew, joined, labelsText, none, table, wide } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { allocate, usesNodePorts, validateAllocation } from "./service-allocation.ts";

function validatePorts({ ports = [], type }: ServiceSpec): FieldError[] {
  const uniqueName = uniqueness();
  const uniquePort = uniqueness();
  return [
    ...each("spec.ports", ports, (at, { name, port, protocol, targetPort }) => [
      ...(ports.length > 1 ? named : optional)(`${at}.name`, name, dnsLabelProblems),
      ...uniqueName(`${at}.name`, name),
      ...portNumber(`${at}.port`, port),
      ...oneOf(`${at}.protocol`, protocol, protocols),
      ...portOrName(`${at}.targetPort`, targetPort),
    ]),
    ...each("spec.ports", ports, (at, { port, protocol, nodePort }) => [
      ...when(type === "ClusterIP" && nodePort, () =>
        forbidden(`${at}.nodePort`, "may not be used when `type` is 'ClusterIP'"),
      ),
      ...uniquePort(at, { Name: "", Protocol: protocol, AppProtocol: null, Port: port, TargetPort: 0, NodePort: 0 }),
    ]),
  ];
}

function validateSpec(spec: ServiceSpec, old: ServiceSpec | undefined): FieldError[] {
  const { type, clusterIP } = spec;
  const isHeadless = clusterIP === "None";
  return [
    ...when(old?.clusterIP && clusterIP && old.clusterIP !== clusterIP, () =>
      invalid("spec.clusterIPs[0]", [clusterIP], "may not change once set"),
    ),
    ...(isHeadless || type === "ExternalName" ? [] : present("spec.ports", spec.ports)),
    ...when(isHeadless && usesNodePorts(spec), () =>
      invalid("spec.clusterIPs[0]", "None", `may not be set to 'None' for ${type} services`),
    ),
    ...when(type === "ExternalName", () =>
      named("spec.externalName", spec.externalName?.replace(/\.$/, ""), dnsSubdomainProblems),
    ),
    ...validatePorts(spec),
    ...validateLabels("spec.selector", spec.selector),
    ...oneOf("spec.sessionAffinity", spec.sessionAffinity, ["ClientIP", "None"]),
    ...(isHeadless ? [] : optional("spec.clusterIPs[0]", clusterIP, ipProblems)),
    ...each("spec.externalIPs", spec.externalIPs, (at, ip) => optional(at, ip, ipProblems)),
    ...oneOf("spec.type", type, ["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"]),
    ...when(spec.externalTrafficPolicy && !usesNodePorts(spec) && !spec.externalIPs, () =>
      invalid(
        "spec.externalTrafficPolicy",
        spec.externalTrafficPolicy,
        "may only be set for externally-accessible services",
      ),
    ),
    ...oneOf("spec.ipFamilyPolicy", spec.ipFamilyPolicy, ["PreferDualStack", "RequireDualStack", "SingleStack"]),
    ...each("spec.ipFamilies", spec.ipFamilies, (at, family) => oneOf(at, family, ["IPv4", "IPv6"])),
    ...oneOf("spec.internalTrafficPolicy", spec.internalTrafficPolicy, ["Cluster", "Local"]),
  ];
}

export function balancerAddresses({ ingress = [] }: LoadBalancerStatus): string[] {
  return [...new Set(ingress.map(({ ip, hostname }) => ip ?? hostname ?? ""))].sort();
}

function externalAddresses({ spec, status }: Service): string {
  if (spec.type === "ExternalName") return spec.externalName ?? "";
  if (spec.type !== "LoadBalancer") return joined(spec.externalIPs);
  return joined([...balancerAddresses(status.loadBalancer), ...(spec.externalIPs ?? [])], "<pending>");
}

export const services: Kind<Service> = {
  resource: "services",
  nameProblems: dns1035LabelProblems,
  createsOnUpdate: true,
  returnsDeleted: true,
  takesAlong: "endpoints",
  setDefaults({ spec }) {
    spec.type ||= "ClusterIP";
    spec.sessionAffinity ||= "None";
    const timeoutSeconds = spec.sessionAffinityConfig?.clientIP?.timeoutSeconds ?? 10_800;
    spec.sessionAffinityConfig = spec.sessionAffinity === "ClientIP" ? { clientIP: { timeoutSeconds } } : undefined;
    for (const port of spec.ports ?? []) {
      port.protocol ||= "TCP";
      port.targetPort ||= port.port;
    }
    if (usesNodePorts(spec) || (spec.type === "ClusterIP" && spec.externalIPs))
      spec.externalTrafficPolicy ||= "Cluster";
    spec.internalTrafficPolicy = spec.type === "ExternalName" ? undefined : (spec.internalTrafficPolicy ?? "Cluster");
    if (spec.type === "LoadBalancer") spec.allocateLoadBalancerNodePorts ??= true;
  },
  prepare: allocate,
  validate(service, old, context) {
    const errors = validateSpec(service.spec, old?.spec);
    return errors.length > 0 ? errors : validateAllocation(service, context);
  },
  fields: { "spec.clusterIP": ({ spec }) => spec.clusterIP ?? "", "spec.type": ({ spec }) => spec.type ?? "" },
  columns: table<Service>(
    column("Type", ({ spec }) => spec.type),
    column("Cluster-IP", ({ spec }) => spec.clusterIP ?? none),
    column("External-IP", externalAddresses),
    column("Port(s)", ({ spec }) =>
      joined(spec.ports?.map(({ port, nodePort, protocol }) => `${port}${nodePort ? `:${nodePort}` : ""}/${protocol}`)),
    ),
    wide("Selector", ({ spec }) => labelsText(spec.selector)),
  ),
};

export const endpoints: Kind<Endpoints> = {
  resource: "endpoints",
  createsOnUpdate: true,
  deprecation: "v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice",
  setDefaults({ subsets = [] }) {
    for (const port of subsets.flatMap(({ ports = [] }) => ports)) port.protocol ||= "TCP";
  },
  validate: ({ subsets }) =>
    each("subsets", subsets, (at, { addresses, notReadyAddresses, ports }) => [
      ...present(at, addresses ?? notReadyAddresses, "must specify `addresses` or `notReadyAddresses`"),
      ...each(`${at}.addresses`, addresses, (place, { ip }) => named(`${place}.ip`, ip, ipProblems)),
      ...each(`${at}.ports`, ports, (place, { port }) => portNumber(`${place}.port`, port)),
    ]),
  columns: table<Endpoints>(
    column("Endpoints", ({ subsets }) => {
      const targets = subsets?.flatMap(({ addresses = [], ports = [{ port: 0 }] }) =>
        ports.flatMap(({ port }) => addresses.map(({ ip }) => (port ? `${ip}:${port}` : ip))),
      );
      return targets ? firstFew(targets, "") : none;
    }),
  ),
};

export const endpointSlices: Kind<EndpointSlice> = {
  resource: "endpointslices.discovery.k8s.io",
  setDefaults({ ports }) {
    for (const port of ports ?? []) Object.assign(port, { name: port.name ?? "", protocol: port.protocol ?? "TCP" });
  },
  validate: ({ addressType, ports }, old) => [
    ...(addressType
      ? oneOf("addressType", addressType, ["FQDN", "IPv4", "IPv6"])
      : present("addressType", addressType)),
    ...each("ports", ports, (at, { protocol }) => oneOf(`${at}.protocol`, protocol, protocols)),
    ...(old ? validateImmutable("addressType", addressType, old.addressType) : []),
  ],
  raisesGeneration: (slice, old) =>
    differsBeyond(slice, old, ["metadata"]) || labelsText(slice.metadata.labels) !== labelsText(old.metadata.labels),
  columns: table<EndpointSlice>(
    column("AddressType", ({ addressType }) => addressType),
    column("Ports", ({ ports }) =>
      firstFew(
        (ports ?? []).map(({ port, name }) => port ?? name ?? "*"),
        "<unset>",
      ),
    ),
    column("Endpoints", (slice) =>
      firstFew(
        (slice.endpoints ?? []).flatMap(({ addresses }) => addresses),
        "<unset>",
      ),
    ),
  ),
};
