import type { Container, ContainerPort, PodSpec, ResourceClaim, Volume } from "../../../core/api.generated.ts";
import { isSidecar } from "../../../core/pod-resources.ts";
import { duplicate, invalid, notFound, required } from "../../field-errors.ts";
import { dnsLabel, portName, portNumber, protocol, trimmed } from "../formats.ts";
import { containerResources } from "../resources.ts";
import {
  absent,
  type Check,
  each,
  fields,
  filled,
  memory,
  oneOf,
  over,
  type Problems,
  passes,
  present,
  unique,
} from "../rules.ts";
import { env, envFrom } from "./environment.ts";
import { devices, mounts } from "./mounts.ts";
import { hooksAndProbes, noHooksOrProbes } from "./probes.ts";
import { restartRules } from "./restart-rules.ts";
import { containerSecurity } from "./security.ts";

/** What a container's checks need to know of its pod. */
export interface Surroundings {
  spec: PodSpec;
  volumes: ReadonlyMap<string, Volume>;
}

/** Visits the containers of every sort, each with its path. */
export function everyContainer<Result = Problems>(
  at: string,
  spec: PodSpec,
  visit: (at: string, container: Container) => Result,
): Result[] {
  return (["initContainers", "containers", "ephemeralContainers"] as const).flatMap(
    (list) => over<Container, Result>(`${at}.${list}`, spec[list], visit) ?? [],
  );
}

const port = fields<ContainerPort>({
  name: portName,
  containerPort: (at, number) => (number === 0 ? required(at) : portNumber(at, number)),
  hostPort: portNumber,
  protocol,
});

const ownFields = fields<Container>({
  name: filled(dnsLabel),
  image: present,
  terminationMessagePolicy: oneOf("File", "FallbackToLogsOnError"),
  ports: [each(port), unique(({ name }) => (passes(portName("", name)) ? name : undefined), ".name")],
  env,
  envFrom,
  imagePullPolicy: oneOf("Always", "IfNotPresent", "Never"),
  resources: containerResources,
  resizePolicy: unique(({ resourceName }) => resourceName),
  securityContext: containerSecurity,
});

/** A claim is named once as a whole, or once for each of its requests. */
export function claimsOf(at: string, claims: ResourceClaim[] | undefined, { resourceClaims }: PodSpec): Problems {
  if (!claims) return undefined;
  const offered = [...new Set(resourceClaims?.map(({ name }) => name))].filter(Boolean).sort();
  const seen: ResourceClaim[] = [];
  return over(at, claims, (place, claim) => {
    const { name, request } = claim;
    if (!name) return required(place);
    const isWholeAlready = seen.some((earlier) => earlier.name === name && !earlier.request);
    const overlaps = seen.filter((earlier) => earlier.name === name && (!request || earlier.request === request));
    if (!isWholeAlready && !(request && overlaps.length > 0)) seen.push(claim);
    return [
      isWholeAlready
        ? duplicate(place, name)
        : [
            dnsLabel(`${place}.request`, request),
            overlaps.map(() => duplicate(place, request ? `${name}/${request}` : name)),
          ],
      !offered.includes(name) &&
        notFound(
          place,
          name,
          `must be one of the names in pod.spec.resourceClaims${offered.length > 0 ? `: ${offered.join(", ")}` : " which is empty"}`,
        ),
    ];
  });
}

function resizePolicy(at: string, container: Container, podPolicy: string | undefined): Problems {
  return container.resizePolicy?.map(({ resourceName, restartPolicy }) => [
    filled(oneOf("cpu", "memory"))(at, resourceName),
    filled(oneOf("NotRequired", "RestartContainer"))(at, restartPolicy),
    podPolicy === "Never" &&
      restartPolicy !== "NotRequired" &&
      invalid(at, restartPolicy, "must be 'NotRequired' when `restartPolicy` is 'Never'"),
  ]);
}

function anyContainer(at: string, container: Container, { spec, volumes }: Surroundings): Problems {
  return [
    ownFields(at, container),
    restartRules(at, container),
    mounts(`${at}.volumeMounts`, container, volumes),
    devices(`${at}.volumeDevices`, container, volumes),
    claimsOf(`${at}.resources.claims`, container.resources.claims, spec),
    resizePolicy(`${at}.resizePolicy`, container, spec.restartPolicy),
    container.securityContext?.procMount === "Unmasked" &&
      spec.hostUsers !== false &&
      invalid(`${at}.securityContext.procMount`, "Unmasked", "`hostUsers` must be false to use `Unmasked`"),
  ];
}

/** Of containers that run at the same time. */
function hostPorts(at: string, together: Container[] | null): Problems {
  const isRepeat = memory();
  return over(at, together, (place, { ports }) =>
    over(`${place}.ports`, ports, (portAt, { hostPort, hostIP = "", protocol: transport }) => {
      const key = `${transport}/${hostIP}/${hostPort}`;
      return hostPort && isRepeat(key) && duplicate(`${portAt}.hostPort`, key);
    }),
  );
}

const anyRestartPolicy: Check<string> = oneOf("Always", "Never", "OnFailure");
const notEphemeral: Check<unknown> = absent("cannot be set for an Ephemeral Container");

const ephemeral = fields<Container>({
  image: trimmed,
  ports: notEphemeral,
  resources: (at, resources) => Object.keys(resources).length > 0 && notEphemeral(at, resources),
  resizePolicy: notEphemeral,
  restartPolicy: notEphemeral,
  livenessProbe: notEphemeral,
  readinessProbe: notEphemeral,
  startupProbe: notEphemeral,
  lifecycle: notEphemeral,
  volumeMounts: each(fields({ subPath: notEphemeral, subPathExpr: notEphemeral })),
});

export function containers(at: string, pod: Surroundings): Problems {
  const { spec } = pod;
  const gracePeriod = spec.terminationGracePeriodSeconds ?? 30;
  const isRepeat = memory();
  const common = (place: string, container: Container): Problems => [
    anyContainer(place, container, pod),
    isRepeat(container.name) && duplicate(`${place}.name`, container.name),
  ];
  const isTarget = (name: string): boolean =>
    [...(spec.containers ?? []), ...(spec.initContainers ?? [])].some((each) => each.name === name);
  return [
    present(`${at}.containers`, spec.containers),
    over(`${at}.containers`, spec.containers, (place, container) => [
      common(place, container),
      hooksAndProbes(place, container, gracePeriod),
      anyRestartPolicy(`${place}.restartPolicy`, container.restartPolicy),
    ]),
    hostPorts(`${at}.containers`, spec.containers),
    over(`${at}.initContainers`, spec.initContainers, (place, container) => [
      common(place, container),
      anyRestartPolicy(`${place}.restartPolicy`, container.restartPolicy),
      hostPorts(`${at}.initContainers`, [container]),
      isSidecar(container) ? hooksAndProbes(place, container, gracePeriod) : noHooksOrProbes(place, container),
    ]),
    over(
      `${at}.ephemeralContainers`,
      spec.ephemeralContainers,
      (place, { targetContainerName: target, ...container }) => [
        common(place, container),
        target && !isTarget(target) && notFound(`${place}.targetContainerName`, target),
        ephemeral(place, container),
      ],
    ),
  ];
}
