import { readFileSync } from "node:fs";
import { messageOf } from "../../common/errors.ts";
import { packagePath } from "../../common/package-root.ts";
import { Expectations } from "../../runner/results/expectations.ts";
import { readResult } from "../../runner/results/stored-results.ts";
import type { Scenario } from "../../runner/selection/catalog.ts";
import { definitionsOf } from "../../steps/language/define.ts";
import { presentSurface, type Surface } from "./surface.ts";

const advice = {
  ids: "give the renamed scenario the tag @was:ID",
  tags: "it must still select scenarios",
  commands: "it must keep working",
  exports: "it must keep working",
};

/** What a release offered, and these scenarios and the loaded steps no longer do. */
export async function brokenPromises(released: Surface, scenarios: readonly Scenario[]): Promise<string[]> {
  const present = await presentSurface(scenarios);
  const gone = (["ids", "tags", "commands", "exports"] as const).flatMap((part) => {
    const names = new Set(present[part]);
    return released[part]
      .filter((name) => !names.has(name))
      .map((name) => `released, and gone: ${name} (${advice[part]})`);
  });
  const unclear = released.phrases
    .filter((phrase) => definitionsOf(phrase).length !== 1)
    .map((phrase) => `released, and now undefined or ambiguous: ${phrase} (keep it in steps/former.ts)`);
  return [...gone, ...unclear];
}

/** What the first release stored must open whole: every outcome, under a present id, and as the expectations foresee. */
export function storedFileProblems(scenarios: readonly Scenario[]): string[] {
  const pathOf = (name: string): string => packagePath("checks", "released", "format-1", name);
  try {
    const stored: { status: string; reason?: string }[] = JSON.parse(
      readFileSync(pathOf("result.json"), "utf8"),
    ).scenarios;
    const { outcomes } = readResult(pathOf("result.json"), scenarios);
    const isWhole = stored.every(({ status, reason }, index) => {
      const read = outcomes[index];
      return read?.status === status && read.reason === reason && scenarios.includes(read.scenario);
    });
    const surprises = new Expectations(pathOf("expectations.yaml"), scenarios).surprises(outcomes);
    return [
      ...(isWhole ? [] : ["the released result.json does not open whole"]),
      ...surprises.map(({ outcome }) => `the released expectations no longer foresee ${outcome.scenario.id}`),
    ];
  } catch (error) {
    return [`a released file does not open: ${messageOf(error)}`];
  }
}
