import type { Pod, PodDNSConfig, PodResourceClaim, PodSpec, PodTemplateSpec } from "../../../core/api.generated.ts";
import { patternCheck } from "../../../core/names.ts";
import { podAmounts } from "../../../core/pod-resources.ts";
import { Quantity } from "../../../core/quantity.ts";
import { forbidden, invalid, required, unsupported } from "../../field-errors.ts";
import type { KindContext } from "../../kinds/kind.ts";
import { ip } from "../addresses.ts";
import { dnsLabel, qualifiedName, subdomain, trimmed } from "../formats.ts";
import { annotations } from "../metadata.ts";
import { compare, overhead, requirements, resourceName } from "../resources.ts";
import {
  between,
  type Check,
  each,
  fields,
  filled,
  format,
  isSet,
  must,
  oneOf,
  orElse,
  over,
  type Problems,
  unique,
} from "../rules.ts";
import { labels } from "../selectors.ts";
import { podAnnotations, profilesAgree } from "./annotations.ts";
import { claimsOf, containers } from "./containers.ts";
import { hostNetworkPorts, hostnameOverride, operatingSystem, privileges, userNamespace } from "./hosts.ts";
import { affinity, spreadConstraints, tolerations } from "./placement.ts";
import { podSecurity } from "./security.ts";
import { checkVolumes } from "./volumes.ts";

export const preemptionPolicy: Check<string> = (at, policy) =>
  isSet(policy) && filled(oneOf("PreemptLowerPriority", "Never"))(at, policy);

const searchLabel = "_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?";
const searchProblems = patternCheck(
  253,
  `${searchLabel}(\\.${searchLabel})*`,
  "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '_', '-' or '.', and must start and end with an alphanumeric character",
  "example.com",
);

const resolver = fields<PodDNSConfig>({
  nameservers: [must((servers) => servers.length <= 3, "must not have more than 3 nameservers"), each(ip)],
  searches: [
    must((domains) => domains.length <= 32, "must not have more than 32 search paths"),
    must(
      (domains) => domains.join(" ").length <= 2048,
      "must not have more than 2048 characters (including spaces) in the search list",
    ),
    each(format((domain) => (domain === "." ? [] : searchProblems(domain.replace(/\.$/, ""))))),
  ],
  options: each((at, { name }) => !name && required(at, "must not be empty")),
});

function dnsConfig(at: string, config: PodDNSConfig | undefined, { dnsPolicy }: PodSpec): Problems {
  if (dnsPolicy !== "None" || config?.nameservers) return resolver(at, config);
  if (!config) return required(at, "must provide `dnsConfig` when `dnsPolicy` is None");
  return required(`${at}.nameservers`, "must provide at least one DNS nameserver when `dnsPolicy` is None");
}

const resourceClaim = fields<PodResourceClaim>(
  { name: filled(dnsLabel), resourceClaimName: subdomain, resourceClaimTemplateName: subdomain },
  must(
    (claim) => !isSet(claim.resourceClaimName) || !isSet(claim.resourceClaimTemplateName),
    "at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified",
  ),
  must(
    (claim) => isSet(claim.resourceClaimName ?? claim.resourceClaimTemplateName),
    "must specify one of: `resourceClaimName`, `resourceClaimTemplateName`",
  ),
);

export function isPodLevel(name: string): boolean {
  return /^(cpu|memory|hugepages-.*)$/.test(name);
}

const ownResources = requirements((at, name) =>
  orElse(
    resourceName(at, name),
    () => !isPodLevel(name as string) && unsupported(at, name, ["cpu", "hugepages-", "memory"]),
  ),
);

/** The pod's own requests cover those of its containers together, and its limits those of each. */
function podResources(at: string, resources: PodSpec["resources"], spec: PodSpec): Problems {
  if (!resources) return undefined;
  if (spec.os?.name === "windows") return forbidden(at, "may not be set for a windows pod");
  const covers = (side: "requests" | "limits"): Problems =>
    Object.entries(podAmounts({ ...spec, resources: undefined, overhead: undefined }, side)).map(([name, total]) => {
      const own = resources[side]?.[name];
      const isShort =
        own && (side === "requests" || name.startsWith("hugepages-")) && total.compare(Quantity.parse(own)) > 0;
      return (
        isShort &&
        invalid(
          `${at}.${side}[${name}]`,
          own,
          `must be greater than or equal to aggregate container ${side} of ${total}`,
        )
      );
    });
  return [
    resources.claims && forbidden(`${at}.claims`, "claims may not be set for Resources at pod-level"),
    ownResources(at, resources),
    claimsOf(`${at}.claims`, resources.claims, spec),
    covers("requests"),
    covers("limits"),
    over(`${at}.containers`, spec.containers, (place, container) =>
      Object.entries(container.resources.limits ?? {}).map(([name, amount]) => {
        const limit = resources.limits?.[name];
        return (
          limit &&
          compare(amount, limit) > 0 &&
          invalid(`${place}[${name}].limits`, amount, `must be less than or equal to pod limits of ${limit}`)
        );
      }),
    ),
  ];
}

const settings = fields<PodSpec>(
  {
    resourceClaims: [each(resourceClaim), unique(({ name }) => name || undefined, ".name")],
    resources: podResources,
    restartPolicy: oneOf("Always", "OnFailure", "Never"),
    dnsPolicy: oneOf("ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"),
    nodeSelector: labels,
    securityContext: podSecurity,
    affinity,
    dnsConfig,
    readinessGates: each(fields({ conditionType: qualifiedName })),
    schedulingGates: [each((at, { name }) => qualifiedName(at, name)), unique(({ name }) => name)],
    topologySpreadConstraints: spreadConstraints,
    serviceAccountName: subdomain,
    nodeName: subdomain,
    activeDeadlineSeconds: between(1, 2 ** 31 - 1),
    hostname: dnsLabel,
    subdomain: dnsLabel,
    tolerations,
    hostAliases: each(fields({ ip, hostnames: each(subdomain) })),
    priorityClassName: subdomain,
    runtimeClassName: subdomain,
    preemptionPolicy,
    overhead,
  },
  hostNetworkPorts,
  hostnameOverride,
  userNamespace,
  operatingSystem,
);

function podSpec(at: string, spec: PodSpec, { allowPrivileged }: KindContext, podName?: string): Problems {
  const { problems, sound } = checkVolumes(`${at}.volumes`, spec.volumes, podName);
  return [
    problems,
    containers(at, { spec, volumes: sound }),
    settings(at, spec),
    privileges(at, spec, allowPrivileged),
  ];
}

export function podTemplate(at: string, { metadata, spec }: PodTemplateSpec, context: KindContext): Problems {
  return [
    labels(`${at}.labels`, metadata.labels),
    annotations(`${at}.annotations`, metadata.annotations),
    podAnnotations(`${at}.annotations`, metadata.annotations, spec),
    podSpec(`${at}.spec`, spec, context),
    profilesAgree(`${at}.spec`, metadata.annotations, spec),
    spec.ephemeralContainers &&
      forbidden(`${at}.spec.ephemeralContainers`, "ephemeral containers not allowed in pod template"),
  ];
}

const images: Check<{ image?: string }[]> = each(fields({ image: trimmed }));

/** What a template may leave for later. */
const finishedSpec = fields<PodSpec>({
  volumes: (at, volumes, { serviceAccountName }) =>
    !serviceAccountName &&
    over(at, volumes, (place, { projected }) =>
      over(
        `${place}.projected.sources`,
        projected?.sources,
        (source, { serviceAccountToken }) =>
          serviceAccountToken &&
          forbidden(`${source}.serviceAccountToken`, "must not be specified when serviceAccountName is not set"),
      ),
    ),
  containers: images,
  initContainers: images,
});

export function anyPod({ metadata, spec }: Pod, context: KindContext): Problems {
  return [
    podAnnotations("metadata.annotations", metadata.annotations, spec),
    podSpec("spec", spec, context, metadata.name),
    finishedSpec("spec", spec),
  ];
}

export function newPod({ metadata, spec }: Pod): Problems {
  return [
    spec.ephemeralContainers && forbidden("spec.ephemeralContainers", "cannot be set on create"),
    spec.nodeName &&
      spec.schedulingGates &&
      forbidden("spec.nodeName", "cannot be set until all schedulingGates have been cleared"),
    profilesAgree("spec", metadata.annotations, spec),
  ];
}
