import type { Deployment, ReplicaSet } from "../../core/api.generated.ts";
import { shareOf } from "../../core/shares.ts";

export const desiredAnnotation = "deployment.kubernetes.io/desired-replicas";
export const maxAnnotation = "deployment.kubernetes.io/max-replicas";

/** The size that each ReplicaSet is to get, in the order in which to write them. */
export type Sizes = [ReplicaSet, number][];

export function sizeOf({ spec }: ReplicaSet | Deployment): number {
  return spec.replicas ?? 1;
}

export function availableIn({ status }: ReplicaSet): number {
  return status.availableReplicas ?? 0;
}

export function total(sets: readonly ReplicaSet[], count: (set: ReplicaSet) => number | undefined): number {
  return sets.reduce((sum, set) => sum + (count(set) ?? 0), 0);
}

/** How far a rolling update may go above and below the wanted count. A share is rounded so as to keep more pods. */
export function boundsOf(deployment: Deployment): { surge: number; unavailable: number } {
  const { rollingUpdate } = deployment.spec.strategy;
  const replicas = sizeOf(deployment);
  if (rollingUpdate === undefined) return { surge: 0, unavailable: 0 };
  const surge = shareOf(rollingUpdate.maxSurge, replicas);
  const unavailable = shareOf(rollingUpdate.maxUnavailable, replicas, Math.floor);
  return { surge, unavailable: Math.min(replicas, surge + unavailable === 0 ? 1 : unavailable) };
}

/** As many as the surge leaves room for. */
export function newSize(deployment: Deployment, current: number, all: readonly ReplicaSet[]): number {
  const replicas = sizeOf(deployment);
  if (deployment.spec.strategy.type === "Recreate") return replicas;
  return Math.min(replicas, current + Math.max(0, replicas + boundsOf(deployment).surge - total(all, sizeOf)));
}

/** One step of a rolling update: the new set grows, or else old ones shrink, their unavailable pods first. */
export function rollingSizes(deployment: Deployment, newest: ReplicaSet, old: ReplicaSet[]): Sizes {
  const all = [...old, newest];
  const grown = newSize(deployment, sizeOf(newest), all);
  if (grown !== sizeOf(newest)) return [[newest, grown]];
  const minimum = sizeOf(deployment) - boundsOf(deployment).unavailable;
  let unhealthyRoom = total(all, sizeOf) - minimum - (sizeOf(newest) - availableIn(newest));
  if (unhealthyRoom <= 0) return [];
  let healthyRoom = total(all, (set) => Math.min(availableIn(set), sizeOf(set))) - minimum;
  return old.map((set) => {
    const unhealthy = Math.max(0, Math.min(unhealthyRoom, sizeOf(set) - availableIn(set)));
    const healthy = Math.max(0, Math.min(healthyRoom, sizeOf(set) - unhealthy));
    unhealthyRoom -= unhealthy;
    healthyRoom -= healthy;
    return [set, sizeOf(set) - unhealthy - healthy];
  });
}

/** A change of the count in mid-rollout is shared out in proportion, so that it changes nothing about the risk. */
export function scaledSizes(deployment: Deployment, newest: ReplicaSet | undefined, old: ReplicaSet[]): Sizes {
  const replicas = sizeOf(deployment);
  const active = [...old, ...(newest ? [newest] : [])].filter((set) => sizeOf(set) > 0);
  const only = active[0] ?? newest ?? old.at(-1);
  if (active.length <= 1) return only ? [[only, replicas]] : [];
  if (newest && sizeOf(newest) === replicas && availableIn(newest) === replicas) return old.map((set) => [set, 0]);
  const allowed = replicas === 0 ? 0 : replicas + boundsOf(deployment).surge;
  let left = allowed - total(active, sizeOf);
  const sizes = (left > 0 ? active.toReversed() : active)
    .toSorted((a, b) => sizeOf(b) - sizeOf(a))
    .map((set): [ReplicaSet, number] => {
      const before = Number(set.metadata.annotations?.[maxAnnotation]) || total(active, sizeOf);
      const share = Math.round((sizeOf(set) * allowed) / before) - sizeOf(set);
      const change = left === 0 ? 0 : left > 0 ? Math.min(share, left) : Math.max(share, left);
      left -= change;
      return [set, sizeOf(set) + change];
    });
  return sizes.map(([set, size], index) => [set, Math.max(0, index === 0 ? size + left : size)]);
}
