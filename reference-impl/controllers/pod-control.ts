import { messageOf } from "../../common/errors.ts";
import { clone } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { pods } from "../client/built-in-types.ts";
import type { Recorder } from "../client/machinery/events.ts";
import type { Index } from "../client/machinery/indexer.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { controllerOf, controllerReference } from "../client/machinery/ownership.ts";
import type { Pod, PodTemplateSpec } from "../core/api.generated.ts";
import { hasCondition } from "../core/conditions.ts";
import type { KubeObject } from "../core/objects.ts";

/** A pod that came and went during a gap in the watch is never seen, so no wait lasts longer than this. */
export const expectationTimeout = 300_000;

/** The most pods that one pass creates or deletes, so that others get their turn. */
export const burst = 500;

export const byNode: Index<Pod> = ({ spec }) => (spec.nodeName ? [spec.nodeName] : []);

export function hasEnded({ status }: Pod): boolean {
  return status.phase === "Succeeded" || status.phase === "Failed";
}

export function isActive(pod: Pod): boolean {
  return !hasEnded(pod) && !pod.metadata.deletionTimestamp;
}

export function isReady({ status }: Pod): boolean {
  return hasCondition(status, "Ready");
}

function readySince({ status }: Pod): string | null | undefined {
  return status.conditions?.find((each) => each.type === "Ready" && each.status === "True")?.lastTransitionTime;
}

/** When a ready pod counts as available, in milliseconds since the epoch. */
export function availableAt(pod: Pod, minReadySeconds = 0): number {
  const since = readySince(pod);
  if (!isReady(pod) || (minReadySeconds > 0 && !since)) return Number.POSITIVE_INFINITY;
  return minReadySeconds === 0 ? 0 : Date.parse(since ?? "") + minReadySeconds * 1000;
}

/** The pods that are least missed come first. One that shares its node with many of `related` is missed less. */
export function inDeletionOrder(all: readonly Pod[], related: readonly Pod[] = []): Pod[] {
  const crowds = new Map<string | undefined, number>();
  for (const { spec } of related.filter(isActive)) crowds.set(spec.nodeName, (crowds.get(spec.nodeName) ?? 0) + 1);
  const ranked = all.map((pod) => ({
    pod,
    rank: [
      Number(pod.spec.nodeName !== undefined),
      ["Unknown", "Running"].indexOf(pod.status.phase ?? ""),
      Number(isReady(pod)),
      Number(pod.metadata.annotations?.["controller.kubernetes.io/pod-deletion-cost"]) || 0,
      -(crowds.get(pod.spec.nodeName) ?? 0),
      -Date.parse(readySince(pod) ?? "") || 0,
      -Math.max(0, ...(pod.status.containerStatuses ?? []).map(({ restartCount }) => restartCount)),
      -Date.parse(pod.metadata.creationTimestamp ?? ""),
    ],
  }));
  return ranked
    .sort((a, b) => a.rank.reduce((order, value, index) => order || value - (b.rank[index] as number), 0))
    .map(({ pod }) => pod);
}

/** Creates and deletes pods for their controller, and remembers what its cache does not show yet. */
export class PodControl {
  readonly #manager: Manager;
  readonly #record: Recorder;
  /** By the owner's uid: the uids of pods that are yet to appear, or to go. */
  readonly #expected = new Map<string, { since: number; coming: Set<string>; going: Set<string> }>();
  /** Pods that the cache showed while a create was still under way. */
  readonly #early = new Map<string, Set<string>>();

  constructor(manager: Manager, component: string) {
    this.#manager = manager;
    this.#record = manager.recorder(component);
    manager.informer(pods).onChange((before, after) => {
      const pod = (after ?? before) as Pod;
      const owner = (controllerOf(pod) ?? (before && controllerOf(before)))?.uid ?? "";
      const expected = this.#expected.get(owner);
      this.#early.get(owner)?.add(pod.metadata.uid);
      expected?.coming.delete(pod.metadata.uid);
      if (after === undefined || pod.metadata.deletionTimestamp) expected?.going.delete(pod.metadata.uid);
      if (expected?.coming.size === 0 && expected.going.size === 0) this.#expected.delete(owner);
    });
  }

  /** Whether the cache has caught up with the owner's own writes. Until then it must not count its pods and act. */
  isSettled({ metadata }: KubeObject): boolean {
    const since = this.#expected.get(metadata.uid)?.since ?? Number.NEGATIVE_INFINITY;
    if (this.#manager.clock.now() - since < expectationTimeout) return false;
    this.#expected.delete(metadata.uid);
    return true;
  }

  /** Stops at the first refusal, since the others would be refused too. */
  async create(owner: KubeObject, templates: readonly PodTemplateSpec[]): Promise<void> {
    const { name, namespace, uid } = owner.metadata;
    const seen = new Set<string>();
    this.#early.set(uid, seen);
    try {
      for (const {
        metadata: { labels, annotations, finalizers, generateName = `${name}-` },
        spec,
      } of templates) {
        const metadata = {
          generateName,
          namespace,
          labels,
          annotations,
          finalizers,
          ownerReferences: [controllerReference(owner)],
        };
        const pod = await this.#manager.api(pods).create({ metadata, spec: clone(spec) });
        if (!seen.has(pod.metadata.uid)) this.#expect(uid).coming.add(pod.metadata.uid);
        this.#record(owner, "Normal", "SuccessfulCreate", `Created pod: ${pod.metadata.name}`);
      }
    } catch (error) {
      this.#record(owner, "Warning", "FailedCreate", `Error creating: ${messageOf(error)}`);
      throw error;
    } finally {
      this.#early.delete(uid);
    }
  }

  async delete(owner: KubeObject, doomed: readonly Pod[]): Promise<void> {
    const { lister } = this.#manager.informer(pods);
    for (const { metadata } of doomed) {
      await tolerating([404], this.#manager.api(pods).delete(metadata)).catch((error) => {
        this.#record(owner, "Warning", "FailedDelete", `Error deleting: ${messageOf(error)}`);
        throw error;
      });
      const cached = lister.get(`${metadata.namespace}/${metadata.name}`)?.metadata;
      if (cached?.uid === metadata.uid && !cached.deletionTimestamp)
        this.#expect(owner.metadata.uid).going.add(metadata.uid);
      this.#record(owner, "Normal", "SuccessfulDelete", `Deleted pod: ${metadata.name}`);
    }
  }

  #expect(owner: string): { coming: Set<string>; going: Set<string> } {
    const expected = this.#expected.get(owner) ?? { since: 0, coming: new Set<string>(), going: new Set<string>() };
    this.#expected.set(owner, Object.assign(expected, { since: this.#manager.clock.now() }));
    return expected;
  }
}
