import type { Outcome } from "../results/result.ts";
import { causeOf, grouped } from "./causes.ts";

export interface SetUpFailure {
  cause: string;
  outcomes: Outcome[];
}

function causeInOneLine(outcome: Outcome): string {
  return causeOf(outcome).replace(/\s+/g, " ");
}

/** The same for all failures with one cause, so that a tool which groups by message groups by cause. */
export function setUpMessage(outcome: Outcome): string {
  return `Failed in set-up: ${causeInOneLine(outcome)}`;
}

/** The failures that came before the behaviour was reached, the commonest cause first. */
export function setUpFailures(outcomes: readonly Outcome[]): SetUpFailure[] {
  const early = outcomes.filter(({ isInSetUp }) => isInSetUp);
  return [...grouped(early, causeInOneLine)]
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
