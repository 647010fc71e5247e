import type { Node, NodeSelectorTerm, PodSpec, Taint, Toleration } from "./api.generated.ts";
import { matchesSelector } from "./selectors.ts";

/** The names that the API gives an affinity's two halves. */
export const required = "requiredDuringSchedulingIgnoredDuringExecution";
export const preferred = "preferredDuringSchedulingIgnoredDuringExecution";

export function tolerates(tolerations: readonly Toleration[] | undefined, taint: Taint): boolean {
  return (tolerations ?? []).some(
    ({ key = taint.key, effect = taint.effect, operator, value }) =>
      key === taint.key && effect === taint.effect && (operator === "Exists" || value === taint.value),
  );
}

/** A term that asks for nothing matches no node. */
export function matchesTerm({ matchExpressions, matchFields }: NodeSelectorTerm, { metadata }: Node): boolean {
  return (
    (matchExpressions ?? matchFields) !== undefined &&
    matchesSelector({ matchExpressions }, metadata.labels) &&
    matchesSelector({ matchExpressions: matchFields }, { "metadata.name": metadata.name })
  );
}

/** Whether the node meets both the pod's nodeSelector and its required node affinity. */
export function isAffine({ nodeSelector, affinity }: PodSpec, node: Node): boolean {
  const terms = affinity?.nodeAffinity?.[required]?.nodeSelectorTerms;
  return (
    (nodeSelector === undefined || matchesSelector({ matchLabels: nodeSelector }, node.metadata.labels)) &&
    (terms?.some((term) => matchesTerm(term, node)) ?? true)
  );
}

export interface HostPort {
  address: string;
  port: string;
}

export function hostPortsOf({ containers, initContainers = [] }: PodSpec): HostPort[] {
  return [...initContainers.filter(({ restartPolicy }) => restartPolicy === "Always"), ...containers]
    .flatMap(({ ports = [] }) => ports)
    .flatMap(({ hostIP, hostPort, protocol }) =>
      hostPort ? { address: hostIP ?? "0.0.0.0", port: `${hostPort}/${protocol}` } : [],
    );
}

export function portsClash(some: readonly HostPort[], others: readonly HostPort[]): boolean {
  return some.some((one) =>
    others.some(
      ({ address, port }) =>
        port === one.port && (address === one.address || [address, one.address].includes("0.0.0.0")),
    ),
  );
}
