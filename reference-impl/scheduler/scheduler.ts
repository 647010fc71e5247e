import { messageOf } from "../../common/errors.ts";
import {
  csiDrivers,
  csiNodes,
  disruptionBudgets,
  namespaces,
  nodes,
  pods,
  storageCapacities,
  storageClasses,
  volumeClaims,
  volumes,
} from "../client/built-in-types.ts";
import type { Informer } from "../client/machinery/informer.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { Typed } from "../client/machinery/scheme.ts";
import type { WorkQueue } from "../client/machinery/work-queue.ts";
import type { Node, Pod, PodDisruptionBudget } from "../core/api.generated.ts";
import { Counters } from "../core/metrics.ts";
import type { KubeObject } from "../core/objects.ts";
import { Attempt } from "./attempt.ts";
import { Cache, type NodeInfo, PodInfo } from "./cache.ts";
import { type ClusterEvent, nodeEvents, podEvents } from "./cluster-events.ts";
import type { Profile, SchedulerSettings } from "./configuration.ts";
import { concerns, filterBy, scoreBy } from "./extenders.ts";
import type { Plugin, View } from "./plugin.ts";
import { delayedClaimsOf } from "./plugins/volumes.ts";
import { preempt } from "./preemption.ts";
import { SchedulingQueue, type Waiting } from "./queue.ts";
import { Reports } from "./reports.ts";
import { VolumeBinder } from "./volume-binder.ts";

/** How many pods are decided before others get a turn. */
const batch = 20;

/** kube-scheduler: decides on one pod at a time, from its own cache, and binds in the background. */
export class Scheduler {
  readonly #manager: Manager;
  readonly #settings: SchedulerSettings;
  readonly #counters = new Counters();
  readonly #queue: SchedulingQueue;
  readonly #view: View;
  readonly #budgets: Informer<PodDisruptionBudget>;
  readonly #reports: Reports;
  readonly #volumeBinder: VolumeBinder;
  /** By uid, the pods for which others are leaving a node. */
  readonly #nominated = new Map<string, [PodInfo, string]>();
  #nextStart = 0;

  constructor(manager: Manager, settings: SchedulerSettings) {
    const cache = new Cache();
    const turns: WorkQueue = manager.control(() => this.#work().then((more) => more && turns.add("")), 1);
    const storage = <T extends KubeObject>(type: Typed<T>): Informer<T>["lister"] => {
      manager
        .informer(type)
        .onChange((before, after) => after && this.#announce([{ label: type.kind + (before ? "Update" : "Add") }]));
      return manager.informer(type).lister;
    };
    this.#manager = manager;
    this.#settings = settings;
    this.#queue = new SchedulingQueue(manager.clock, settings, this.#counters, () => turns.add(""));
    this.#volumeBinder = new VolumeBinder(manager);
    for (const type of [storageClasses, csiDrivers, storageCapacities]) storage<KubeObject>(type);
    this.#view = {
      cache,
      namespaces: manager.informer(namespaces).lister,
      claims: storage(volumeClaims),
      volumes: storage(volumes),
      csiNodes: storage(csiNodes),
      volumeBinder: this.#volumeBinder,
    };
    this.#budgets = manager.informer(disruptionBudgets);
    this.#reports = new Reports(manager);
    manager.signal.onFire(() => this.#queue.stop());
    manager.informer(nodes).onChange((before, after, { object }) => {
      cache.setNode(object.metadata.name, after);
      this.#announce(nodeEvents(before, after));
    });
    manager
      .informer(pods, { fieldSelector: "status.phase!=Succeeded,status.phase!=Failed" })
      .onChange((before, after) => {
        const isSame = before?.metadata.uid === after?.metadata.uid;
        if (before && !isSame) this.#forget(before);
        if (after) this.#learn(isSame ? before : undefined, after);
      });
  }

  metrics(): string {
    return this.#queue.metrics() + this.#counters;
  }

  #announce(events: ClusterEvent[]): void {
    for (const event of events) this.#queue.announce(event);
  }

  #profileOf({ spec }: Pod): Profile | undefined {
    return this.#settings.profiles.find(({ name }) => name === spec.schedulerName);
  }

  #learn(before: Pod | undefined, pod: Pod): void {
    if (!pod.spec.nodeName && !this.#profileOf(pod)) return;
    const info = new PodInfo(pod);
    if (pod.spec.nodeName) {
      this.#queue.delete(info.uid);
      this.#nominated.delete(info.uid);
      this.#view.cache.book(info, pod.spec.nodeName);
      this.#announce(podEvents(before?.spec.nodeName ? before : undefined, pod));
    } else if (before) this.#queue.update(info, podEvents(before, pod));
    else this.#queue.add(info);
  }

  #forget(pod: Pod): void {
    this.#queue.delete(pod.metadata.uid);
    this.#release(pod);
  }

  /** Frees the room that a pod had, or had been promised. */
  #release(pod: Pod): void {
    const heldRoom = this.#nominated.delete(pod.metadata.uid) || this.#view.cache.has(pod.metadata.uid);
    this.#view.cache.release(pod.metadata.uid);
    if (heldRoom) this.#announce([{ label: "AssignedPodDelete", pod }]);
  }

  /** Resolves with whether there may be more to do. */
  async #work(): Promise<boolean> {
    for (let count = 0; count < batch; count++) {
      const waiting = this.#manager.signal.hasFired ? undefined : this.#queue.pop();
      if (waiting === undefined) return false;
      if (waiting.info.pod.metadata.deletionTimestamp) this.#queue.delete(waiting.info.uid);
      else await this.#schedule(waiting).catch((error) => this.#fail(waiting, "SchedulerError", messageOf(error)));
    }
    return true;
  }

  async #schedule(waiting: Waiting): Promise<void> {
    const { info } = waiting;
    const { cache } = this.#view;
    const profile = this.#profileOf(info.pod) as Profile;
    if (cache.nodes.length === 0) return this.#fail(waiting, "Unschedulable", "no nodes available to schedule pods");
    const attempt = new Attempt(info, profile, this.#view, this.#counters, this.#nominated.values());
    const feasible = await this.#feasible(attempt);
    if (feasible.length === 0) return this.#makeRoom(waiting, attempt, profile);
    const { node } = await this.#best(attempt, feasible);
    // The pod may have gone while an extender was thinking.
    if (waiting.place !== "attempt") return;
    cache.book(info, node.metadata.name);
    this.#nominated.delete(info.uid);
    this.#queue.settle(waiting);
    this.#bind(info.pod, node).then(
      () => this.#count(info, "scheduled"),
      (error) => {
        if (waiting.place !== "attempt") return;
        this.#release(info.pod);
        return this.#fail(waiting, "SchedulerError", messageOf(error));
      },
    );
  }

  async #bind(pod: Pod, node: Node): Promise<void> {
    const failIn =
      (plugin: string) =>
      (error: unknown): never => {
        throw new Error(`running ${plugin}: ${messageOf(error)}`);
      };
    const delayed = delayedClaimsOf(pod, this.#view);
    if (delayed.length > 0) {
      const choices = this.#volumeBinder.choose(delayed, node);
      if (typeof choices === "string") throw new Error(choices);
      await this.#volumeBinder.bind(choices, node).catch(failIn('PreBind plugin "VolumeBinding": binding volumes'));
    }
    await this.#reports.bind(pod, node.metadata.name).catch(failIn('Bind plugin "DefaultBinder"'));
  }

  async #feasible(attempt: Attempt): Promise<NodeInfo[]> {
    let feasible = attempt.search(this.#nextStart);
    this.#nextStart = (this.#nextStart + attempt.visited) % this.#view.cache.nodes.length;
    for (const extender of this.#settings.extenders) {
      if (feasible.length === 0 || !extender.filterVerb || !concerns(extender, attempt.pod)) continue;
      const [left, rejections] = await filterBy(extender, attempt.pod, feasible, this.#manager.clock);
      // Nobody knows what would change an extender's mind.
      if (left.length < feasible.length) attempt.rejectors.add({ name: "Extender", helps: () => true });
      for (const [name, rejection] of rejections) attempt.rejections.set(name, rejection);
      feasible = left;
    }
    return feasible;
  }

  async #best(attempt: Attempt, feasible: NodeInfo[]): Promise<NodeInfo> {
    if (feasible.length === 1) return feasible[0] as NodeInfo;
    let totals = attempt.score(feasible);
    for (const extender of this.#settings.extenders.filter(
      (each) => each.prioritizeVerb && concerns(each, attempt.pod),
    )) {
      const scores = await scoreBy(extender, attempt.pod, feasible, this.#manager.clock);
      totals = totals.map((total, index) => total + (scores[index] ?? 0));
    }
    const highest = Math.max(...totals);
    const winners = feasible.filter((_, index) => totals[index] === highest);
    return winners[this.#manager.random.below(winners.length)] as NodeInfo;
  }

  async #makeRoom(waiting: Waiting, attempt: Attempt, { preempts }: Profile): Promise<void> {
    const { info } = waiting;
    const rejectors = [...attempt.rejectors];
    const outcome = preempts ? preempt(attempt, this.#budgets.lister.list()) : undefined;
    if (preempts) this.#counters.add("scheduler_preemption_attempts_total");
    if (typeof outcome === "object") {
      if (waiting.place === "attempt") this.#nominated.set(info.uid, [info, outcome.node]);
      await this.#reports.evict(info.pod, outcome);
      return this.#fail(waiting, "Unschedulable", attempt.summary(), rejectors);
    }
    if (outcome?.startsWith("0/")) this.#release(info.pod);
    const message = `${attempt.summary()} no new claims to deallocate${outcome ? `, preemption: ${outcome}` : ""}`;
    return this.#fail(waiting, "Unschedulable", message, rejectors);
  }

  async #fail(waiting: Waiting, reason: string, message: string, rejectors: Plugin[] = []): Promise<void> {
    const { info } = waiting;
    if (waiting.place !== "attempt") return;
    this.#count(info, reason === "Unschedulable" ? "unschedulable" : "error");
    this.#queue.retry(waiting, rejectors);
    await this.#reports
      .fail(info.pod, reason, message, this.#nominated.get(info.uid)?.[1])
      .catch((error) => this.#manager.log(messageOf(error)));
  }

  #count({ pod }: PodInfo, result: string): void {
    this.#counters.add("scheduler_schedule_attempts_total", { profile: pod.spec.schedulerName ?? "", result });
  }
}
