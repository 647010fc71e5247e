import { availableParallelism } from "node:os";
import type { TargetInfo } from "../../adapters/target.ts";
import type { Pace } from "./execute.ts";

export interface Demand {
  scenarios: number;
  /** The user's choice of how many run at a time. */
  workers?: number;
  /** Several scenarios may share a process. */
  overlaps: boolean;
  /** Even a single scenario needs a process that can be stopped, and whose end does not take the results with it. */
  needsProcess: boolean;
}

/** How many scenarios may wait in one process, on clusters of their own. */
const mostInProcess = 8;

/** Scenarios on the reference keep a core busy, and a process costs a second to start. Elsewhere they mostly wait. */
export function paceOf({ freshClusters, hasTenants }: TargetInfo, demand: Demand): Pace {
  const { scenarios, workers, overlaps, needsProcess } = demand;
  const cores = Math.min(availableParallelism(), 8);
  const busy = Math.min(cores, Math.ceil(scenarios / 100));
  const usual = freshClusters
    ? busy * (overlaps && scenarios > 20 ? mostInProcess : 1)
    : Math.min(hasTenants ? 24 : 6, Math.ceil(scenarios / 4));
  const mostAtOnce = Math.min(workers ?? usual, scenarios);
  if (mostAtOnce === 1) return { mostAtOnce, processes: Number(needsProcess) };
  return { mostAtOnce, processes: overlaps ? Math.min(mostAtOnce, workers ? cores : busy) : mostAtOnce };
}
