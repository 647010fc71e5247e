import type { Cancel } from "./clock.ts";

/**
 * Says once that something is over. Node's AbortSignal takes as long to make and fire as a whole request, and searches
 * all its listeners at each change.
 */
export class Signal {
  #listeners: Set<() => void> | undefined;
  hasFired = false;

  /** Calls the listener when the signal fires, or at once if it has. */
  onFire(listener: () => void): Cancel {
    const own = (): void => listener();
    this.#listeners ??= new Set();
    if (this.hasFired) listener();
    else this.#listeners.add(own);
    return () => this.#listeners?.delete(own);
  }

  fire(): void {
    if (this.hasFired) return;
    this.hasFired = true;
    for (const listener of this.#listeners ?? []) listener();
    this.#listeners = undefined;
  }
}
