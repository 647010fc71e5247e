import type { Ingress, IngressClass, IPAddress, NetworkPolicy, ServiceCIDR } from "../../core/api.generated.ts";
import { qualified } from "../../core/objects.ts";
import { strictIp } from "../validation/addresses.ts";
import {
  classAnnotation,
  classesAgree,
  ingressClassSpec,
  ingressSpec,
  ingressStatus,
} from "../validation/ingresses.ts";
import { addressSpec, policySpec, policyWarnings, serviceRangeChanges, serviceRanges } from "../validation/networks.ts";
import { fixed, flatten, isSet, twiceOnUpdate } from "../validation/rules.ts";
import { balancerWarnings } from "../validation/services.ts";
import { specChanged, statusAlone } from "./changes.ts";
import { column, firstFew, joined, nameColumn, none, selectorText, table } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { balancerAddresses } from "./services.ts";

export const ingresses: Kind<Ingress> = {
  resource: "ingresses.networking.k8s.io",
  validate: (ingress, old, { minor }) => [ingressSpec(minor)("spec", ingress.spec), !old && classesAgree(ingress)],
  warnings: ({ metadata, spec }, old) =>
    !old &&
    isSet(metadata.annotations?.[classAnnotation]) &&
    !isSet(spec.ingressClassName) &&
    `annotation "${classAnnotation}" is deprecated, please use 'spec.ingressClassName' instead`,
  parts: { status: { validate: ({ status }) => ingressStatus("status", status), warnings: balancerWarnings } },
  raisesGeneration: specChanged,
  columns: table<Ingress>(
    column("Class", ({ spec }) => spec.ingressClassName ?? none),
    column("Hosts", ({ spec }) => firstFew((spec.rules ?? []).map(({ host }) => host).filter(Boolean), "*")),
    column("Address", ({ status }) => joined(balancerAddresses(status.loadBalancer), "")),
    column("Ports", ({ spec }) => (spec.tls ? "80, 443" : "80")),
  ),
};

export const ingressClasses: Kind<IngressClass> = {
  resource: "ingressclasses.networking.k8s.io",
  setDefaults({ spec }) {
    if (spec.parameters) spec.parameters.scope ??= "Cluster";
  },
  validate: ({ spec }, old) => [
    ingressClassSpec("spec", { ...spec, controller: spec.controller ?? "" }),
    fixed("spec", spec, old?.spec, "controller"),
  ],
  raisesGeneration: specChanged,
  columns: table<IngressClass>(
    column("Controller", ({ spec }) => spec.controller),
    column("Parameters", ({ spec: { parameters: own } }) =>
      own ? `${qualified(own.kind, own.apiGroup ?? "")}/${own.name}` : none,
    ),
  ),
};

export const networkPolicies: Kind<NetworkPolicy> = {
  resource: "networkpolicies.networking.k8s.io",
  setDefaults({ spec }) {
    spec.policyTypes ??= spec.egress ? ["Ingress", "Egress"] : ["Ingress"];
    for (const port of [...(spec.ingress ?? []), ...(spec.egress ?? [])].flatMap(({ ports = [] }) => ports))
      port.protocol ??= "TCP";
  },
  validate: ({ spec }, old) => twiceOnUpdate(old, policySpec("spec", spec)),
  warnings: ({ spec }) => policyWarnings("spec", spec),
  raisesGeneration: specChanged,
  columns: table<NetworkPolicy>(column("Pod-Selector", ({ spec }) => selectorText(spec.podSelector) || none)),
};

export const ipAddresses: Kind<IPAddress> = {
  resource: "ipaddresses.networking.k8s.io",
  nameProblems: (name) =>
    flatten(strictIp("", name)).map(({ message }) => message.replace(/^Invalid value: ".*?": /, "")),
  validate: ({ spec }, old) => [addressSpec("spec", spec), fixed("spec", spec, old?.spec, "parentRef")],
  columns: [
    nameColumn,
    column("ParentRef", ({ spec: { parentRef: parent } }) =>
      parent
        ? [qualified(parent.resource ?? "", parent.group ?? ""), parent.namespace, parent.name]
            .filter(Boolean)
            .join("/")
        : none,
    ),
  ],
};

export const serviceCidrs: Kind<ServiceCIDR> = {
  resource: "servicecidrs.networking.k8s.io",
  keepsStatusOnCreate: true,
  validate: ({ spec }, old) =>
    old ? serviceRangeChanges(spec.cidrs, old.spec.cidrs) : serviceRanges("spec.cidrs", spec.cidrs),
  parts: { status: { select: statusAlone } },
  columns: table<ServiceCIDR>(column("CIDRs", ({ spec }) => joined(spec.cidrs))),
};
