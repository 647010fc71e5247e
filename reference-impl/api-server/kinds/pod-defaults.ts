import type { Container, Pod, PodSpec, Probe } from "../../core/api.generated.ts";
import { podAmounts, textsOf } from "../../core/pod-resources.ts";
import { isPodLevel } from "../validation/pods/spec.ts";
import { defaultFieldRef, defaultVolume, roundAmounts } from "./volume-defaults.ts";

const imageName =
  /^([a-zA-Z0-9]+([.-]+[a-zA-Z0-9]+)*(:\d+)?\/)?[a-z0-9]+([-._/]+[a-z0-9]+)*(:(?<tag>\w[\w.-]{0,127}))?(?<digest>@\w+:[a-f0-9]{32,})?$/;

/** The name without its registry, tag and digest. A bare name is in Docker Hub's `library`. */
function repositoryOf(image: string): string {
  const name = image.replace(/[:@][^/]*$/, "");
  return name.includes("/") ? name.replace(/^(localhost|[^/]*[.:A-Z][^/]*)\//, "") : `library/${name}`;
}

/** `Always` for a well-formed name whose tag is `latest`, or that has neither a tag nor a digest. */
function pullPolicyOf(image = ""): string {
  const parts = image.length > 400 ? undefined : imageName.exec(image)?.groups;
  const isLatest = parts && (parts.tag ?? (parts.digest ? "" : "latest")) === "latest";
  return isLatest && repositoryOf(image).length <= 255 ? "Always" : "IfNotPresent";
}

function defaultHandler(handler: Pick<Probe, "httpGet" | "grpc"> | undefined): void {
  if (handler?.grpc) handler.grpc.service ??= "";
  if (!handler?.httpGet) return;
  handler.httpGet.path ||= "/";
  handler.httpGet.scheme ||= "HTTP";
}

function defaultContainer(container: Container): void {
  container.imagePullPolicy ||= pullPolicyOf(container.image);
  container.terminationMessagePath ||= "/dev/termination-log";
  container.terminationMessagePolicy ||= "File";
  for (const port of container.ports ?? []) port.protocol ||= "TCP";
  for (const variable of container.env ?? []) defaultFieldRef(variable.valueFrom);
  roundAmounts(container.resources.limits, container.resources.requests);
  defaultHandler(container.lifecycle?.postStart);
  defaultHandler(container.lifecycle?.preStop);
  for (const probe of [container.livenessProbe, container.readinessProbe, container.startupProbe]) {
    if (!probe) continue;
    defaultHandler(probe);
    probe.timeoutSeconds ||= 1;
    probe.periodSeconds ||= 10;
    probe.successThreshold ||= 1;
    probe.failureThreshold ||= 3;
  }
}

export function allContainers(spec: PodSpec): Container[] {
  return [...(spec.initContainers ?? []), ...(spec.containers ?? []), ...(spec.ephemeralContainers ?? [])];
}

/** The defaults that a pod and a pod template share. */
export function defaultPodSpec(spec: PodSpec): void {
  spec.dnsPolicy ||= "ClusterFirst";
  spec.restartPolicy ||= "Always";
  spec.securityContext ??= {};
  spec.terminationGracePeriodSeconds ??= 30;
  spec.schedulerName ||= "default-scheduler";
  spec.serviceAccountName ||= spec.serviceAccount;
  spec.serviceAccount = spec.serviceAccountName;
  allContainers(spec).forEach(defaultContainer);
  spec.volumes?.forEach(defaultVolume);
  for (const { image } of spec.volumes ?? []) if (image) image.pullPolicy ||= pullPolicyOf(image.reference);
  roundAmounts(spec.overhead, spec.resources?.limits, spec.resources?.requests);
}

/** Where a pod has resources of its own, what it leaves out follows from its containers and from its limits. */
function defaultOwnResources(spec: PodSpec): void {
  const { resources } = spec;
  if (!resources?.limits && !resources?.requests) return;
  const together = (side: "requests" | "limits"): Record<string, string> =>
    textsOf(podAmounts({ ...spec, resources: undefined, overhead: undefined }, side));
  const only = (list: Record<string, string>, isWanted: (name: string) => boolean): Record<string, string> =>
    Object.fromEntries(Object.entries(list).filter(([name]) => isWanted(name)));
  const pages = only(together("limits"), (name) => name.startsWith("hugepages-") && !resources.requests?.[name]);
  if (!resources.limits && Object.keys(pages).length === 0) return;
  resources.limits = { ...pages, ...resources.limits };
  const shared = only(together("requests"), (name) => name === "cpu" || name === "memory");
  resources.requests = { ...only(resources.limits, isPodLevel), ...shared, ...resources.requests };
}

export function defaultPod({ spec, status }: Pod): void {
  defaultPodSpec(spec);
  spec.enableServiceLinks ??= true;
  if ((spec.terminationGracePeriodSeconds ?? 0) < 0) spec.terminationGracePeriodSeconds = 1;
  for (const { resources, ports = [] } of [...(spec.initContainers ?? []), ...(spec.containers ?? [])]) {
    if (resources.limits) resources.requests = { ...resources.limits, ...resources.requests };
    if (spec.hostNetwork) for (const port of ports) port.hostPort ||= port.containerPort;
  }
  defaultOwnResources(spec);
  status.podIP ||= status.podIPs?.[0]?.ip;
  if (status.podIP && status.podIPs?.[0]?.ip !== status.podIP) status.podIPs = [{ ip: status.podIP }];
  for (const { allocatedResources, resources } of [
    ...(status.initContainerStatuses ?? []),
    ...(status.containerStatuses ?? []),
  ])
    roundAmounts(allocatedResources, resources?.limits, resources?.requests);
}
