import { existsSync } from "node:fs";
import type { Scenario } from "../../runner/selection/catalog.ts";
import { builtPath, builtText } from "../faults/mutant.ts";
import type { Trial } from "../faults/trials.ts";

/** A fault that can no longer be planted would otherwise go unnoticed until its turn to run. */
export function faultProblems(trials: readonly Trial[], scenarios: readonly Scenario[]): string[] {
  const rules = new Set(scenarios.flatMap(({ claims }) => claims));
  return trials.flatMap(({ area, fault: { name, file, replace, caughtBy } }) => {
    const count = existsSync(builtPath(file)) ? builtText(file).split(replace[0]).length - 1 : 0;
    const problems = [
      ...(count === 1 ? [] : [`its text occurs ${count} times in ${file}`]),
      ...(rules.has(caughtBy) ? [] : [`there is no Rule ${caughtBy}`]),
    ];
    return problems.map((problem) => `checks/faults/areas/${area}.ts: "${name}": ${problem}`);
  });
}
