import { since } from "../../../common/versions.ts";
import type * as Api from "../../core/api.generated.ts";
import { dns1035LabelProblems, patternCheck } from "../../core/names.ts";
import { forbidden, invalid, required } from "../field-errors.ts";
import { ip, parseAddress } from "./addresses.ts";
import { dnsLabel, domainPrefixedPath, pathSegment, portName, portNumber, subdomain } from "./formats.ts";
import {
  type Check,
  each,
  fields,
  filled,
  format,
  isSet,
  maxBytes,
  must,
  oneOf,
  type Problems,
  present,
} from "./rules.ts";
import { hostName } from "./services.ts";

export const classAnnotation = "kubernetes.io/ingress.class";

const reference = fields<{ apiGroup?: string | null; kind: string; name: string }>({
  apiGroup: subdomain,
  kind: filled(pathSegment),
  name: filled(pathSegment),
});

function servicePort(at: string, { name, number }: Api.ServiceBackendPort): Problems {
  if (name && number) return invalid(at, "", "cannot set both port name & port number");
  if (!name && !number) return required(at, "port name or number is required");
  return [portName(`${at}.service.port.name`, name), portNumber(`${at}.service.port.number`, number)];
}

function backend(at: string, value: Api.IngressBackend | undefined, minor: number): Problems {
  if (!value) return undefined;
  const { service, resource } = value;
  if (service && resource) return invalid(at, "", "cannot set both resource and service backends");
  if (!service)
    return resource
      ? reference(`${at}.resource`, resource)
      : invalid(at, "", "resource or service backend is required");
  const serviceName = minor < since.relaxedServiceNames ? format(dns1035LabelProblems) : dnsLabel;
  return [filled(serviceName)(`${at}.service.name`, service.name), servicePort(at, service.port)];
}

function pathText(at: string, { path = "", pathType }: Api.HTTPIngressPath): Problems {
  const refuse = (why: string): Problems => invalid(at, path, why);
  const isRelative = !path.startsWith("/");
  if (pathType === "ImplementationSpecific") return path && isRelative && refuse("must be an absolute path");
  return (
    (pathType === "Exact" || pathType === "Prefix") && [
      isRelative && refuse("must be an absolute path"),
      ["//", "/./", "/../", "%2f", "%2F"].map((part) => path.includes(part) && refuse(`must not contain '${part}'`)),
      ["/..", "/."].map((end) => path.endsWith(end) && refuse(`cannot end with '${end}'`)),
    ]
  );
}

function httpPath(at: string, path: Api.HTTPIngressPath, minor: number): Problems {
  if (!isSet(path.pathType)) return required(`${at}.pathType`, "pathType must be specified");
  return [
    oneOf("Exact", "ImplementationSpecific", "Prefix")(`${at}.pathType`, path.pathType),
    pathText(`${at}.path`, path),
    backend(`${at}.backend`, path.backend, minor),
  ];
}

const wildcard: Check<string> = format(
  patternCheck(
    253,
    "\\*\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*",
    "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character",
    "*.example.com",
  ),
);
const host: Check<string> = (at, name) => (name?.includes("*") ? wildcard : subdomain)(at, name);

export const ingressSpec = (minor: number): Check<Api.IngressSpec> =>
  fields<Api.IngressSpec>(
    {
      defaultBackend: (at, value) => backend(at, value, minor),
      rules: each(
        fields({
          host: [must((name) => !parseAddress(name), "must be a DNS name, not an IP address"), host],
          http: fields({ paths: [present, each((at, path) => httpPath(at, path, minor))] }),
        }),
      ),
      tls: each(fields({ hosts: each(host), secretName: subdomain })),
      ingressClassName: subdomain,
    },
    (at, spec) =>
      !spec.rules && !spec.defaultBackend && invalid(at, null, "either `defaultBackend` or `rules` must be specified"),
  );

export function classesAgree({ metadata, spec: { ingressClassName: name } }: Api.Ingress): Problems {
  const annotated = metadata.annotations?.[classAnnotation];
  const detail = "must match `ingressClassName` when both are specified";
  return (
    isSet(annotated) &&
    isSet(name) &&
    annotated !== name &&
    invalid(`annotations.${classAnnotation}`, annotated, detail)
  );
}

export const ingressStatus = fields<Api.IngressStatus>({
  loadBalancer: fields({ ingress: each(fields({ ip, hostname: hostName })) }),
});

function parametersNamespace(
  at: string,
  namespace: string | undefined,
  { scope }: Api.IngressClassParametersReference,
): Problems {
  if (scope === "Cluster") return isSet(namespace) && forbidden(at, "`parameters.scope` is set to 'Cluster'");
  return (
    scope === "Namespace" &&
    (isSet(namespace) ? dnsLabel(at, namespace) : required(at, "`parameters.scope` is set to 'Namespace'"))
  );
}

export const ingressClassSpec = fields<Api.IngressClassSpec>({
  controller: [maxBytes(250), domainPrefixedPath],
  parameters: [reference, fields({ scope: oneOf("Cluster", "Namespace"), namespace: parametersNamespace })],
});
