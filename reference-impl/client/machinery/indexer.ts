import { type KubeObject, keyOf } from "../../core/objects.ts";

/** Tells under which values an object is to be found. */
export type Index<T> = (object: T) => string[];

const byNamespace: Index<KubeObject> = ({ metadata }) => [metadata.namespace ?? ""];
const byOwner: Index<KubeObject> = ({ metadata }) => metadata.ownerReferences?.map(({ uid }) => uid) ?? [];

/** For each value, the objects by key. */
type Entries<T> = Map<string, Map<string, T>>;

/** Reads an informer's cache. What it returns is the cached object itself: clone it before changing it. */
export interface Lister<T> {
  get(key: string): T | undefined;
  list(namespace?: string): T[];
  ownedBy(uid: string): T[];
  /** An index is built when it is first used, and kept from then on. So pass the same function each time. */
  find(index: Index<T>, value: string): T[];
}

function enter<T extends KubeObject>(entries: Entries<T>, values: string[], key: string, object: T): void {
  for (const value of values) entries.set(value, (entries.get(value) ?? new Map()).set(key, object));
}

/** Objects by key, by namespace, by owner, and by any other index. */
export class Indexer<T extends KubeObject> implements Lister<T> {
  readonly #objects = new Map<string, T>();
  readonly #indexes = new Map<Index<T>, Entries<T>>();

  get(key: string): T | undefined {
    return this.#objects.get(key);
  }

  list(namespace?: string): T[] {
    return namespace === undefined ? [...this.#objects.values()] : this.find(byNamespace, namespace);
  }

  ownedBy(uid: string): T[] {
    return this.find(byOwner, uid);
  }

  find(index: Index<T>, value: string): T[] {
    let entries = this.#indexes.get(index);
    if (entries === undefined) {
      entries = new Map();
      this.#indexes.set(index, entries);
      for (const [key, object] of this.#objects) enter(entries, index(object), key, object);
    }
    return [...(entries.get(value)?.values() ?? [])];
  }

  put(object: T): void {
    const key = keyOf(object);
    this.delete(key);
    this.#objects.set(key, object);
    for (const [index, entries] of this.#indexes) enter(entries, index(object), key, object);
  }

  delete(key: string): void {
    const object = this.#objects.get(key);
    if (object === undefined) return;
    this.#objects.delete(key);
    for (const [index, entries] of this.#indexes) {
      for (const value of index(object)) {
        entries.get(value)?.delete(key);
        if (entries.get(value)?.size === 0) entries.delete(value);
      }
    }
  }
}
