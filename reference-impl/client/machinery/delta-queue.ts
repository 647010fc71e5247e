import { type KubeObject, keyOf } from "../../core/objects.ts";
import type { Lister } from "./indexer.ts";

export interface Delta<T> {
  type: "Added" | "Updated" | "Deleted" | "Replaced" | "Sync";
  object: T;
  /** The delete was not seen, only inferred, so the object is the last state that was known. */
  isTombstone?: boolean;
  /** It is part of the first list, or of what a late handler first hears. */
  isInitial?: boolean;
}

/** Every change in the order of arrival, on its way from the reflector into the cache. Nothing is merged. */
export class DeltaQueue<T extends KubeObject> {
  /** Whether a first complete list has been taken in. */
  hasSynced = false;
  readonly #cache: Lister<T>;
  readonly #process: (delta: Delta<T>) => void;
  readonly #deltas: Delta<T>[] = [];

  constructor(cache: Lister<T>, process: (delta: Delta<T>) => void) {
    this.#cache = cache;
    this.#process = process;
  }

  push(deltas: readonly Delta<T>[]): void {
    const isDraining = this.#deltas.length > 0;
    for (const delta of deltas) this.#deltas.push(delta);
    if (isDraining) return;
    for (const delta of this.#deltas) this.#process(delta);
    this.#deltas.length = 0;
  }

  /** A whole new list. Whatever is cached and not in it has been deleted meanwhile. */
  replace(objects: readonly T[]): void {
    const listed = new Set(objects.map(keyOf));
    const missing = this.#cache.list().filter((object) => !listed.has(keyOf(object)));
    this.push([
      ...missing.map((object): Delta<T> => ({ type: "Deleted", object, isTombstone: true })),
      ...objects.map((object): Delta<T> => ({ type: "Replaced", object, isInitial: !this.hasSynced })),
    ]);
    this.hasSynced = true;
  }

  resync(): void {
    this.push(this.#cache.list().map((object) => ({ type: "Sync", object })));
  }
}
