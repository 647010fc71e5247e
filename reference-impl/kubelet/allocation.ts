import { equal } from "../../common/json.ts";
import type { Container, Node, Pod, PodSpec } from "../core/api.generated.ts";
import { hostPortsOf, isAffine, portsClash, tolerates } from "../core/placement.ts";
import { amountsOf, type Figures, figuresOf, podAmounts } from "../core/pod-resources.ts";
import { byRank } from "../core/ranking.ts";
import type { KubeletSettings } from "./configuration.ts";
import type { Verdict } from "./pod-status.ts";

export interface Refusal {
  reason: string;
  message: string;
}

/** What the node has granted one pod. */
export class Grant {
  /** The pod as it is wanted. */
  wanted: Pod;
  pending: (Verdict & { since: number }) | undefined;
  inProgress: Verdict | undefined;
  #resources: Map<string, Container["resources"]>;
  #requests: Figures;

  constructor(pod: Pod) {
    this.wanted = pod;
    this.#resources = resourcesOf(pod.spec);
    this.#requests = requestsOf(pod.spec);
  }

  get requests(): Figures {
    return this.#requests;
  }

  get isResizing(): boolean {
    return !equal([...resourcesOf(this.wanted.spec)], [...this.#resources]);
  }

  /** The container with the resources that have been granted. */
  granted<T extends Container>(container: T): T {
    return { ...container, resources: this.#resources.get(container.name) ?? container.resources };
  }

  accept(): void {
    this.#resources = resourcesOf(this.wanted.spec);
    this.#requests = requestsOf(this.wanted.spec);
    this.pending = undefined;
    this.inProgress = {
      type: "PodResizeInProgress",
      status: "True",
      observedGeneration: this.wanted.metadata.generation,
    };
  }
}

function containersOf({ initContainers = [], containers }: PodSpec): Container[] {
  return [...initContainers, ...containers];
}

function resourcesOf(spec: PodSpec): Map<string, Container["resources"]> {
  return new Map(containersOf(spec).map(({ name, resources }) => [name, resources]));
}

function requestsOf(spec: PodSpec): Figures {
  return { pods: 1, ...figuresOf(podAmounts(spec, "requests")) };
}

export function restartsFor({ resizePolicy }: Container, resource: string): boolean {
  return (
    resizePolicy?.some(
      ({ resourceName, restartPolicy }) => resourceName === resource && restartPolicy === "RestartContainer",
    ) ?? false
  );
}

/** A resize that raises no request goes first. Then priority decides, then QoS class, then who has waited longest. */
function rankOf({ wanted, requests, pending }: Grant): number[] {
  const raises = Object.entries(requestsOf(wanted.spec)).some(([name, amount]) => amount > (requests[name] ?? 0));
  return [
    Number(raises),
    -(wanted.spec.priority ?? 0),
    Number(wanted.status.qosClass !== "Guaranteed"),
    pending?.since ?? Number.MAX_SAFE_INTEGER,
  ];
}

/** Shares a node's resources out: admits new pods, and decides on resizes. */
export class Allocation {
  readonly #grants = new Set<Grant>();
  readonly #waiting = new Set<Grant>();
  readonly #settings: KubeletSettings;
  readonly #allocatable: Figures;

  constructor(settings: KubeletSettings) {
    this.#settings = settings;
    this.#allocatable = figuresOf(amountsOf(settings.allocatable));
  }

  admit(grant: Grant, node: Node | undefined): Refusal | undefined {
    const { spec } = grant.wanted;
    const failed = (reason: string, why: string): Refusal => ({
      reason,
      message: `Predicate ${reason} failed: node(s) ${why}`,
    });
    const ports = hostPortsOf(spec);
    const refusal =
      this.#shortage(grant) ??
      (node && !isAffine(spec, node)
        ? failed("NodeAffinity", "didn't match Pod's node affinity/selector")
        : undefined) ??
      (ports.length > 0 && [...this.#grants].some(({ wanted }) => portsClash(ports, hostPortsOf(wanted.spec)))
        ? failed("NodePorts", "didn't have free ports for the requested pod ports")
        : undefined) ??
      (node?.spec.taints?.some((taint) => taint.effect === "NoExecute" && !tolerates(spec.tolerations, taint))
        ? failed("TaintToleration", "had taints that the pod didn't tolerate")
        : undefined);
    if (refusal === undefined) this.#grants.add(grant);
    return refusal;
  }

  release(grant: Grant): void {
    this.#grants.delete(grant);
    this.#waiting.delete(grant);
  }

  /** Notes that the pod's spec has changed. A new resize replaces one that is pending. */
  reconsider(grant: Grant): void {
    if (grant.isResizing && this.#grants.has(grant)) this.#waiting.add(grant);
    else {
      this.#waiting.delete(grant);
      grant.pending = undefined;
    }
  }

  /** Tries every resize that is waiting, and returns their grants. One that can never fit stops waiting. */
  retry(now: number): Grant[] {
    const tried = [...this.#waiting].sort(byRank(rankOf));
    for (const grant of tried) {
      const impossible = this.#impossibility(grant);
      const message = impossible ?? this.#shortage(grant)?.message;
      if (message === undefined) grant.accept();
      else
        grant.pending = {
          type: "PodResizePending",
          status: "True",
          reason: impossible ? "Infeasible" : "Deferred",
          message,
          observedGeneration: grant.wanted.metadata.generation,
          since: grant.pending?.since ?? now,
        };
      if (grant.pending?.reason !== "Deferred") this.#waiting.delete(grant);
    }
    return tried;
  }

  #impossibility(grant: Grant): string | undefined {
    const { spec, status } = grant.wanted;
    const { staticManager, swaps } = this.#settings;
    if (staticManager && status.qosClass === "Guaranteed")
      return `Resize is infeasible for Guaranteed Pods alongside ${staticManager}`;
    const movesSwap = (container: Container): boolean =>
      container.resources.requests?.memory !== grant.granted(container).resources.requests?.memory &&
      !restartsFor(container, "memory");
    if (swaps && status.qosClass === "Burstable" && containersOf(spec).some(movesSwap))
      return "In-place resize of containers with swap is not supported.";
    const requests = requestsOf(spec);
    const name = ["memory", "cpu"].find((each) => (requests[each] ?? 0) > (this.#allocatable[each] ?? 0));
    return (
      name &&
      `Node didn't have enough capacity: ${name}, requested: ${requests[name]}, capacity: ${this.#allocatable[name]}`
    );
  }

  #shortage(grant: Grant): Refusal | undefined {
    for (const [name, requested] of Object.entries(requestsOf(grant.wanted.spec))) {
      const used = [...this.#grants].reduce(
        (sum, other) => sum + (other === grant ? 0 : (other.requests[name] ?? 0)),
        0,
      );
      const capacity = this.#allocatable[name] ?? 0;
      if (requested > 0 && requested + used > capacity)
        return {
          reason: `OutOf${name}`,
          message: `Node didn't have enough resource: ${name}, requested: ${requested}, used: ${used}, capacity: ${capacity}`,
        };
    }
    return undefined;
  }
}
