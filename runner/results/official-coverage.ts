import { readFeatures, type Scenario } from "../selection/catalog.ts";
import { type OfficialList, readOfficialList } from "../selection/official.ts";
import type { Outcome } from "./result.ts";

/** A test counts only if every scenario of each of its Rules ran and passed. `bundled` must hold whole Rules. */
export function coveredTests(list: OfficialList, bundled: readonly Scenario[], outcomes: readonly Outcome[]): string[] {
  const passed = new Set(outcomes.filter(({ status }) => status === "passed").map(({ scenario }) => scenario.id));
  const rulesOf = (scenarios: readonly Scenario[]): Set<string> => new Set(scenarios.flatMap(({ claims }) => claims));
  const known = rulesOf(bundled);
  const unmet = rulesOf(bundled.filter(({ id }) => !passed.has(id)));
  const isMet = (rule: string): boolean => known.has(rule) && !unmet.has(rule);
  return Object.keys(list.covered).filter((id) => list.covered[id]?.every(isMet));
}

/** The sentence for a run's summary. */
export function officialCoverage(outcomes: readonly Outcome[]): string {
  const list = readOfficialList();
  // A Rule lies in one file, so the files that the run had nothing from need not be read.
  const files = new Set(outcomes.map(({ scenario }) => scenario.file));
  const bundled = readFeatures([], (file) => files.has(file)).flatMap(({ scenarios }) => scenarios);
  const { length } = coveredTests(list, bundled, outcomes);
  return `Covered ${length} of the ${list.tests.length} official conformance tests of Kubernetes ${list.release}.`;
}
