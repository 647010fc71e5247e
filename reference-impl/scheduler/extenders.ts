import { isObject } from "../../common/json.ts";
import type { Node } from "../core/api.generated.ts";
import type { Clock } from "../core/clock.ts";
import { parseDuration } from "../core/go-text.ts";
import { callOut } from "../core/outbound.ts";
import type { NodeInfo, PodInfo } from "./cache.ts";
import { final, type Rejection, resolvable } from "./plugin.ts";

/** An HTTP service that has a say in filtering and scoring. */
export interface Extender {
  urlPrefix: string;
  filterVerb?: string;
  prioritizeVerb?: string;
  weight?: number;
  httpTimeout?: string;
  nodeCacheCapable?: boolean;
  managedResources?: { name: string }[];
  ignorable?: boolean;
}

interface FilterResult {
  NodeNames?: string[];
  Nodes?: { items?: Node[] };
  FailedNodes?: Record<string, string>;
  FailedAndUnresolvableNodes?: Record<string, string>;
  Error?: string;
}

const nameOf = ({ node }: NodeInfo): string => node.metadata.name;

export function concerns({ managedResources }: Extender, { requests }: PodInfo): boolean {
  return managedResources?.some(({ name }) => name in requests) ?? true;
}

function ask(
  { urlPrefix, nodeCacheCapable, httpTimeout = "5s" }: Extender,
  verb: string,
  { pod }: PodInfo,
  nodes: NodeInfo[],
  clock: Clock,
): Promise<unknown> {
  const candidates = nodeCacheCapable
    ? { NodeNames: nodes.map(nameOf) }
    : { Nodes: { items: nodes.map(({ node }) => node) } };
  const url = `${urlPrefix.replace(/\/$/, "")}/${verb}`;
  return callOut(
    { url, body: { Pod: pod, ...candidates }, seconds: (parseDuration(httpTimeout) ?? 5000) / 1000 },
    clock,
  );
}

/** The nodes that the extender leaves, and why not the others. Throws if it fails, unless it is ignorable. */
export async function filterBy(
  extender: Extender,
  pod: PodInfo,
  nodes: NodeInfo[],
  clock: Clock,
): Promise<[NodeInfo[], Map<string, Rejection>]> {
  try {
    const result = await ask(extender, extender.filterVerb ?? "", pod, nodes, clock);
    const {
      NodeNames,
      Nodes,
      FailedNodes,
      FailedAndUnresolvableNodes,
      Error: error,
    }: FilterResult = isObject(result) ? result : {};
    if (error) throw new Error(error);
    const kept = new Set(NodeNames ?? Nodes?.items?.map(({ metadata }) => metadata.name));
    const rejections = [
      ...Object.entries(FailedNodes ?? {}).map(([name, why]) => [name, resolvable(why)] as const),
      ...Object.entries(FailedAndUnresolvableNodes ?? {}).map(([name, why]) => [name, final(why)] as const),
    ];
    return [nodes.filter((info) => kept.has(nameOf(info))), new Map(rejections)];
  } catch (error) {
    if (extender.ignorable) return [nodes, new Map()];
    throw error;
  }
}

/** An extender scores from 0 to 10. One that fails has no say. */
export async function scoreBy(extender: Extender, pod: PodInfo, nodes: NodeInfo[], clock: Clock): Promise<number[]> {
  const answer = await ask(extender, extender.prioritizeVerb ?? "", pod, nodes, clock).catch(() => []);
  const scores = new Map((Array.isArray(answer) ? answer : []).map((entry) => [entry?.Host, Number(entry?.Score)]));
  return nodes.map((info) => 10 * (extender.weight ?? 1) * (scores.get(nameOf(info)) || 0));
}
