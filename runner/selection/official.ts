import { packagePath } from "../../common/package-root.ts";
import { readYamlFile } from "../../common/yaml-files.ts";

/** Kubernetes' official conformance list, and what of it our Rules assert. */
export interface OfficialList {
  release: string;
  /** By a test's id: the Rules that together assert all that it does. */
  covered: Record<string, string[]>;
  /** The id of every test in the list. */
  tests: string[];
  /** The tests that later releases have added. A run's summary does not count them. */
  newer?: OfficialList;
}

export function readOfficialList(): OfficialList {
  return readYamlFile(packagePath("fixtures", "official-tests.yaml")) as OfficialList;
}

/** The official tests that a scenario with these Rules is a part of. */
export function officialTestsOf({ covered, newer }: OfficialList, claims: readonly string[]): string[] {
  const own = Object.keys(covered).filter((id) => covered[id]?.some((rule) => claims.includes(rule)));
  return newer ? [...own, ...officialTestsOf(newer, claims)] : own;
}
