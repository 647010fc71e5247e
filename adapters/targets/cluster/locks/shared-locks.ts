import { createHash } from "node:crypto";
import type { Leases, Release } from "./leases.ts";

function leaseOf(lock: string): string {
  // A tag's value need not be a valid name.
  const isPlain = /^[a-z0-9]([a-z0-9-]{0,38}[a-z0-9])?$/.test(lock);
  return `kube-tck-lock-${isPlain ? lock : createHash("sha256").update(lock).digest("hex").slice(0, 16)}`;
}

const all = leaseOf("all");

/**
 * The locks of `@exclusive` among the processes of all shards. A process has a Lease while it runs any scenario. It
 * takes that before it looks for the lock `all`, and the taker of `all` looks for those after, so one sees the other.
 */
export class SharedLocks {
  readonly #leases: Leases;
  #running = 0;
  #presence: Promise<Release> | undefined;

  constructor(leases: Leases) {
    this.#leases = leases;
  }

  /** Resolves when a scenario with these locks may run. */
  async take(locks: readonly string[]): Promise<Release> {
    const held: Release[] = [];
    const release = async (): Promise<void> => void (await Promise.all(held.map((each) => each())));
    try {
      if (locks.includes("all")) {
        held.push(await this.#leases.take(all, "lock"));
        await Promise.all((await this.#leases.namesOf("presence")).map((name) => this.#leases.whenFree(name)));
      } else {
        // In one order, so that no two scenarios wait for each other.
        for (const lock of [...new Set(locks)].sort()) held.push(await this.#leases.take(leaseOf(lock), "lock"));
        held.push(await this.#enter());
      }
      return release;
    } catch (error) {
      await release();
      throw error;
    }
  }

  async #enter(): Promise<Release> {
    for (;;) {
      this.#running++;
      this.#presence ??= this.#leases.take(`kube-tck-running-${crypto.randomUUID()}`, "presence");
      const isBarred = await this.#presence
        .then(() => this.#leases.isHeld(all))
        .catch((error) => this.#leave().then(() => Promise.reject(error)));
      if (!isBarred) return () => this.#leave();
      await this.#leave();
      await this.#leases.whenFree(all);
    }
  }

  async #leave(): Promise<void> {
    if (--this.#running > 0) return;
    const presence = this.#presence;
    this.#presence = undefined;
    await presence?.then(
      (release) => release(),
      () => {},
    );
  }
}
