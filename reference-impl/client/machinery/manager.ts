import { setMaxListeners } from "node:events";
import type { Clock } from "../../core/clock.ts";
import type { KubeObject } from "../../core/objects.ts";
import type { Transport } from "../../core/transport.ts";
import { Api, type ResourceName } from "../api.ts";
import { Informer } from "./informer.ts";
import { WorkQueue } from "./work-queue.ts";

/** Brings one object to its wanted state. If it throws, it is tried again later. */
export type Reconcile = (key: string) => Promise<void>;

/** Runs controllers on shared informers. None of them starts before every cache is filled. */
export class Manager {
  readonly transport: Transport;
  readonly clock: Clock;
  readonly #informers = new Map<string, Informer<KubeObject>>();
  readonly #wakeUps: (() => void)[] = [];
  readonly #stop = new AbortController();
  #isRunning = false;

  constructor(transport: Transport, clock: Clock) {
    this.transport = transport;
    this.clock = clock;
    setMaxListeners(0, this.#stop.signal);
  }

  api<T extends KubeObject>(resource: ResourceName): Api<T> {
    return new Api(this.transport, resource);
  }

  informer<T extends KubeObject>(resource: ResourceName): Informer<T> {
    const key = `${resource.apiVersion}/${resource.plural}`;
    if (!this.#informers.has(key)) this.#informers.set(key, new Informer(this.api(resource)));
    return this.#informers.get(key) as unknown as Informer<T>;
  }

  /** Adds a controller, and returns the queue that feeds it. */
  control(reconcile: Reconcile, workers = 5): WorkQueue {
    let busy = 0;
    const work = async (): Promise<void> => {
      for (let key = queue.take(); key !== undefined && this.#isRunning; key = queue.take()) {
        const taken = key;
        await reconcile(taken).then(
          () => queue.forget(taken),
          () => queue.retry(taken),
        );
        queue.done(taken);
      }
      busy--;
    };
    const wake = (): void => {
      if (!this.#isRunning || busy >= workers) return;
      busy++;
      this.clock.after(0, work);
    };
    const queue = new WorkQueue(this.clock, wake);
    this.#wakeUps.push(wake);
    return queue;
  }

  async start(): Promise<void> {
    await Promise.all([...this.#informers.values()].map((informer) => informer.start(this.clock, this.#stop.signal)));
    this.#isRunning = !this.#stop.signal.aborted;
    for (const wake of this.#wakeUps) wake();
  }

  stop(): void {
    this.#isRunning = false;
    this.#stop.abort();
  }
}
