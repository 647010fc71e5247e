import type { Node, Pod } from "../core/api.generated.ts";
import { type HostPort, hostPortsOf } from "../core/placement.ts";
import { amountsOf, type Figures, figuresOf, heldAmounts } from "../core/pod-resources.ts";

/** What a container that asks for nothing counts as in scores, so that such pods spread too. */
const nominal = amountsOf({ cpu: "100m", memory: "200Mi" });

/** A pod, with what the plugins would otherwise work out for every node. */
export class PodInfo {
  readonly pod: Pod;
  readonly requests: Figures;
  readonly nominalRequests: Figures;
  readonly ports: HostPort[];
  readonly priority: number;

  constructor(pod: Pod) {
    this.pod = pod;
    this.requests = figuresOf(heldAmounts(pod));
    this.nominalRequests = figuresOf(heldAmounts(pod, nominal));
    this.ports = hostPortsOf(pod.spec);
    this.priority = pod.spec.priority ?? 0;
  }

  get uid(): string {
    return this.pod.metadata.uid;
  }
}

export class NodeInfo {
  /** Pods may be bound to a name that has no Node. Such an entry is never among the cache's `nodes`. */
  node!: Node;
  allocatable: Figures = {};
  readonly pods = new Set<PodInfo>();
  readonly requested: Figures = {};
  readonly nominallyRequested: Figures = {};

  count(info: PodInfo, sign: 1 | -1): void {
    if (sign > 0) this.pods.add(info);
    else this.pods.delete(info);
    for (const [total, own] of [
      [this.requested, info.requests],
      [this.nominallyRequested, info.nominalRequests],
    ] as const)
      for (const [name, amount] of Object.entries(own)) total[name] = (total[name] ?? 0) + sign * amount;
  }
}

export function allocatableOf({ status }: Node): Figures {
  return figuresOf(amountsOf(status.allocatable));
}

/** The scheduler's own picture of the cluster. A pod is booked here before its binding is stored. */
export class Cache {
  /** The pods that have a pod affinity of any sort, which concerns every later pod. */
  readonly opinionated = new Map<PodInfo, NodeInfo>();
  readonly #byName = new Map<string, NodeInfo>();
  readonly #booked = new Map<string, [PodInfo, string]>();
  #nodes: NodeInfo[] | undefined;

  get nodes(): readonly NodeInfo[] {
    this.#nodes ??= [...this.#byName.values()].filter(({ node }) => node !== undefined);
    return this.#nodes;
  }

  node(name: string | undefined): NodeInfo | undefined {
    const info = this.#byName.get(name ?? "");
    return info?.node && info;
  }

  setNode(name: string, node: Node | undefined): void {
    const info = this.#entry(name);
    if (!info.node || !node) this.#nodes = undefined;
    Object.assign(info, { node, allocatable: node ? allocatableOf(node) : {} });
    this.#tidy(name);
  }

  has(uid: string): boolean {
    return this.#booked.has(uid);
  }

  book(info: PodInfo, name: string): void {
    const { affinity } = info.pod.spec;
    const place = this.#entry(name);
    this.release(info.uid, false);
    place.count(info, 1);
    this.#booked.set(info.uid, [info, name]);
    if (affinity?.podAffinity || affinity?.podAntiAffinity) this.opinionated.set(info, place);
  }

  release(uid: string, tidy = true): void {
    const [info, name = ""] = this.#booked.get(uid) ?? [];
    if (info === undefined) return;
    this.#entry(name).count(info, -1);
    this.#booked.delete(uid);
    this.opinionated.delete(info);
    if (tidy) this.#tidy(name);
  }

  #entry(name: string): NodeInfo {
    if (!this.#byName.has(name)) this.#byName.set(name, new NodeInfo());
    return this.#byName.get(name) as NodeInfo;
  }

  #tidy(name: string): void {
    const { node, pods } = this.#entry(name);
    if (node === undefined && pods.size === 0) this.#byName.delete(name);
  }
}
