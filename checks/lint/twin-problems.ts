import { packagePath } from "../../common/package-root.ts";
import { readYamlFile } from "../../common/yaml-files.ts";
import type { Scenario } from "../../runner/selection/catalog.ts";

export interface OwnComponents {
  /** By Rule, another that shows its behaviour on any cluster. */
  twins: Record<string, string>;
  reasons: { reason: string; rules: string[] }[];
}

type Tagged = Pick<Scenario, "claims" | "tags">;

export function readOwnComponents(): OwnComponents {
  return readYamlFile(packagePath("fixtures", "own-components.yaml")) as OwnComponents;
}

/** A Rule may need components of its own only if a twin runs on any cluster, or if a reason says why none can. */
export function twinProblems({ twins, reasons }: OwnComponents, scenarios: readonly Tagged[]): string[] {
  const rulesOf = (some: readonly Tagged[]): Set<string> => new Set(some.flatMap(({ claims }) => claims));
  const anywhere = rulesOf(scenarios.filter(({ tags }) => !tags.includes("@requires:component-flags")));
  const confined = [...rulesOf(scenarios)].filter((rule) => !anywhere.has(rule));
  const listed = [...Object.keys(twins), ...reasons.flatMap(({ rules }) => rules)];
  return [
    ...confined.filter((rule) => !listed.includes(rule)).map((rule) => `${rule} has neither a twin nor a reason`),
    ...listed.filter((rule) => !confined.includes(rule)).map((rule) => `${rule} is no Rule that needs component-flags`),
    ...Object.values(twins)
      .filter((twin) => !anywhere.has(twin))
      .map((twin) => `the twin ${twin} is no Rule that runs without component-flags`),
  ].map((problem) => `fixtures/own-components.yaml: ${problem}`);
}
