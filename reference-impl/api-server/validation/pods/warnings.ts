// Mistakes in a pod or a template that are allowed, but hardly ever meant.
import type {
  Container,
  EnvVar,
  LabelSelector,
  ObjectMeta,
  PodAffinity,
  PodSpec,
  Volume,
} from "../../../core/api.generated.ts";
import { quote } from "../../../core/go-text.ts";
import { dnsLabelProblems, labelValueProblems } from "../../../core/names.ts";
import { ipWarnings } from "../addresses.ts";
import { claimWarnings } from "../claims.ts";
import { fractionalBytes } from "../resources.ts";
import { type Check, each, fields, isSet, memory, over, type Problems, warning } from "../rules.ts";
import { formerLabel, formerLabelKeys, nodeSelectorWarnings, nodeTermWarnings } from "../selectors.ts";
import { retiredSources } from "../volume-sources.ts";
import { appArmorPrefix, podSeccomp, seccompPrefix } from "./annotations.ts";
import { everyContainer } from "./containers.ts";
import { overlappingFiles } from "./overlapping-files.ts";

const selectsSomething: Check<LabelSelector> = (at, selector) =>
  !selector && warning(at, "a null labelSelector results in matching no pod");

const podAffinity = fields<PodAffinity>({
  requiredDuringSchedulingIgnoredDuringExecution: each(fields({ labelSelector: selectsSomething })),
  preferredDuringSchedulingIgnoredDuringExecution: each(
    fields({ podAffinityTerm: fields({ labelSelector: selectsSomething }) }),
  ),
});

const impossibleValue: Check<string> = (at, value) =>
  labelValueProblems(value ?? "").map((problem) => warning(at, `${value} is invalid, ${problem}`));

function volume(at: string, source: Volume): Problems {
  return [
    Object.keys(source).map(
      (type) =>
        retiredSources[type] && warning(`${at}.${type === "storageos" ? "storageOS" : type}`, retiredSources[type]),
    ),
    claimWarnings(`${at}.ephemeral.volumeClaimTemplate.spec`, source.ephemeral?.volumeClaimTemplate?.spec),
  ];
}

function repeated<Key extends string>(key: Key): Check<Partial<Record<Key, string>>[]> {
  return (at, items) => {
    const isRepeat = memory();
    return over(
      at,
      items,
      (place, item) => isRepeat(item[key]) && warning(`${place}.${key}`, `duplicate ${key} ${quote(item[key] ?? "")}`),
    );
  };
}

const bytes = fractionalBytes("memory", "ephemeral-storage");

/** A second definition is fine where it builds on the first, as `PATH=$(PATH):/more` does. */
const hiddenVariables: Check<EnvVar[]> = (at, variables) => {
  const isRepeat = memory();
  return over(at, variables, (place, { name, value = "" }) => {
    const buildsOn = value.includes(`$(${name})`) && value !== `$(${name})`;
    return (
      isRepeat(name) &&
      !buildsOn &&
      warning(place, `hides previous definition of ${quote(name)}, which may be dropped when using apply`)
    );
  });
};

const container = fields<Container>({ resources: fields({ limits: bytes, requests: bytes }), env: hiddenVariables });

function clashingPorts(at: string, spec: PodSpec): Problems {
  const ports = everyContainer(at, spec, (place, { ports: own = [] }) =>
    own.map((port, index) => ({ ...port, at: `${place}.ports[${index}]` })),
  ).flat();
  return ports.map((port, index) => {
    const { name = "", hostPort = 0, containerPort, protocol, hostIP = "" } = port;
    const shown = `{Name:${name} HostPort:${hostPort} ContainerPort:${containerPort} Protocol:${protocol} HostIP:${hostIP}}`;
    const earlier = ports.slice(0, index);
    const namesake = name && earlier.find((other) => other.name === name);
    return [
      hostIP && !hostPort && warning(port.at, `hostIP set without hostPort: ${shown}`),
      earlier.map((other) => {
        if (other.containerPort !== containerPort || other.protocol !== protocol) return undefined;
        const isSamePort = other.hostPort === port.hostPort;
        if (isSamePort && other.hostIP === port.hostIP)
          return warning(port.at, `duplicate port definition with ${other.at}`);
        if (!hostPort || !other.hostPort) return warning(port.at, `overlapping port definition with ${other.at}`);
        return (
          isSamePort &&
          !hostIP !== !other.hostIP &&
          warning(port.at, `dangerously ambiguous port definition with ${other.at}`)
        );
      }),
      namesake &&
        warning(
          port.at,
          `duplicate port name ${quote(name)} with ${namesake.at}, services and probes that select ports by name will use ${namesake.at}`,
        ),
    ];
  });
}

const ofSpec = fields<PodSpec>(
  {
    nodeSelector: formerLabelKeys,
    affinity: fields({
      nodeAffinity: fields({
        requiredDuringSchedulingIgnoredDuringExecution: nodeSelectorWarnings,
        preferredDuringSchedulingIgnoredDuringExecution: each(
          fields({
            preference: [
              nodeTermWarnings,
              fields({ matchExpressions: each(fields({ values: each(impossibleValue) })) }),
            ],
          }),
        ),
      }),
      podAffinity,
      podAntiAffinity: podAffinity,
    }),
    topologySpreadConstraints: each(fields({ topologyKey: formerLabel, labelSelector: selectsSomething })),
    volumes: each(volume),
    hostAliases: [repeated("ip"), each(fields({ ip: ipWarnings }))],
    imagePullSecrets: [
      repeated("name"),
      each(fields({ name: (at, name) => !name && warning(at, 'invalid empty name ""') })),
    ],
    overhead: bytes,
    terminationGracePeriodSeconds: (at, seconds = 0) =>
      seconds < 0 && warning(at, "must be >= 0; negative values are invalid and will be treated as 1"),
    dnsConfig: fields({ nameservers: each(ipWarnings) }),
  },
  (at, spec) => everyContainer(at, spec, container),
  clashingPorts,
);

const useField = (release: string, field: string): string =>
  `non-functional in ${release}+; use the "${field}" field instead`;

const idleAnnotations: Record<string, string> = {
  "scheduler.alpha.kubernetes.io/critical-pod": useField("v1.16", "priorityClassName"),
  "security.alpha.kubernetes.io/sysctls": useField("v1.11", "sysctls"),
  "security.alpha.kubernetes.io/unsafe-sysctls": useField("v1.11", "sysctls"),
};

function annotationWarnings(at: string, annotations: Record<string, string>, spec: PodSpec): Problems {
  const advise = (key: string, advice: string): Problems => isSet(annotations[key]) && warning(`${at}[${key}]`, advice);
  const seccomp = useField("v1.27", "seccompProfile");
  return [
    Object.entries(idleAnnotations).map(([key, advice]) => advise(key, advice)),
    !spec.securityContext?.seccompProfile && advise(podSeccomp, seccomp),
    everyContainer("", spec, (_, { name, securityContext: own }) => [
      !own?.seccompProfile && advise(seccompPrefix + name, seccomp),
      // A new pod has been given the field by now, and a template has not.
      (at === "metadata.annotations" || !(own?.appArmorProfile ?? spec.securityContext?.appArmorProfile)) &&
        advise(appArmorPrefix + name, 'deprecated since v1.30; use the "appArmorProfile" field instead'),
    ]),
  ];
}

/** `prefix` is empty for a pod, and ends in a dot for a template. */
export function podWarnings(
  prefix: string,
  { metadata, spec }: { metadata: ObjectMeta; spec: PodSpec },
): (Problems | string[])[] {
  return [
    metadata.annotations && annotationWarnings(`${prefix}metadata.annotations`, metadata.annotations, spec),
    spec.volumes?.flatMap(overlappingFiles),
    ofSpec(`${prefix}spec`, spec),
  ];
}

export function nameWarnings(name: string, usedIn: string): Problems {
  const problems = dnsLabelProblems(name);
  const advice = `this is used in ${usedIn}, which can result in surprising behavior; a DNS label is recommended`;
  return problems.length > 0 && warning("metadata.name", `${advice}: [${problems.join(" ")}]`);
}
