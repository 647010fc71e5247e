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

/** A scenario's place in the run, given the share of its area that comes before it. */
function placeOf({ tags }: Scenario, share: number): number {
  // An earlier run's namespaces have gone by then, and the wait still overlaps with other scenarios.
  if (tags.includes("@assumes:no-namespace-backlog")) return 0.9;
  // They would otherwise be left to run one by one at the end.
  return tags.some((tag) => /^@(exclusive:|heavy$)/.test(tag)) ? -1 : share;
}

/** Spreads each area over the whole run, so that scenarios which wait overlap with those that keep a core busy. */
export function interleaved(scenarios: readonly Scenario[]): Scenario[] {
  const areas = [...grouped(scenarios, ({ area }) => area).values()];
  return sortedBy(
    areas.flatMap((area) => area.map((each, index): [Scenario, number] => [each, placeOf(each, index / area.length)])),
  );
}
