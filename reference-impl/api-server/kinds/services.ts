import { since } from "../../../common/versions.ts";
import type { EndpointSlice, Endpoints, LoadBalancerStatus, Service } from "../../core/api.generated.ts";
import { dns1035LabelProblems } from "../../core/names.ts";
import { endpointSlice, sliceWarnings, subsets as subsetRules, subsetWarnings } from "../validation/endpoints.ts";
import { fixed } from "../validation/rules.ts";
import {
  balancerWarnings,
  isExposed,
  service,
  serviceChanges,
  serviceStatus,
  serviceWarnings,
  usesNodePorts,
} from "../validation/services.ts";
import { differsBeyond } from "./changes.ts";
import { column, firstFew, joined, labelsText, none, table, wide } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { allocate, dropOutgrown } from "./service-allocation.ts";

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
  hasLabelNamesSince: since.relaxedServiceNames,
  createsOnUpdate: true,
  returnsDeleted: true,
  takesAlong: "endpoints",
  setDefaults({ spec, status }) {
    spec.type ||= "ClusterIP";
    spec.sessionAffinity ||= "None";
    const timeoutSeconds = spec.sessionAffinityConfig?.clientIP?.timeoutSeconds ?? 10_800;
    if (spec.sessionAffinity === "None") delete spec.sessionAffinityConfig;
    if (spec.sessionAffinity === "ClientIP") spec.sessionAffinityConfig = { clientIP: { timeoutSeconds } };
    for (const port of spec.ports ?? []) {
      port.protocol ||= "TCP";
      port.targetPort ||= port.port;
    }
    if (isExposed(spec)) spec.externalTrafficPolicy ||= "Cluster";
    if (usesNodePorts(spec) || spec.type === "ClusterIP") spec.internalTrafficPolicy ??= "Cluster";
    if (spec.type !== "LoadBalancer") return;
    spec.allocateLoadBalancerNodePorts ??= true;
    for (const point of status.loadBalancer.ingress ?? []) if (point.ip) point.ipMode ??= "VIP";
  },
  reserve: allocate,
  prepare(object, old) {
    if (old) dropOutgrown(object, old);
    if (object.spec.type === "ExternalName" && /^(Cluster|Local)$/.test(object.spec.internalTrafficPolicy ?? ""))
      delete object.spec.internalTrafficPolicy;
  },
  validate: (object, old) => [old && serviceChanges(object.spec, old.spec), service(object)],
  warnings: serviceWarnings,
  parts: { status: { validate: serviceStatus, warnings: balancerWarnings } },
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
  setDefaults(object) {
    for (const port of (object.subsets ?? []).flatMap(({ ports = [] }) => ports)) port.protocol ||= "TCP";
  },
  validate: (object) => subsetRules("subsets", object.subsets),
  warnings: (object) => subsetWarnings("subsets", object.subsets),
  columns: table<Endpoints>(
    column("Endpoints", ({ subsets }) => {
      const targets = subsets?.flatMap(({ addresses = [], ports = [{ port: 0 }] }) =>
        ports.flatMap(({ port }) =>
          addresses.map(({ ip }) => (port ? `${ip.includes(":") ? `[${ip}]` : ip}:${port}` : ip)),
        ),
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
  prepare(slice) {
    for (const endpoint of slice.endpoints ?? []) delete endpoint.deprecatedTopology;
  },
  validate: (slice, old) => [endpointSlice("", slice), fixed("", slice, old, "addressType")],
  warnings: (slice, old) => [
    !old && slice.addressType === "FQDN" && "spec.addressType: FQDN endpoints are deprecated",
    sliceWarnings(slice),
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
