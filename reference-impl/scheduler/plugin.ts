import type { JsonObject } from "../../common/json.ts";
import type { Lister } from "../client/machinery/indexer.ts";
import type { CSINode, Namespace, PersistentVolume, PersistentVolumeClaim } from "../core/api.generated.ts";
import type { Cache, NodeInfo, PodInfo } from "./cache.ts";
import type { ClusterEvent } from "./cluster-events.ts";
import type { VolumeBinder } from "./volume-binder.ts";

/** All that a plugin may look at. None of it asks the API server. */
export interface View {
  cache: Cache;
  namespaces: Lister<Namespace>;
  claims: Lister<PersistentVolumeClaim>;
  volumes: Lister<PersistentVolume>;
  csiNodes: Lister<CSINode>;
  volumeBinder: Pick<VolumeBinder, "isDelayed" | "choose">;
}

export interface Rejection {
  reasons: string[];
  /** Taking pods off the node could help. */
  isResolvable?: boolean;
}

export type Filter = ((node: NodeInfo) => Rejection | undefined) & {
  /** The only nodes worth a look. */
  only?: Set<string>;
};

export interface Plugin {
  name: string;
  /** It has a filter but no PreFilter, which only the metrics tell. */
  lacksPreFilter?: boolean;
  /** Runs once for an attempt. It gives the filter for each node, rejects the pod outright, or has nothing to check. */
  preFilter?(pod: PodInfo, view: View): Filter | Rejection | undefined;
  weight?: number;
  /** From 0 to 100 for each node, or nothing where the plugin has no preference. */
  score?(pod: PodInfo, nodes: readonly NodeInfo[], view: View, args: JsonObject): number[] | undefined;
  /** Whether the event could change the plugin's mind about a pod that it rejected. */
  helps?(pod: PodInfo, event: ClusterEvent): boolean;
}

export function final(reason: string): Rejection {
  return { reasons: [reason] };
}

export function resolvable(...reasons: string[]): Rejection {
  return { reasons, isResolvable: true };
}

/** Scales the scores so that the highest is 100. */
export function normalised(scores: number[]): number[] {
  const highest = Math.max(...scores);
  return highest === 0 ? scores : scores.map((score) => Math.floor((100 * score) / highest));
}
