import { messageOf } from "../../../common/errors.ts";
import { tolerating } from "../../client/api.ts";
import { pods } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import type { ControllerRevision, Pod, StatefulSet } from "../../core/api.generated.ts";
import { shareOf } from "../../core/shares.ts";
import { hasCode } from "../../core/status.ts";
import { availableAt, burst, hasEnded } from "../pod-control.ts";
import { revisionOf } from "../revisions.ts";
import type { Pass } from "../workload.ts";
import { Claims } from "./claims.ts";
import { identityLabels, ordinalOf, podName, podOf } from "./identity.ts";

/** The revision that a rollout leaves, and the one that it goes to. */
export interface Revisions {
  current: ControllerRevision;
  update: ControllerRevision;
}

export function servesFrom(pod: Pod, { spec }: StatefulSet): number {
  return pod.status.phase === "Running" ? availableAt(pod, spec.minReadySeconds) : Number.POSITIVE_INFINITY;
}

/** One pass over a StatefulSet's pods. A name is there only once, so a cache that is behind can make no pod too many. */
export class Members {
  readonly #manager: Manager;
  readonly #set: StatefulSet;
  readonly #now: number;
  readonly #again: (milliseconds: number) => void;
  readonly #revisions: Revisions;
  readonly #claims: Claims;
  readonly #byOrdinal: Map<number, Pod>;
  readonly #first: number;
  readonly #end: number;
  readonly #isOrdered: boolean;
  #created = 0;

  constructor(manager: Manager, { owner, pods: own, now, again }: Pass<StatefulSet>, revisions: Revisions) {
    this.#manager = manager;
    this.#set = owner;
    this.#now = now;
    this.#again = again;
    this.#revisions = revisions;
    this.#claims = new Claims(manager, owner);
    this.#byOrdinal = new Map(own.map((pod) => [ordinalOf(owner, pod) as number, pod]));
    this.#first = owner.spec.ordinals?.start ?? 0;
    this.#end = this.#first + (owner.spec.replicas ?? 1);
    this.#isOrdered = owner.spec.podManagementPolicy !== "Parallel";
  }

  /** Missing pods come first, then surplus ones, and then outdated ones. In order, each step waits for those before it. */
  async reconcile(): Promise<void> {
    const firstUpdated = this.#first + this.#kept();
    for (let ordinal = this.#first; ordinal < this.#end; ordinal++) {
      const pod = this.#byOrdinal.get(ordinal);
      await (pod ? this.#maintain(pod, ordinal) : this.#create(ordinal, ordinal < firstUpdated ? "current" : "update"));
      if (this.#isOrdered && !this.#isUp(pod)) return;
      if (this.#created === burst) return;
    }
    const condemned = [...this.#byOrdinal]
      .filter(([ordinal]) => ordinal < this.#first || ordinal >= this.#end)
      .sort(([a], [b]) => b - a)
      .map(([, pod]) => pod);
    await this.#scaleDown(condemned);
    if (!this.#isOrdered || condemned.length === 0) await this.#roll();
  }

  #isUp(pod: Pod | undefined): boolean {
    return pod !== undefined && !pod.metadata.deletionTimestamp && servesFrom(pod, this.#set) <= this.#now;
  }

  /** How many of the lowest pods stay at the current revision. Without a partition, as many as have it now. */
  #kept(): number {
    const { type, rollingUpdate } = this.#set.spec.updateStrategy;
    if (type === "OnDelete") return 0;
    const isCurrent = (pod: Pod): boolean => revisionOf(pod) === this.#revisions.current.metadata.name;
    return rollingUpdate?.partition ?? [...this.#byOrdinal.values()].filter(isCurrent).length;
  }

  async #create(ordinal: number, revision: keyof Revisions): Promise<void> {
    const name = podName(this.#set, ordinal);
    if (this.#claims.areLeaving(name)) return;
    this.#created++;
    await this.#report("Create", name, async () => {
      await this.#claims.createMissing(name);
      return this.#manager.api(pods).create(podOf(this.#set, ordinal, this.#revisions[revision]));
    });
  }

  async #maintain(pod: Pod, ordinal: number): Promise<void> {
    if (hasEnded(pod)) return this.#replace(pod);
    if (pod.status.phase === "Pending") await this.#claims.createMissing(pod.metadata.name);
    await this.#claims.applyRetention(pod, false);
    const labels = identityLabels(this.#set, ordinal);
    if (Object.entries(labels).some(([key, value]) => pod.metadata.labels?.[key] !== value))
      await tolerating([404], this.#manager.api(pods).patch(pod.metadata, { metadata: { labels } }));
  }

  /** Not within the second of its birth, or a node that turns every pod away would keep the controller busy. */
  async #replace(pod: Pod): Promise<void> {
    const left = Date.parse(pod.metadata.creationTimestamp ?? "") + 1000 - this.#now;
    if (left > 0) this.#again(left);
    else await this.#delete(pod);
  }

  /** In order, a pod that is down may go only if no lower one is down too. */
  async #scaleDown(condemned: Pod[]): Promise<void> {
    for (const pod of condemned) await this.#claims.applyRetention(pod, true);
    const lowestDown = condemned.findLast((pod) => !this.#isUp(pod));
    const doomed = this.#isOrdered
      ? condemned.slice(0, 1).filter((pod) => this.#isUp(pod) || pod === lowestDown)
      : condemned;
    for (const pod of doomed) await this.#delete(pod);
  }

  async #roll(): Promise<void> {
    const { type, rollingUpdate } = this.#set.spec.updateStrategy;
    if (type !== "RollingUpdate") return;
    const all = Array.from({ length: this.#end - this.#first }, (_, index) => this.#byOrdinal.get(this.#first + index));
    const candidates = all.slice(rollingUpdate?.partition ?? 0).reverse();
    const isOutdated = (pod: Pod | undefined): pod is Pod =>
      pod !== undefined && revisionOf(pod) !== this.#revisions.update.metadata.name;
    if (rollingUpdate?.maxUnavailable === undefined) {
      const next = candidates.find((pod) => isOutdated(pod) || !this.#isUp(pod));
      return isOutdated(next) ? this.#delete(next) : undefined;
    }
    const allowed = Math.max(1, shareOf(rollingUpdate.maxUnavailable, all.length, Math.floor));
    const room = allowed - all.filter((pod) => !this.#isUp(pod)).length;
    const doomed = candidates.filter(isOutdated).filter(({ metadata }) => !metadata.deletionTimestamp);
    for (const pod of doomed.slice(0, Math.max(0, room))) await this.#delete(pod);
  }

  async #delete({ metadata }: Pod): Promise<void> {
    if (metadata.deletionTimestamp) return;
    const preconditions = { uid: metadata.uid };
    await this.#report("Delete", metadata.name, () =>
      tolerating([404], this.#manager.api(pods).delete(metadata, { preconditions })),
    );
  }

  async #report(verb: "Create" | "Delete", pod: string, write: () => Promise<unknown>): Promise<void> {
    const record = this.#manager.recorder("statefulset-controller");
    const what = `${verb.toLowerCase()} Pod ${pod} in StatefulSet ${this.#set.metadata.name}`;
    try {
      if (await write()) record(this.#set, "Normal", `Successful${verb}`, `${what} successful`);
    } catch (error) {
      if (!hasCode(error, 409))
        record(this.#set, "Warning", `Failed${verb}`, `${what} failed error: ${messageOf(error)}`);
      throw error;
    }
  }
}
