import { controllerReference } from "../../client/machinery/ownership.ts";
import type { ControllerRevision, PersistentVolumeClaim, Pod, StatefulSet } from "../../core/api.generated.ts";
import type { Draft } from "../../core/objects.ts";
import { revisionLabel, templateIn } from "../revisions.ts";

/** The number that ends a pod's name, if the rest is the set's name. */
export function ordinalOf(set: StatefulSet, { metadata: { name } }: Pod): number | undefined {
  const digits = name.slice(set.metadata.name.length + 1);
  return name.startsWith(`${set.metadata.name}-`) && /^\d+$/.test(digits) ? Number(digits) : undefined;
}

export function podName({ metadata }: StatefulSet, ordinal: number): string {
  return `${metadata.name}-${ordinal}`;
}

export function claimName(template: PersistentVolumeClaim, pod: string): string {
  return `${template.metadata.name}-${pod}`;
}

export function identityLabels(set: StatefulSet, ordinal: number): Record<string, string> {
  return {
    "statefulset.kubernetes.io/pod-name": podName(set, ordinal),
    "apps.kubernetes.io/pod-index": String(ordinal),
  };
}

/** A claim template takes the place of a volume of the same name. */
export function podOf(set: StatefulSet, ordinal: number, revision: ControllerRevision): Draft<Pod> {
  const { metadata, spec } = templateIn(revision);
  const name = podName(set, ordinal);
  const claimed = (set.spec.volumeClaimTemplates ?? []).map((template) => ({
    name: template.metadata.name,
    persistentVolumeClaim: { claimName: claimName(template, name) },
  }));
  const others = (spec.volumes ?? []).filter((volume) => !claimed.some((each) => each.name === volume.name));
  return {
    metadata: {
      name,
      generateName: `${set.metadata.name}-`,
      namespace: set.metadata.namespace,
      labels: { ...metadata.labels, ...identityLabels(set, ordinal), [revisionLabel]: revision.metadata.name },
      annotations: metadata.annotations,
      finalizers: metadata.finalizers,
      ownerReferences: [controllerReference(set)],
    },
    spec: { ...spec, hostname: name, subdomain: set.spec.serviceName, volumes: [...claimed, ...others] },
  };
}
