import { type Clock, sleep } from "../../core/clock.ts";
import type { KubeObject } from "../../core/objects.ts";
import type { Random } from "../../core/random.ts";
import { Signal } from "../../core/signal.ts";
import { hasCode, StatusError } from "../../core/status.ts";
import type { WatchEvent } from "../../core/transport.ts";
import type { Api } from "../api.ts";
import type { DeltaQueue } from "./delta-queue.ts";

export interface Scope {
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
  /** Get the first state from a watch instead of a list, where the server can. */
  streaming?: boolean;
}

export interface Runtime {
  clock: Clock;
  random: Random;
  /** Fires when everything is to stop. */
  signal: Signal;
}

const backoff = { first: 800, longest: 30_000, forgottenAfter: 120_000 };
const deltaTypes = { ADDED: "Added", MODIFIED: "Updated", DELETED: "Deleted" } as const;

/** Keeps a delta queue fed: one list, then watches, and a new list only when a watch cannot be resumed. */
export class Reflector<T extends KubeObject> {
  readonly #api: Api<T>;
  readonly #scope: Scope;
  readonly #queue: DeltaQueue<T>;
  readonly #runtime: Runtime;
  #version = "0";
  #failures = 0;
  #lastFailure = 0;

  constructor(api: Api<T>, scope: Scope, queue: DeltaQueue<T>, runtime: Runtime) {
    this.#api = api;
    this.#scope = scope;
    this.#queue = queue;
    this.#runtime = runtime;
  }

  async run(onListed: () => void): Promise<void> {
    while (!this.#runtime.signal.hasFired) {
      try {
        if (!this.#scope.streaming || !(await this.#stream(onListed))) this.#queue.replace(await this.#list());
        onListed();
        await this.#follow();
      } catch {
        // Whatever went wrong, the next list sets the cache right.
      }
      await this.#backOff();
    }
  }

  #selectors(): Record<string, string> {
    const { labelSelector, fieldSelector } = this.#scope;
    return { ...(labelSelector && { labelSelector }), ...(fieldSelector && { fieldSelector }) };
  }

  #backOff(): Promise<void> {
    const { clock, random, signal } = this.#runtime;
    if (clock.now() - this.#lastFailure > backoff.forgottenAfter) this.#failures = 0;
    this.#lastFailure = clock.now();
    return sleep(
      clock,
      Math.min(backoff.first * 2 ** this.#failures++, backoff.longest) * (1 + random.fraction()),
      signal,
    );
  }

  /** At the last version seen, so that the cache never goes back in time, or at the newest if that one is gone. */
  async #list(): Promise<T[]> {
    try {
      return await this.#pages({ resourceVersion: this.#version, ...(this.#version === "0" && { limit: "500" }) });
    } catch (error) {
      if (!hasCode(error, 410, 504)) throw error;
      return this.#pages({ limit: "500" });
    }
  }

  async #pages(first: Record<string, string>): Promise<T[]> {
    const objects: T[] = [];
    for (let query = first; ; ) {
      const { items, metadata } = await this.#api.list(
        this.#scope.namespace,
        { ...this.#selectors(), ...query },
        this.#runtime.signal,
      );
      for (const item of items) objects.push(item);
      if (!metadata.continue) {
        this.#version = metadata.resourceVersion ?? "";
        return objects;
      }
      query = { limit: "500", continue: metadata.continue };
    }
  }

  /** Returns whether the watch brought the whole state. */
  async #stream(onListed: () => void): Promise<boolean> {
    let initial: T[] | undefined = [];
    const query = {
      sendInitialEvents: "true",
      resourceVersionMatch: "NotOlderThan",
      resourceVersion: this.#version === "0" ? "" : this.#version,
    };
    const watching = this.#watch(query, (event) => {
      if (initial === undefined) return this.#accept(event);
      if (event.type !== "BOOKMARK") return void initial.push(event.object);
      if (!event.object.metadata.annotations?.["k8s.io/initial-events-end"]) return;
      this.#queue.replace(initial);
      this.#accept(event);
      initial = undefined;
      onListed();
    });
    await watching.catch((error) => (initial === undefined ? Promise.reject(error) : undefined));
    return initial === undefined;
  }

  async #follow(): Promise<void> {
    const { clock, signal } = this.#runtime;
    while (!signal.hasFired) {
      const start = clock.now();
      const from = this.#version;
      try {
        await this.#watch({ resourceVersion: from }, (event) => this.#accept(event));
        // A server that ends every watch at once must not be asked in a tight loop.
        if (this.#version === from && clock.now() - start < 1000) return;
      } catch (error) {
        if (!hasCode(error, 429) && !String(error).includes("ECONNREFUSED")) throw error;
        await this.#backOff();
      }
    }
  }

  /** Rejects with the Status of an ERROR event. */
  async #watch(query: Record<string, string>, onEvent: (event: WatchEvent<T>) => void): Promise<void> {
    const { random, signal } = this.#runtime;
    const over = new Signal();
    const unhook = signal.onFire(() => over.fire());
    let failure: StatusError | undefined;
    const all = {
      ...this.#selectors(),
      ...query,
      allowWatchBookmarks: "true",
      timeoutSeconds: String(300 + random.below(300)),
    };
    await this.#api
      .watch(this.#scope.namespace, all, over, (event) => {
        if (over.hasFired) return;
        if (event.type !== "ERROR") return onEvent(event);
        failure = StatusError.fromResponse(500, event.object);
        over.fire();
      })
      .finally(unhook);
    if (failure) throw failure;
  }

  #accept({ type, object }: WatchEvent<T>): void {
    this.#version = object.metadata.resourceVersion ?? this.#version;
    if (type !== "BOOKMARK" && type !== "ERROR") this.#queue.push([{ type: deltaTypes[type], object }]);
  }
}
