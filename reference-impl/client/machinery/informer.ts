import { sleep } from "../../core/clock.ts";
import { type KubeObject, keyOf } from "../../core/objects.ts";
import type { Api } from "../api.ts";
import { type Delta, DeltaQueue } from "./delta-queue.ts";
import { Indexer, type Lister } from "./indexer.ts";
import { Reflector, type Runtime, type Scope } from "./reflector.ts";

/** An add has no `before`, and a delete no `after`. A handler that returns a promise gets nothing more until it settles. */
export type Handler<T> = (before: T | undefined, after: T | undefined, delta: Delta<T>) => unknown;

export interface InformerOptions extends Scope {
  /** Deliver every cached object again this often. At least a second, or 0 for never. */
  resyncMilliseconds?: number;
}

/** A cache of one resource that any number of handlers share. It is updated before they hear of a change. */
export class Informer<T extends KubeObject> {
  readonly #api: Api<T>;
  readonly #options: InformerOptions;
  readonly #cache = new Indexer<T>();
  readonly #queue = new DeltaQueue<T>(this.#cache, (delta) => this.#process(delta));
  readonly #listeners: Handler<T>[] = [];
  #synced: Promise<void> | undefined;

  constructor(api: Api<T>, options: InformerOptions = {}) {
    this.#api = api;
    this.#options = options;
  }

  get lister(): Lister<T> {
    return this.#cache;
  }

  get hasSynced(): boolean {
    return this.#queue.hasSynced;
  }

  /** Each handler has a buffer of its own, which starts with an add for everything that is cached. */
  onChange(handler: Handler<T>): void {
    let buffer: Promise<unknown> = Promise.resolve();
    const listener: Handler<T> = (...change) => {
      buffer = buffer.then(() => handler(...change));
    };
    this.#listeners.push(listener);
    for (const object of this.#cache.list()) listener(undefined, object, { type: "Added", object, isInitial: true });
  }

  /** Resolves once the cache is filled, or when it is stopped before that. A second start changes nothing. */
  start(runtime: Runtime): Promise<void> {
    this.#synced ??= new Promise((resolve) => {
      new Reflector(this.#api, this.#options, this.#queue, runtime).run(resolve).then(resolve);
      if (this.#options.resyncMilliseconds) this.#resync(Math.max(1000, this.#options.resyncMilliseconds), runtime);
    });
    return this.#synced;
  }

  async #resync(period: number, { clock, signal }: Runtime): Promise<void> {
    for (await sleep(clock, period, signal); !signal.hasFired; await sleep(clock, period, signal)) this.#queue.resync();
  }

  #process(delta: Delta<T>): void {
    const { type, object } = delta;
    const before = type === "Deleted" ? object : this.#cache.get(keyOf(object));
    if (type === "Deleted") this.#cache.delete(keyOf(object));
    else this.#cache.put(object);
    for (const listener of this.#listeners) listener(before, type === "Deleted" ? undefined : object, delta);
  }
}
