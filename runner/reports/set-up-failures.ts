import type { Outcome } from "../results/result.ts";
import { causeOf, grouped } from "./causes.ts";

export interface SetUpFailure {
  cause: string;
  outcomes: Outcome[];
}

/** The failures that came before the behaviour was reached, the commonest cause first. */
export function setUpFailures(outcomes: readonly Outcome[]): SetUpFailure[] {
  const early = outcomes.filter(({ isInSetUp }) => isInSetUp);
  return [...grouped(early, (outcome) => causeOf(outcome).replace(/\s+/g, " "))]
    .map(([cause, outcomes]) => ({ cause, outcomes }))
    .sort((a, b) => b.outcomes.length - a.outcomes.length);
}

/** A row for each cause: how many failed, their Rules, and the cause. */
export function setUpRows(outcomes: readonly Outcome[]): [number, string, string][] {
  return setUpFailures(outcomes).map(({ cause, outcomes }) => [
    outcomes.length,
    [...new Set(outcomes.flatMap(({ scenario }) => scenario.claims))].join(", "),
    cause.slice(0, 300),
  ]);
}

export function setUpSummary(outcomes: readonly Outcome[]): string {
  const lines = setUpRows(outcomes).map(([number, rules, cause]) => `  ${number}${rules && ` (${rules})`}: ${cause}`);
  return lines.length === 0 ? "" : ["Failed in set-up, which says nothing about their Rules:", ...lines].join("\n");
}
