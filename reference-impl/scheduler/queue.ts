import type { Cancel, Clock } from "../core/clock.ts";
import { Heap } from "../core/heap.ts";
import { type Counters, sample } from "../core/metrics.ts";
import type { PodInfo } from "./cache.ts";
import type { ClusterEvent } from "./cluster-events.ts";
import type { SchedulerSettings } from "./configuration.ts";
import type { Plugin } from "./plugin.ts";

type Place = "active" | "backoff" | "unschedulable" | "gated" | "attempt";

export interface Waiting {
  info: PodInfo;
  place?: Place;
  /** Its place in line: when it came, or last failed. */
  since: number;
  turn: number;
  /** The plugins that rejected it. After an error there are none. */
  rejectors: Plugin[];
  failures: number;
  errors: number;
  /** What happened during its attempt, which the attempt may not have seen. */
  missed: ClusterEvent[];
}

const backoffCheck = 1000;
const poolCheck = 30_000;

function inLine(a: Waiting, b: Waiting): number {
  return b.info.priority - a.info.priority || a.turn - b.turn;
}

/** The pods that have no node yet. Each is in exactly one place. */
export class SchedulingQueue {
  readonly #all = new Map<string, Waiting>();
  readonly #places: Record<Place, Set<Waiting>> = {
    active: new Set(),
    backoff: new Set(),
    unschedulable: new Set(),
    gated: new Set(),
    attempt: new Set(),
  };
  /** May still hold pods that have been deleted. */
  readonly #line = new Heap<Waiting>(inLine);
  readonly #alarms = new Map<number, Cancel>();
  readonly #clock: Clock;
  readonly #settings: SchedulerSettings;
  readonly #counters: Counters;
  readonly #wake: () => void;
  #turns = 0;

  constructor(clock: Clock, settings: SchedulerSettings, counters: Counters, wake: () => void) {
    this.#clock = clock;
    this.#settings = settings;
    this.#counters = counters;
    this.#wake = wake;
  }

  add(info: PodInfo): void {
    const waiting = {
      info,
      since: this.#clock.now(),
      turn: this.#turns++,
      rejectors: [],
      failures: 0,
      errors: 0,
      missed: [],
    };
    this.#all.set(info.uid, waiting);
    this.#move(waiting, info.pod.spec.schedulingGates ? "gated" : "active", "UnschedulablePodAdd");
  }

  update(info: PodInfo, events: ClusterEvent[]): void {
    const waiting = this.#all.get(info.uid);
    if (waiting === undefined) return;
    waiting.info = info;
    if (waiting.place === "gated" && !info.pod.spec.schedulingGates)
      this.#move(waiting, "active", "UnschedulablePodUpdatePodSchedulingGatesEliminated");
    for (const event of events) this.#tell(waiting, event);
  }

  delete(uid: string): void {
    const waiting = this.#all.get(uid);
    if (waiting) this.#move(waiting, undefined);
    this.#all.delete(uid);
  }

  /** The next pod to try. With nothing better to do, that is one whose backoff is not over, unless it had an error. */
  pop(): Waiting | undefined {
    let next = this.#line.pop();
    while (next && next.place !== "active") next = this.#line.pop();
    if (next === undefined) {
      [next] = [...this.#places.backoff]
        .filter(({ errors }) => errors === 0)
        .sort((a, b) => this.#backoffEnd(a) - this.#backoffEnd(b) || inLine(a, b));
      if (next) this.#count("active", "PopFromBackoffQ");
    }
    if (next) this.#move(next, "attempt");
    return next;
  }

  /** Takes a pod back after an attempt that failed. */
  retry(waiting: Waiting, rejectors: Plugin[]): void {
    if (waiting.place !== "attempt") return;
    const isError = rejectors.length === 0;
    Object.assign(waiting, { rejectors, since: this.#clock.now(), turn: this.#turns++ });
    waiting.errors = isError ? waiting.errors + 1 : 0;
    waiting.failures += Number(!isError);
    const hasHope = isError || waiting.missed.some((event) => this.#helps(waiting, event));
    this.#move(waiting, hasHope ? "backoff" : "unschedulable", "ScheduleAttemptFailure");
  }

  /** The pod has a node booked, so only an error can bring it back, and no event matters any more. */
  settle(waiting: Waiting): void {
    this.#places.attempt.delete(waiting);
  }

  announce(event: ClusterEvent): void {
    for (const waiting of [...this.#places.unschedulable, ...this.#places.attempt]) this.#tell(waiting, event);
  }

  metrics(): string {
    const rejectors = [...this.#places.unschedulable].flatMap((waiting) => waiting.rejectors.map(({ name }) => name));
    return [
      ...(["active", "backoff", "gated", "unschedulable"] as const).map((queue) =>
        sample("scheduler_pending_pods", { queue }, this.#places[queue].size),
      ),
      ...[...new Set(rejectors)].map((plugin) =>
        sample("scheduler_unschedulable_pods", { plugin }, rejectors.filter((name) => name === plugin).length),
      ),
    ].join("");
  }

  stop(): void {
    for (const cancel of this.#alarms.values()) cancel();
  }

  #helps({ info, rejectors }: Waiting, event: ClusterEvent): boolean {
    return rejectors.some((plugin) => plugin.helps?.(info, event));
  }

  #tell(waiting: Waiting, event: ClusterEvent): void {
    if (waiting.place === "attempt") waiting.missed.push(event);
    else if (waiting.place === "unschedulable" && this.#helps(waiting, event)) this.#requeue(waiting, event.label);
  }

  #requeue(waiting: Waiting, label: string): void {
    this.#move(waiting, this.#backoffEnd(waiting) > this.#clock.now() ? "backoff" : "active", label);
  }

  /** The first check after the backoff has been served. */
  #backoffEnd({ since, failures, errors }: Waiting): number {
    const { initial, longest } = this.#settings.backoff;
    const end = since + Math.min(longest, initial * 2 ** ((errors || failures) - 1));
    return end - (end % backoffCheck) + backoffCheck;
  }

  #count(place: Place, event: string): void {
    this.#counters.add("scheduler_queue_incoming_pods_total", {
      event,
      queue: place === "gated" ? "unschedulable" : place,
    });
  }

  #move(waiting: Waiting, place: Place | undefined, label?: string): void {
    if (waiting.place) this.#places[waiting.place].delete(waiting);
    Object.assign(waiting, { place, missed: [] });
    if (place === undefined) return;
    this.#places[place].add(waiting);
    if (label) this.#count(place, label);
    if (place === "active") this.#line.push(waiting);
    if (place === "active" || place === "backoff") this.#wake();
    if (place === "backoff")
      this.#sweep(
        place,
        backoffCheck,
        (each) => this.#backoffEnd(each) <= this.#clock.now() && this.#move(each, "active", "BackoffComplete"),
      );
    if (place === "unschedulable")
      this.#sweep(
        place,
        poolCheck,
        (each) =>
          this.#clock.now() - each.since > this.#settings.longestInPool && this.#requeue(each, "UnschedulableTimeout"),
      );
  }

  /** Visits the pods of a place once in each period, for as long as it has any. */
  #sweep(place: Place, period: number, visit: (waiting: Waiting) => unknown): void {
    if (this.#alarms.has(period) || this.#places[place].size === 0) return;
    const alarm = this.#clock.after(period - (this.#clock.now() % period), () => {
      this.#alarms.delete(period);
      for (const waiting of [...this.#places[place]]) visit(waiting);
      this.#sweep(place, period, visit);
    });
    this.#alarms.set(period, alarm);
  }
}
