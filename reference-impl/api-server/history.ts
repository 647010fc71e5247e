import { deserialize, serialize } from "node:v8";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { KubeObject } from "../core/objects.ts";

/** One write. A create has no `before`, and a delete no `after`. */
export interface Change {
  revision: number;
  time: number;
  key: string;
  before: KubeObject | undefined;
  after: KubeObject | undefined;
}

/** Changes that are kept compressed. The revision and the time are those of the last one. */
interface Bundle extends Pick<Change, "revision" | "time"> {
  bytes: Uint8Array;
}

const usualLimits = {
  /** How far back a watch or a paged list can reach: the five minutes that etcd's compaction always leaves. */
  milliseconds: 5 * 60_000,
  least: 100,
  most: 10_000,
  /** Few clients ask for what is older, and compressed it takes a small part of the memory. */
  bundledAfter: 10_000,
  bundleSize: 100,
};

/** The recent past of one resource. */
export class History {
  /** The oldest revision whose state can still be told. */
  horizon = 0;
  readonly #limits: typeof usualLimits;
  #bundles: Bundle[] = [];
  #recent: Change[] = [];

  constructor(limits: typeof usualLimits = usualLimits) {
    this.#limits = limits;
  }

  copy(): History {
    const copy = new History(this.#limits);
    copy.horizon = this.horizon;
    copy.#bundles = [...this.#bundles];
    copy.#recent = [...this.#recent];
    return copy;
  }

  since(revision: number): Change[] {
    const after = (changes: Change[]): Change[] =>
      changes.slice(changes.findLastIndex((change) => change.revision <= revision) + 1);
    const older = this.#bundles
      .filter((bundle) => bundle.revision > revision)
      .flatMap(({ bytes }): Change[] => deserialize(inflateRawSync(bytes)));
    return older.length === 0 ? after(this.#recent) : [...after(older), ...this.#recent];
  }

  compact(revision: number): void {
    this.#bundles = this.#bundles.filter((bundle) => bundle.revision > revision);
    this.#recent = this.#recent.filter((change) => change.revision > revision);
    this.horizon = Math.max(this.horizon, revision);
  }

  add(change: Change): void {
    this.#recent.push(change);
    this.#forget(change.time);
    this.#bundle(change.time);
  }

  #forget(now: number): void {
    const { milliseconds, least, most, bundleSize } = this.#limits;
    for (;;) {
      const from: Pick<Change, "revision" | "time">[] = this.#bundles.length > 0 ? this.#bundles : this.#recent;
      const [oldest] = from;
      const count = this.#bundles.length * bundleSize + this.#recent.length;
      if (!oldest || (count <= most && (count <= least || oldest.time >= now - milliseconds))) return;
      from.shift();
      this.horizon = oldest.revision;
    }
  }

  #bundle(now: number): void {
    const { least, bundledAfter, bundleSize } = this.#limits;
    const last = this.#recent[bundleSize - 1];
    if (!last || this.#recent.length < least + bundleSize || last.time >= now - bundledAfter) return;
    const compressed = deflateRawSync(serialize(this.#recent.splice(0, bundleSize)), { level: 1 });
    // A copy, since zlib's buffer is larger than its content.
    this.#bundles.push({ revision: last.revision, time: last.time, bytes: new Uint8Array(compressed) });
  }
}
