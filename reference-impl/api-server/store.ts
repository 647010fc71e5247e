import type { Cancel, Clock } from "../core/clock.ts";
import { type KubeObject, keyOf } from "../core/objects.ts";
import { type Change, History } from "./history.ts";

/** The index of the first key that is not before the given one. */
function placeIn(sorted: readonly string[], key: string): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as string) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The objects of one resource, and their recent past. Stored objects are shared, so nobody may change them. */
export class Table {
  readonly #objects: Map<string, KubeObject>;
  readonly #listeners = new Set<(change: Change) => void>();
  readonly #sortedKeys: string[];
  readonly history: History;

  constructor(source?: Table) {
    this.#objects = new Map(source ? source.#objects : []);
    this.#sortedKeys = source ? [...source.#sortedKeys] : [];
    this.history = source?.history.copy() ?? new History();
  }

  get size(): number {
    return this.#objects.size;
  }

  get listenerCount(): number {
    return this.#listeners.size;
  }

  get(key: string): KubeObject | undefined {
    return this.#objects.get(key);
  }

  /** In key order. */
  list(namespace = ""): KubeObject[] {
    return this.range(namespace, Number.POSITIVE_INFINITY).objects;
  }

  /** As of a revision: up to `limit` objects from a key on, which is relative to the namespace, and how many there are in all. */
  range(
    namespace: string,
    revision: number,
    start = "",
    limit = Number.POSITIVE_INFINITY,
  ): { objects: KubeObject[]; count: number } {
    const undone = new Map(
      this.history
        .since(revision)
        .reverse()
        .map(({ key, before }) => [key, before]),
    );
    const deleted = [...undone.keys()].filter((key) => !this.#objects.has(key));
    const keys =
      undone.size === 0
        ? this.#sortedKeys
        : [...this.#sortedKeys, ...deleted].filter((key) => !undone.has(key) || undone.get(key)).sort();
    // "0" follows "/".
    const [from, to] =
      namespace === ""
        ? [placeIn(keys, start), keys.length]
        : [placeIn(keys, `${namespace}/${start}`), placeIn(keys, `${namespace}0`)];
    const objects = keys
      .slice(from, Math.min(to, from + limit))
      .map((key) => (undone.get(key) ?? this.#objects.get(key)) as KubeObject);
    return { objects, count: to - from };
  }

  /** The listener runs inside the write, so it must not write. */
  listen(listener: (change: Change) => void): Cancel {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  record(change: Change): void {
    const { key, before, after } = change;
    if (after === undefined) this.#objects.delete(key);
    else this.#objects.set(key, after);
    if (after && !before) this.#sortedKeys.splice(placeIn(this.#sortedKeys, key), 0, key);
    if (before && !after) this.#sortedKeys.splice(placeIn(this.#sortedKeys, key), 1);
    this.history.add(change);
    for (const listener of this.#listeners) listener(change);
  }
}

/** What etcd is to a real API server: every object, under one revision counter. It outlives the server. */
export class Store {
  revision: number;
  readonly #clock: Clock;
  readonly #tables = new Map<string, Table>();
  readonly #listeners = new Set<(table: string, change: Change) => void>();

  /** Starts empty, or as a copy of a snapshot. */
  constructor(clock: Clock, snapshot?: Store) {
    this.#clock = clock;
    this.revision = snapshot?.revision ?? 1;
    for (const [name, table] of snapshot ? snapshot.#tables : []) this.#tables.set(name, new Table(table));
  }

  /** By the name of the stored resource, such as `deployments.apps`. */
  table(name: string): Table {
    let table = this.#tables.get(name);
    if (table === undefined) {
      table = new Table();
      this.#tables.set(name, table);
    }
    return table;
  }

  tableNames(): string[] {
    return [...this.#tables.keys()];
  }

  /** As `Table.listen`, for every table. */
  listen(listener: (table: string, change: Change) => void): Cancel {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Takes the object over, and gives it the next revision. */
  put(name: string, object: KubeObject): void {
    object.metadata.resourceVersion = String(this.revision + 1);
    this.#record(name, keyOf(object), object);
  }

  remove(name: string, key: string): void {
    this.#record(name, key, undefined);
  }

  #record(name: string, key: string, after: KubeObject | undefined): void {
    const table = this.table(name);
    const change = { revision: ++this.revision, time: this.#clock.now(), key, before: table.get(key), after };
    table.record(change);
    for (const listener of this.#listeners) listener(name, change);
  }
}
