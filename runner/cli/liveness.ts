import { setTimeout as delay } from "node:timers/promises";
import type { Target } from "../../adapters/target.ts";
import { messageOf } from "../../common/errors.ts";
import { poll } from "../../common/polling.ts";

const interval = 1000;
const patience = 5000;

/** Keeps an eye on a target, so that its death is not taken for a row of failures. */
export class Liveness {
  /** When the target last answered. */
  lastSeen: number = Date.now();
  /** Why it counts as dead. */
  cause: string | undefined;
  readonly died: Promise<void>;
  readonly #target: Target;
  #isOver = false;

  constructor(target: Target) {
    this.#target = target;
    this.died = new Promise((resolve) => this.#watch().then(() => this.cause && resolve()));
  }

  async finish(): Promise<void> {
    this.#isOver = true;
    if (this.cause === undefined) await this.#check();
  }

  async #watch(): Promise<void> {
    while (this.#target.ping && !this.#isOver && this.cause === undefined)
      await this.#check().then(() => delay(interval, undefined, { ref: false }));
  }

  async #check(): Promise<void> {
    try {
      await poll(patience, () => this.#target.ping?.());
      this.lastSeen = Date.now();
    } catch (error) {
      this.cause = `the cluster stopped answering (${messageOf(error)})`;
    }
  }
}
