import type { Scenario } from "../../runner/selection/catalog.ts";
import { canPlant, runWithFault, type Trial } from "../faults/trials.ts";
import { failedInThen } from "./trial.ts";

/**
 * Whether a fault makes its Rule fail in a Then, when it is planted in a copy of the whole package. That is slow, but a
 * worker can change only the reference's modules, and takes a long wait for a hang.
 */
export async function breaksInCopy(trial: Trial, scenarios: Scenario[]): Promise<boolean> {
  if (!canPlant(trial)) return false;
  const verdicts = await runWithFault(trial);
  return verdicts.some((verdict) => {
    const scenario = scenarios.find(({ id }) => id === verdict.id);
    return scenario?.claims.includes(trial.fault.caughtBy) && failedInThen(scenario, verdict);
  });
}
