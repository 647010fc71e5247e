import type { Container, ObjectFieldSelector, PodSpec, Probe, Volume } from "../../core/api.generated.ts";
import { Quantity } from "../../core/quantity.ts";

/** `Always` for an image whose tag is `latest`, or that has neither a tag nor a digest. */
function pullPolicyOf(image = ""): string {
  const [name = "", digest] = image.split("@");
  const tag = /:([^:/]+)$/.exec(name)?.[1];
  return tag === "latest" || (image !== "" && tag === undefined && digest === undefined) ? "Always" : "IfNotPresent";
}

function defaultHandler(handler: Pick<Probe, "httpGet" | "grpc"> | undefined): void {
  if (handler?.grpc) handler.grpc.service ??= "";
  if (!handler?.httpGet) return;
  handler.httpGet.path ||= "/";
  handler.httpGet.scheme ||= "HTTP";
}

function defaultFieldRef(source: { fieldRef?: ObjectFieldSelector } | undefined): void {
  if (source?.fieldRef) source.fieldRef.apiVersion ||= "v1";
}

/** Nothing finer than a thousandth can be asked for. */
function roundResources(list: Record<string, string> | undefined): void {
  for (const [name, text] of Object.entries(list ?? {})) {
    const { nanos, format } = Quantity.parse(text);
    if (list && nanos % 1_000_000n > 0n)
      list[name] = new Quantity((nanos / 1_000_000n + 1n) * 1_000_000n, format).toString();
  }
}

function defaultContainer(container: Container): void {
  container.imagePullPolicy ||= pullPolicyOf(container.image);
  container.terminationMessagePath ||= "/dev/termination-log";
  container.terminationMessagePolicy ||= "File";
  for (const port of container.ports ?? []) port.protocol ||= "TCP";
  for (const variable of container.env ?? []) defaultFieldRef(variable.valueFrom);
  roundResources(container.resources.limits);
  roundResources(container.resources.requests);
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

function defaultVolume(volume: Volume): void {
  if (Object.keys(volume).length === 1) volume.emptyDir = {};
  for (const source of [volume.secret, volume.configMap, volume.downwardAPI, volume.projected]) {
    if (source) source.defaultMode ??= 0o644;
  }
  if (volume.hostPath) volume.hostPath.type ??= "";
  if (volume.ephemeral?.volumeClaimTemplate) volume.ephemeral.volumeClaimTemplate.spec.volumeMode ??= "Filesystem";
  volume.downwardAPI?.items?.forEach(defaultFieldRef);
  for (const source of volume.projected?.sources ?? []) {
    source.downwardAPI?.items?.forEach(defaultFieldRef);
    if (source.serviceAccountToken) source.serviceAccountToken.expirationSeconds ??= 3600;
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
}
