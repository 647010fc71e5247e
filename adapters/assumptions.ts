/**
 * What holds on a cluster as it comes, and what an administrator may change. A scenario that builds on one says so with
 * `@assumes:NAME`, and is skipped where the target has found otherwise.
 */
export const assumptions = {
  "no-sidecars": "no container is added to a pod",
  "own-resources": "a pod's requests and limits stay as written",
  "own-images": "a pod's images stay as written",
  "own-labels": "no label or annotation is added to an object",
  "no-warnings": "an ordinary object draws no warning",
  "own-placement": "nothing is added to a pod that decides where it may run",
  "own-mounts": "no volume or variable is added to a pod, and it gets its account's token",
  "own-security-context": "a pod's security context stays as written",
  "usual-pull-policy": "a pod's pull policy follows from its image",
  "usual-toleration-times": "a pod tolerates a lost node for 300 s",
  "no-default-priority": "there is no default PriorityClass",
  "no-default-storage-class": "there is no default StorageClass",
  "no-default-ingress-class": "there is no default IngressClass",
  "no-classless-claims": "no claim waits without a class, which a new default StorageClass would give it for good",
  "anonymous-access": "a request without credentials is served as the anonymous user",
  "direct-authentication": "the API server itself judges the credentials of a request",
  "client-certificates": "the cluster signs short-lived client certificates, and accepts them",
  "working-aggregation": "every aggregated API answers",
  "no-namespace-backlog": "a deleted namespace does not wait behind those of an earlier run",
} as const;

export type Assumption = keyof typeof assumptions;
export type Deviations = Partial<Record<Assumption, string>>;

/** The reason for a skip. */
export function unmet(name: Assumption, deviation: string): string {
  return `it assumes that ${assumptions[name]}, but ${deviation}`;
}
