import { definitionsOf } from "../../steps/language/define.ts";
import type { PlacedSentence } from "../../steps/language/script.ts";
import type { Outcome } from "../results/result.ts";
import { mistakeIn, type Scenario, shown } from "../selection/catalog.ts";
import type { Obstacle } from "../selection/plan.ts";

/** A scenario as a worker gets it. */
export interface Job {
  id: string;
  /** Unique in the run. The names of what the scenario creates are made from it. */
  number: number;
  tags: string[];
  sentences: PlacedSentence[];
  /** With a mistake the scenario fails at once, and with an obstacle it is skipped. */
  mistake?: string;
  obstacle?: Obstacle;
}

/** How a worker says that a job went. */
export type Verdict = Omit<Outcome, "scenario" | "isInSetUp">;

export function jobOf(scenario: Scenario, number: number, obstacle?: Obstacle): Job {
  const file = shown(scenario.file);
  return {
    id: scenario.id,
    number,
    tags: scenario.tags,
    sentences: scenario.steps.map(({ text, argument, line }, index) => ({
      text,
      argument,
      place: `${file}:${line}`,
      isOfOutline: (scenario.origin?.pickle.steps[index]?.astNodeIds.length ?? 0) > 1,
    })),
    mistake: mistakeIn(scenario, (text) => definitionsOf(text).length > 0),
    obstacle,
  };
}
