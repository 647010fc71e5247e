import type { DaemonSet, Pod } from "../../core/api.generated.ts";
import { shareOf } from "../../core/shares.ts";
import { availableAt, hasEnded, isActive, isReady } from "../pod-control.ts";
import { revisionOf } from "../revisions.ts";

/** A node, or the name of one that is gone, with the DaemonSet's pods there from the oldest on. */
export interface Post {
  node: string;
  pods: Pod[];
  wantsPod: boolean;
  keepsPod: boolean;
}

/** Which pods go, and which nodes get one. Pods that have ended are left to the caller. */
export class Plan {
  readonly doomed: Pod[] = [];
  readonly vacant: string[] = [];
  readonly #hash: string;
  readonly #isUp: (pod: Pod | undefined) => boolean;

  constructor({ spec }: DaemonSet, posts: Post[], hash: string, now: number) {
    this.#hash = hash;
    this.#isUp = (pod) => pod !== undefined && availableAt(pod, spec.minReadySeconds) <= now;
    const { type, rollingUpdate } = spec.updateStrategy;
    const wanted = posts.filter(({ wantsPod }) => wantsPod).length;
    const surge = type === "RollingUpdate" ? shareOf(rollingUpdate?.maxSurge, wanted) : 0;
    for (const post of posts) this.#tidy(post, surge > 0);
    const staffed = posts.filter(({ wantsPod, keepsPod, pods }) => wantsPod || (keepsPod && pods.length > 0));
    if (surge > 0) this.#surge(staffed, surge);
    else if (type === "RollingUpdate")
      this.#replace(staffed, Math.max(1, shareOf(rollingUpdate?.maxUnavailable, wanted)));
  }

  #pair({ pods }: Post): { old: Pod | undefined; fresh: Pod | undefined } {
    const staying = pods.filter((pod) => isActive(pod) && !this.doomed.includes(pod));
    return {
      old: staying.find((pod) => revisionOf(pod) !== this.#hash),
      fresh: staying.find((pod) => revisionOf(pod) === this.#hash),
    };
  }

  /** A node has one pod, or in a surge one old and one new. Only in a surge may a pod come while another goes. */
  #tidy(post: Post, surges: boolean): void {
    const active = post.pods.filter(isActive);
    const keepers = !post.keepsPod ? [] : surges ? Object.values(this.#pair(post)) : active.slice(0, 1);
    const strays = post.keepsPod ? active : post.pods.filter(({ metadata }) => !metadata.deletionTimestamp);
    this.doomed.push(...strays.filter((pod) => !keepers.includes(pod)));
    const blocks = (pod: Pod): boolean => !pod.metadata.deletionTimestamp || !(surges || hasEnded(pod));
    if (post.wantsPod && !post.pods.some(blocks)) this.vacant.push(post.node);
  }

  /** Old pods that are down go at once, and others while few enough nodes are without a working pod. */
  #replace(posts: Post[], limit: number): void {
    const pairs = posts.map((post) => this.#pair(post));
    let room = limit - pairs.filter(({ old, fresh }) => !this.#isUp(old ?? fresh)).length;
    for (const { old } of pairs) if (old && (!this.#isUp(old) || room-- > 0)) this.doomed.push(old);
  }

  /** A new pod comes beside the old one, which goes when the new one is available. */
  #surge(posts: Post[], limit: number): void {
    const pairs = posts.map((post) => ({ ...post, ...this.#pair(post) }));
    let room = limit - pairs.filter(({ old, fresh }) => old && fresh && !this.#isUp(fresh)).length;
    for (const { node, wantsPod, old, fresh } of pairs) {
      if (old && fresh && (this.#isUp(fresh) || !isReady(old))) this.doomed.push(old);
      if (old && !fresh && wantsPod && (!this.#isUp(old) || room-- > 0)) this.vacant.push(node);
    }
  }
}
