import { messageOf } from "../../../common/errors.ts";
import { type Clock, sleep } from "../../core/clock.ts";
import type { KubeObject } from "../../core/objects.ts";
import type { Random } from "../../core/random.ts";
import { Signal } from "../../core/signal.ts";
import type { Transport } from "../../core/transport.ts";
import { Api } from "../api.ts";
import { EventBroadcaster, type Recorder } from "./events.ts";
import { Informer, type InformerOptions } from "./informer.ts";
import type { Runtime, Scope } from "./reflector.ts";
import { Scheme, type Typed } from "./scheme.ts";
import { WorkQueue } from "./work-queue.ts";

/** Brings one object to its wanted state. If it throws, it is tried again later. */
export type Reconcile = (key: string) => Promise<unknown>;

export interface ManagerOptions extends InformerOptions {
  transport: Transport;
  clock: Clock;
  random: Random;
  log?(line: string): void;
}

/** Runs controllers on shared informers. No worker starts before every cache is filled. */
export class Manager implements Runtime {
  readonly transport: Transport;
  readonly clock: Clock;
  readonly random: Random;
  readonly signal = new Signal();
  readonly scheme = new Scheme();
  readonly log: (line: string) => void;
  readonly #options: ManagerOptions;
  readonly #informers = new Map<string, Informer<KubeObject>>();
  readonly #events: EventBroadcaster;
  readonly #workers: (() => Promise<void>)[] = [];

  constructor(options: ManagerOptions) {
    this.#options = options;
    this.transport = options.transport;
    this.clock = options.clock;
    this.random = options.random;
    this.log = options.log ?? (() => {});
    this.#events = new EventBroadcaster(this.clock);
    this.#events.startSink(this.transport, this);
    if (options.log) this.#events.startLogging(options.log);
  }

  api<T extends KubeObject>(type: Typed<T>): Api<T> {
    return new Api(this.transport, type);
  }

  /** The one informer of a resource and scope, however many controllers ask. */
  informer<T extends KubeObject>(type: Typed<T>, scope: Scope = {}): Informer<T> {
    const key = `${type.apiVersion}/${type.plural}?${Object.values(scope)}`;
    this.scheme.add(type);
    if (!this.#informers.has(key))
      this.#informers.set(key, new Informer<KubeObject>(this.api<KubeObject>(type), { ...this.#options, ...scope }));
    return this.#informers.get(key) as unknown as Informer<T>;
  }

  recorder(component: string): Recorder {
    return this.#events.recorder(component, this.scheme);
  }

  /** Adds a controller, and returns the queue that feeds it. */
  control(reconcile: Reconcile, workers = 2): WorkQueue {
    const queue = new WorkQueue(this.clock);
    const work = async (): Promise<void> => {
      for (let key = await queue.get(); key !== undefined && !this.signal.hasFired; key = await queue.get()) {
        // Within one process nothing else would get a turn, and events that came together would not be taken together.
        await sleep(this.clock, 0, this.signal);
        try {
          if (!this.signal.hasFired) await reconcile(key);
          queue.forget(key);
        } catch (error) {
          this.log(`error syncing '${key}': ${messageOf(error)}, requeuing`);
          queue.addRateLimited(key);
        }
        queue.done(key);
      }
    };
    this.#workers.push(...Array.from({ length: workers }, () => work));
    this.signal.onFire(() => queue.shutDown());
    return queue;
  }

  /** Starts what has been added since the last call. */
  async start(): Promise<void> {
    const workers = this.#workers.splice(0);
    await Promise.all([...this.#informers.values()].map((informer) => informer.start(this)));
    // The handlers hear of the first lists before any key is worked on.
    await sleep(this.clock, 0, this.signal);
    for (const work of workers) work();
  }

  stop(): void {
    this.signal.fire();
  }
}
