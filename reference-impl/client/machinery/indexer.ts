import { type KubeObject, keyOf } from "../../core/objects.ts";

function entriesOf({ metadata: { namespace = "", ownerReferences = [] } }: KubeObject): string[] {
  return [`namespace ${namespace}`, ...ownerReferences.map(({ uid }) => `owner ${uid}`)];
}

/** Reads an informer's cache. What it returns is the cached object itself: clone it before changing it. */
export interface Lister<T> {
  get(key: string): T | undefined;
  list(namespace?: string): T[];
  ownedBy(uid: string): T[];
}

/** Objects by key, by namespace and by owner. */
export class Indexer<T extends KubeObject> implements Lister<T> {
  readonly #objects = new Map<string, T>();
  readonly #indexed = new Map<string, Map<string, T>>();

  get(key: string): T | undefined {
    return this.#objects.get(key);
  }

  list(namespace?: string): T[] {
    return [
      ...((namespace === undefined ? this.#objects : this.#indexed.get(`namespace ${namespace}`))?.values() ?? []),
    ];
  }

  ownedBy(uid: string): T[] {
    return [...(this.#indexed.get(`owner ${uid}`)?.values() ?? [])];
  }

  put(object: T): void {
    const key = keyOf(object);
    this.delete(key);
    this.#objects.set(key, object);
    for (const entry of entriesOf(object))
      this.#indexed.set(entry, (this.#indexed.get(entry) ?? new Map()).set(key, object));
  }

  delete(key: string): void {
    const object = this.#objects.get(key);
    this.#objects.delete(key);
    for (const entry of object === undefined ? [] : entriesOf(object)) {
      this.#indexed.get(entry)?.delete(key);
      if (this.#indexed.get(entry)?.size === 0) this.#indexed.delete(entry);
    }
  }
}
