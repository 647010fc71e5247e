import { createHash } from "node:crypto";
import { grouped } from "../reports/causes.ts";
import type { Scenario } from "../selection/catalog.ts";

function sortedBy<T>(entries: [Scenario, T][]): Scenario[] {
  return entries.sort(([, a], [, b]) => Number(a > b) - Number(a < b)).map(([scenario]) => scenario);
}

/** A random order that the seed repeats. */
export function shuffled(scenarios: readonly Scenario[], seed: number): Scenario[] {
  return sortedBy(scenarios.map((each) => [each, createHash("md5").update(`${seed} ${each.id}`).digest("hex")]));
}

/**
 * Spreads each area over the whole run, so that scenarios which wait overlap with those that keep a core busy. Those
 * that hold others back come first, or they would be left to run one by one at the end.
 */
export function interleaved(scenarios: readonly Scenario[]): Scenario[] {
  const holdsBack = ({ tags }: Scenario): boolean => tags.some((tag) => /^@(exclusive:|heavy$)/.test(tag));
  const areas = [...grouped(scenarios, ({ area }) => area).values()];
  return sortedBy(
    areas.flatMap((area) =>
      area.map((each, index): [Scenario, number] => [each, holdsBack(each) ? -1 : index / area.length]),
    ),
  );
}
