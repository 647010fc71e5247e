import type { Pod } from "./api.generated.ts";
import { claimNameOf } from "./volumes.ts";

/** The names of the objects in its namespace that a pod needs, by resource. */
export function referencesOf(pod: Pod): Record<string, string[]> {
  const { spec } = pod;
  const containers = [...(spec.initContainers ?? []), ...(spec.containers ?? []), ...(spec.ephemeralContainers ?? [])];
  const variables = containers.flatMap(({ env = [] }) => env.map(({ valueFrom }) => valueFrom));
  const imports = containers.flatMap(({ envFrom = [] }) => envFrom);
  const volumes = spec.volumes ?? [];
  const projections = volumes.flatMap(({ projected }) => projected?.sources ?? []);
  const named = (...names: (string | undefined)[][]): string[] => names.flat().filter((name) => name !== undefined);
  return {
    secrets: named(
      (spec.imagePullSecrets ?? []).map(({ name }) => name),
      variables.map((source) => source?.secretKeyRef?.name),
      imports.map(({ secretRef }) => secretRef?.name),
      volumes.map(({ secret, csi }) => secret?.secretName ?? csi?.nodePublishSecretRef?.name),
      projections.map(({ secret }) => secret?.name),
    ),
    configmaps: named(
      variables.map((source) => source?.configMapKeyRef?.name),
      imports.map(({ configMapRef }) => configMapRef?.name),
      [...volumes, ...projections].map(({ configMap }) => configMap?.name),
    ),
    persistentvolumeclaims: named(volumes.map((volume) => claimNameOf(pod, volume))),
    serviceaccounts: named([spec.serviceAccountName]),
  };
}

export const mirrorAnnotation = "kubernetes.io/config.mirror";
