import type { FeatureFile } from "../../runner/selection/catalog.ts";
import type { OfficialList } from "../../runner/selection/official.ts";

/** What is wrong with the map from official tests to Rules. */
export function officialProblems({ tests, covered, newer }: OfficialList, features: FeatureFile[]): string[] {
  const known = new Set(features.flatMap(({ scenarios }) => scenarios).flatMap(({ claims }) => claims));
  const repeated = tests.filter((id, index) => tests.indexOf(id) !== index).map((id) => `${id} is listed twice`);
  const unsound = Object.entries(covered).flatMap(([id, rules]) => [
    ...(tests.includes(id) ? [] : [`${id} is not an official test`]),
    ...(rules.length > 0 ? [] : [`${id} has no Rule`]),
    ...rules.filter((rule) => !known.has(rule)).map((rule) => `${id} names ${rule}, which is not a Rule`),
  ]);
  const own = [...repeated, ...unsound].map((problem) => `fixtures/official-tests.yaml: ${problem}`);
  return newer ? [...own, ...officialProblems(newer, features)] : own;
}
