import { CostLimitError } from "./errors.ts";

/** What one run of one expression may cost. */
const costLimit = 1_000_000;
/**
 * Kubernetes charges next to nothing for some work that takes long, and relies on the request's timeout there.
 * Nothing can interrupt this server's one thread, so that work has a limit of its own.
 */
const effortLimit = 50_000_000;

/** Counts what one run of an expression costs, and ends it at the limit. */
export class Meter {
  cost = 0;
  #effort = 0;

  charge(cost: number): void {
    this.cost += cost;
    if (this.cost > costLimit) throw new CostLimitError();
  }

  /** For work that is not charged. */
  exert(effort: number): void {
    this.#effort += effort;
    if (this.#effort > effortLimit) throw new CostLimitError();
  }
}

/** What all the expressions that run for one object or one policy may cost together. */
export class Budget {
  constructor(public remaining = 10_000_000) {}

  get isExhausted(): boolean {
    return this.remaining < 0;
  }
}
