// Which scenarios send or get which fields.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";
import { inParallel } from "../../common/parallel.ts";
import type { Scenario } from "../../runner/selection/catalog.ts";
import type { Outcome } from "./worker.ts";
import { perform, width } from "./workers.ts";

export interface Surveyed {
  scenario: Scenario;
  /** All that its steps say. */
  text: string;
  milliseconds: number;
  sent: Set<string>;
  served: Set<string>;
}

/** It only suggests scenarios, each of which is then tried. So an entry may outlive a change of the reference. */
const cacheFile: string = packagePath(".cache", "field-survey.json");

/** Runs each scenario that is new since the last survey, on a true reference. */
export async function survey(scenarios: Scenario[]): Promise<Surveyed[]> {
  const known: Record<string, Outcome> = existsSync(cacheFile) ? JSON.parse(readFileSync(cacheFile, "utf8")) : {};
  const kept: Record<string, Outcome> = {};
  const surveyed: Surveyed[] = [];
  await inParallel(scenarios, width, async (scenario) => {
    const text = JSON.stringify(scenario.steps.map((step) => [step.text, step.argument]));
    const key = createHash("sha256").update(text).digest("base64");
    const outcome = known[key] ?? (await perform(scenario));
    if (outcome.status !== "passed") return console.log(`${scenario.id} does not pass as it is: ${outcome.reason}`);
    kept[key] = outcome;
    surveyed.push({ scenario, text, ...outcome, sent: new Set(outcome.sent), served: new Set(outcome.served) });
  });
  mkdirSync(packagePath(".cache"), { recursive: true });
  writeFileSync(cacheFile, JSON.stringify(kept));
  return surveyed;
}
