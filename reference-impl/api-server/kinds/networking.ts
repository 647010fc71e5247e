import type {
  HTTPIngressPath,
  Ingress,
  IngressBackend,
  IngressClass,
  IPAddress,
  NetworkPolicy,
  NetworkPolicyPeer,
  NetworkPolicyPort,
  ServiceCIDR,
} from "../../core/api.generated.ts";
import { dns1035LabelProblems, dnsSubdomainProblems } from "../../core/names.ts";
import { qualified } from "../../core/objects.ts";
import { formats } from "../custom/formats.ts";
import { type FieldError, invalid, required } from "../field-errors.ts";
import { validateLabelSelector } from "../metadata-validation.ts";
import { each, ipProblems, named, oneOf, optional, portOrName, present, specChanged, when } from "./checks.ts";
import { column, firstFew, joined, nameColumn, none, selectorText, table } from "./columns.ts";
import type { Kind } from "./kind.ts";
import { balancerAddresses } from "./services.ts";

function validateBackend(field: string, { service, resource }: IngressBackend): FieldError[] {
  if (!service) return when(!resource, () => invalid(field, "", "resource or service backend is required"));
  return [
    ...named(`${field}.service.name`, service.name, dns1035LabelProblems),
    ...when(!service.port.name && !service.port.number, () => required(field, "port name or number is required")),
  ];
}

function validatePeer(field: string, { ipBlock, podSelector, namespaceSelector }: NetworkPolicyPeer): FieldError[] {
  return [
    ...validateLabelSelector(`${field}.podSelector`, podSelector),
    ...validateLabelSelector(`${field}.namespaceSelector`, namespaceSelector),
    ...when(ipBlock && !formats.cidr?.(ipBlock.cidr), () =>
      invalid(
        `${field}.ipBlock.cidr`,
        ipBlock?.cidr,
        "must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)",
      ),
    ),
    ...when(!ipBlock && !podSelector && !namespaceSelector, () => required(field, "must specify a peer")),
  ];
}

function validatePort(field: string, { protocol, port }: NetworkPolicyPort): FieldError[] {
  return [
    ...oneOf(`${field}.protocol`, protocol, ["TCP", "UDP", "SCTP"]),
    ...when(port !== undefined, () => portOrName(`${field}.port`, port)),
  ];
}

function validatePath(field: string, { path = "", pathType, backend }: HTTPIngressPath): FieldError[] {
  if (!pathType) return [required(`${field}.pathType`, "pathType must be specified")];
  const mustBeAbsolute = pathType !== "ImplementationSpecific" || path !== "";
  return [
    ...oneOf(`${field}.pathType`, pathType, ["Exact", "ImplementationSpecific", "Prefix"]),
    ...when(mustBeAbsolute && !path.startsWith("/"), () => invalid(`${field}.path`, path, "must be an absolute path")),
    ...validateBackend(`${field}.backend`, backend),
  ];
}

export const ingresses: Kind<Ingress> = {
  resource: "ingresses.networking.k8s.io",
  validate: ({ spec }) => [
    ...when(!spec.rules && !spec.defaultBackend, () =>
      invalid("spec", null, "either `defaultBackend` or `rules` must be specified"),
    ),
    ...(spec.defaultBackend ? validateBackend("spec.defaultBackend", spec.defaultBackend) : []),
    ...each("spec.rules", spec.rules, (at, { host }) =>
      optional(`${at}.host`, host?.replace(/^\*\./, ""), dnsSubdomainProblems),
    ),
    ...each("spec.rules", spec.rules, (at, { http }) =>
      http ? [...present(`${at}.http.paths`, http.paths), ...each(`${at}.http.paths`, http.paths, validatePath)] : [],
    ),
  ],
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
  validate: ({ spec }) => present("spec.controller", spec.controller),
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
  validate: ({ spec }) => [
    ...validateLabelSelector("spec.podSelector", spec.podSelector),
    ...each("spec.ingress", spec.ingress, (at, { ports, from }) => [
      ...each(`${at}.ports`, ports, validatePort),
      ...each(`${at}.from`, from, validatePeer),
    ]),
    ...each("spec.egress", spec.egress, (at, { ports, to }) => [
      ...each(`${at}.ports`, ports, validatePort),
      ...each(`${at}.to`, to, validatePeer),
    ]),
    ...each("spec.policyTypes", spec.policyTypes, (at, type) => oneOf(at, type, ["Ingress", "Egress"])),
  ],
  raisesGeneration: specChanged,
  columns: table<NetworkPolicy>(column("Pod-Selector", ({ spec }) => selectorText(spec.podSelector) || none)),
};

export const ipAddresses: Kind<IPAddress> = {
  resource: "ipaddresses.networking.k8s.io",
  nameProblems: ipProblems,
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
  columns: table<ServiceCIDR>(column("CIDRs", ({ spec }) => joined(spec.cidrs))),
};
