import { type Clock, sleep } from "../../core/clock.ts";
import { type KubeObject, keyOf } from "../../core/objects.ts";
import type { Api } from "../api.ts";

/** A create has no `before`, and a delete no `after`. */
export type Handler<T> = (before: T | undefined, after: T | undefined) => void;

const backoff = { first: 800, longest: 30_000 };

/** A cache of one resource, which a list fills and a watch keeps current. */
export class Informer<T extends KubeObject> {
  readonly #api: Api<T>;
  readonly #objects = new Map<string, T>();
  readonly #handlers: Handler<T>[] = [];

  constructor(api: Api<T>) {
    this.#api = api;
  }

  get(key: string): T | undefined {
    return this.#objects.get(key);
  }

  list(): T[] {
    return [...this.#objects.values()];
  }

  onChange(handler: Handler<T>): void {
    this.#handlers.push(handler);
  }

  /** Resolves once the cache is filled, and goes on until the signal fires. */
  start(clock: Clock, signal: AbortSignal): Promise<void> {
    return new Promise((synced) => this.#run(clock, signal, synced));
  }

  async #run(clock: Clock, signal: AbortSignal, synced: () => void): Promise<void> {
    for (let failures = 0; !signal.aborted; failures++) {
      try {
        const { items, metadata } = await this.#api.list();
        const listed = new Map(items.map((item) => [keyOf(item), item]));
        for (const key of new Set([...this.#objects.keys(), ...listed.keys()])) this.#set(key, listed.get(key));
        synced();
        failures = 0;
        await this.#follow(metadata.resourceVersion ?? "", signal);
      } catch {
        // Whatever went wrong, the next list sets the cache right.
      }
      await sleep(clock, Math.min(backoff.first * 2 ** failures, backoff.longest), signal);
    }
  }

  /** Watches again from where the last watch ended, until the server can no longer serve that. */
  async #follow(from: string, signal: AbortSignal): Promise<void> {
    let resourceVersion = from;
    for (let isCurrent = true; isCurrent && !signal.aborted; ) {
      isCurrent = false;
      await this.#api.watch({ resourceVersion, allowWatchBookmarks: "true" }, signal, ({ type, object }) => {
        isCurrent = type !== "ERROR";
        if (isCurrent) resourceVersion = object.metadata.resourceVersion ?? "";
        if (isCurrent && type !== "BOOKMARK") this.#set(keyOf(object), type === "DELETED" ? undefined : object);
      });
    }
  }

  #set(key: string, after: T | undefined): void {
    const before = this.#objects.get(key);
    if (after === undefined) this.#objects.delete(key);
    else this.#objects.set(key, after);
    if (before?.metadata.resourceVersion === after?.metadata.resourceVersion) return;
    for (const handler of this.#handlers) handler(before, after);
  }
}
