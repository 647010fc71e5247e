import type { Container, PodSpec, PodTemplateSpec, Toleration } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import { dnsLabelProblems, dnsSubdomainProblems, qualifiedNameProblems } from "../../core/names.ts";
import { type FieldError, forbidden, invalid, required } from "../field-errors.ts";
import { validateAnnotations, validateLabels } from "../metadata-validation.ts";
import { differsBeyond, each, ipProblems, named, oneOf, optional, present, uniqueness, when } from "./checks.ts";
import { validateContainer, validateProbes } from "./container-validation.ts";
import { validateAffinity, validateSpread } from "./placement-validation.ts";
import { validateSecurityContext } from "./security-validation.ts";
import { validateVolume } from "./volume-validation.ts";

export const taintEffects: readonly string[] = ["NoSchedule", "PreferNoSchedule", "NoExecute"];

function validateToleration(
  field: string,
  { key, operator, value, effect, tolerationSeconds }: Toleration,
): FieldError[] {
  const anyKey = 'operator must be Exists when `key` is empty, which means "match all values and all keys"';
  return [
    ...optional(`${field}.key`, key, qualifiedNameProblems),
    ...when(!key && operator !== "Exists", () => invalid(`${field}.operator`, operator ?? "", anyKey)),
    ...when(tolerationSeconds !== undefined && effect !== "NoExecute", () =>
      invalid(`${field}.effect`, effect ?? "", "effect must be 'NoExecute' when `tolerationSeconds` is set"),
    ),
    ...when(operator === "Exists" && value, () =>
      invalid(`${field}.operator`, value, "value must be empty when `operator` is 'Exists'"),
    ),
    ...oneOf(`${field}.operator`, operator, ["Equal", "Exists"]),
    ...oneOf(`${field}.effect`, effect, taintEffects),
  ];
}

function validateHostPorts(field: string, { containers, hostNetwork }: PodSpec): FieldError[] {
  const unique = uniqueness();
  return each(field, containers, (container, { ports }) =>
    each(`${container}.ports`, ports, (at, { containerPort, hostPort, hostIP = "", protocol }) => [
      ...unique(`${at}.hostPort`, hostPort && `${protocol}/${hostIP}/${hostPort}`),
      ...when(hostNetwork && hostPort && hostPort !== containerPort, () =>
        invalid(`${at}.hostPort`, hostPort, "must match `containerPort` when `hostNetwork` is true"),
      ),
    ]),
  );
}

function validateResizePolicy(field: string, { resizePolicy }: Container, podPolicy: string | undefined): FieldError[] {
  const unique = uniqueness();
  return each(field, resizePolicy, (at, { resourceName, restartPolicy }) => [
    ...unique(at, resourceName),
    ...oneOf(field, resourceName, ["cpu", "memory"]),
    ...(restartPolicy
      ? oneOf(field, restartPolicy, ["NotRequired", "RestartContainer"])
      : present(field, restartPolicy)),
    ...when(podPolicy === "Never" && restartPolicy !== "NotRequired", () =>
      invalid(field, restartPolicy, "must be 'NotRequired' when `restartPolicy` is 'Never'"),
    ),
  ]);
}

export function validatePodSpec(field: string, spec: PodSpec): FieldError[] {
  const volumes = new Set<string>();
  const uniqueVolume = uniqueness();
  const uniqueContainer = uniqueness();
  const volumeErrors = each(`${field}.volumes`, spec.volumes, (at, volume) => {
    const errors = [...validateVolume(at, volume), ...uniqueVolume(`${at}.name`, volume.name)];
    if (errors.length === 0) volumes.add(volume.name);
    return errors;
  });
  const containers = (key: "containers" | "initContainers" | "ephemeralContainers"): FieldError[] =>
    each(`${field}.${key}`, spec[key], (at, container) => [
      ...validateContainer(at, container, volumes),
      ...uniqueContainer(`${at}.name`, container.name),
      ...validateResizePolicy(`${at}.resizePolicy`, container, spec.restartPolicy),
      ...when(key === "ephemeralContainers" && (container.resources.limits ?? container.resources.requests), () =>
        forbidden(`${at}.resources`, "cannot be set for an Ephemeral Container"),
      ),
      ...validateProbes(at, container, key === "containers" || container.restartPolicy === "Always"),
    ]);
  const deadline = spec.activeDeadlineSeconds ?? 1;
  return [
    ...volumeErrors,
    ...present(`${field}.containers`, spec.containers),
    ...containers("containers"),
    ...containers("initContainers"),
    ...containers("ephemeralContainers"),
    ...validateHostPorts(`${field}.containers`, spec),
    ...oneOf(`${field}.restartPolicy`, spec.restartPolicy, ["Always", "OnFailure", "Never"]),
    ...oneOf(`${field}.dnsPolicy`, spec.dnsPolicy, ["ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"]),
    ...validateLabels(`${field}.nodeSelector`, spec.nodeSelector),
    ...validateSecurityContext(`${field}.securityContext`, spec.securityContext),
    ...validateAffinity(`${field}.affinity`, spec.affinity),
    ...each(`${field}.readinessGates`, spec.readinessGates, (at, { conditionType }) =>
      named(`${at}.conditionType`, conditionType, qualifiedNameProblems),
    ),
    ...each(`${field}.topologySpreadConstraints`, spec.topologySpreadConstraints, validateSpread),
    ...when(spec.dnsPolicy === "None" && !spec.dnsConfig, () =>
      required(`${field}.dnsConfig`, "must provide `dnsConfig` when `dnsPolicy` is None"),
    ),
    ...optional(`${field}.serviceAccountName`, spec.serviceAccountName, dnsSubdomainProblems),
    ...optional(`${field}.nodeName`, spec.nodeName, dnsSubdomainProblems),
    ...when(deadline < 1, () =>
      invalid(`${field}.activeDeadlineSeconds`, deadline, "must be between 1 and 2147483647, inclusive"),
    ),
    ...optional(`${field}.hostname`, spec.hostname, dnsLabelProblems),
    ...optional(`${field}.subdomain`, spec.subdomain, dnsLabelProblems),
    ...each(`${field}.tolerations`, spec.tolerations, validateToleration),
    ...each(`${field}.hostAliases`, spec.hostAliases, (at, { ip, hostnames }) => [
      ...named(`${at}.ip`, ip, ipProblems),
      ...each(`${at}.hostnames`, hostnames, (place, name) => named(place, name, dnsSubdomainProblems)),
    ]),
    ...optional(`${field}.priorityClassName`, spec.priorityClassName, dnsSubdomainProblems),
  ];
}

export function validateTemplate(field: string, { metadata, spec }: PodTemplateSpec): FieldError[] {
  return [
    ...validateLabels(`${field}.labels`, metadata.labels),
    ...validateAnnotations(`${field}.annotations`, metadata.annotations),
    ...validatePodSpec(`${field}.spec`, spec),
    ...when(spec.ephemeralContainers, () =>
      forbidden(`${field}.spec.ephemeralContainers`, "ephemeral containers not allowed in pod template"),
    ),
  ];
}

/** Mistakes that are allowed, but hardly ever meant. */
export function podSpecWarnings(field: string, spec: PodSpec): string[] {
  return (["initContainers", "containers"] as const).flatMap((key) =>
    (spec[key] ?? []).flatMap(({ env = [], ports = [], resources }, index) => {
      const at = `${field}.${key}[${index}]`;
      const fractions = (["limits", "requests"] as const)
        .filter((list) => resources[list]?.memory?.endsWith("m"))
        .map(
          (list) =>
            `${at}.resources.${list}[memory]: fractional byte value "${resources[list]?.memory}" is invalid, must be an integer`,
        );
      const seen = new Set<string>();
      const hidden = env.flatMap(({ name }, place) =>
        seen.size === seen.add(name).size
          ? [`${at}.env[${place}]: hides previous definition of ${quote(name)}, which may be dropped when using apply`]
          : [],
      );
      const repeated = ports.flatMap((port, place) => {
        const first = ports.findIndex((other) => !differsBeyond(other, port, ["name"]));
        return first < place ? [`${at}.ports[${place}]: duplicate port definition with ${at}.ports[${first}]`] : [];
      });
      return [...fractions, ...hidden, ...repeated];
    }),
  );
}

export function nameWarnings(name: string, usedIn: string): string[] {
  const problems = dnsLabelProblems(name);
  return problems.length === 0
    ? []
    : [
        `metadata.name: this is used in ${usedIn}, which can result in surprising behavior; a DNS label is recommended: [${problems.join(" ")}]`,
      ];
}
