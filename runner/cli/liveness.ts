import { setTimeout as delay } from "node:timers/promises";
import { outlast } from "../../adapters/outage.ts";
import type { Target } from "../../adapters/target.ts";
import { messageOf } from "../../common/errors.ts";
import type { Outcome } from "../results/result.ts";

const interval = 500;

/** From the last ping that succeeded before it to the first after it, in milliseconds since the epoch. */
interface Outage {
  from: number;
  to: number;
}

/** Keeps an eye on a target, so that an outage is not taken for a row of failures. */
export class Liveness {
  /** Why the target counts as lost. */
  cause: string | undefined;
  /** Resolves when it does. */
  readonly lost: Promise<void>;
  readonly #target: Target;
  readonly #outages: Outage[] = [];
  #lastSeen = Date.now();
  #checking: Promise<void> | undefined;
  #isOver = false;

  constructor(target: Target) {
    this.#target = target;
    this.lost = new Promise((resolve) => this.#watch().then(() => this.cause && resolve()));
  }

  /** Resolves when the target has answered a ping that was sent from now on, or is lost. */
  async confirm(): Promise<void> {
    await this.#checking;
    await this.#check();
  }

  /** Whether an outage leaves a scenario without a verdict, even one that passed. Call `confirm` first. */
  voids({ start, stop }: Outcome): boolean {
    return this.#outages.some(({ from, to }) => start <= to && from < stop);
  }

  stop(): void {
    this.#isOver = true;
  }

  async #watch(): Promise<void> {
    while (this.#target.ping && !this.#isOver && this.cause === undefined) {
      await this.#check();
      await delay(interval, undefined, { ref: false });
    }
  }

  #check(): Promise<void> {
    this.#checking ??= this.#ping().finally(() => {
      this.#checking = undefined;
    });
    return this.#checking;
  }

  async #ping(): Promise<void> {
    if (this.cause !== undefined) return;
    const outage = { from: this.#lastSeen, to: Number.POSITIVE_INFINITY };
    try {
      await outlast(async () => {
        const sent = Date.now();
        try {
          await this.#target.ping?.();
        } catch (error) {
          if (!this.#outages.includes(outage)) this.#outages.push(outage);
          throw error;
        }
        this.#lastSeen = sent;
      });
      outage.to = Date.now();
    } catch (error) {
      this.cause = `the cluster stopped answering (${messageOf(error).replace(/\s*\n\s*/g, " ")})`;
    }
  }
}
