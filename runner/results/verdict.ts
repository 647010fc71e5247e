import { join, resolve } from "node:path";
import { CannotRun } from "../../common/errors.ts";
import { writeWhole } from "../../common/files.ts";
import { writeAllureResults } from "../reports/allure.ts";
import { junitXml } from "../reports/junit.ts";
import { markdownSummary } from "../reports/markdown.ts";
import { type Output, summary } from "../reports/terminal.ts";
import type { Expectations, Surprise } from "./expectations.ts";
import { count, type RunRecord, resultJson } from "./result.ts";

export interface VerdictOptions {
  out: string;
  expect?: string;
  updateExpect?: boolean;
}

/** Writes the results, says how the run went, and returns its exit code. `shortfall` is why a run would be incomplete. */
export function conclude(
  record: RunRecord,
  {
    out,
    updateExpect,
    expect,
    expectations,
    shortfall,
  }: VerdictOptions & { expectations?: Expectations; shortfall: string },
  output: Output,
): number {
  const { outcomes, complete } = record;
  const hasRun = count(outcomes, "skipped") < outcomes.length;
  const failures = outcomes
    .filter(({ status }) => status === "failed")
    .map((outcome): Surprise => ({ outcome, expected: "passed" }));
  const surprises = expectations?.surprises(outcomes) ?? failures;
  writeWhole(join(out, "result.json"), resultJson(record));
  writeWhole(join(out, "junit.xml"), junitXml(record));
  writeWhole(join(out, "summary.md"), markdownSummary(record, surprises));
  writeAllureResults(record, out);
  output.write(summary(record, resolve(out), surprises, expect));
  if (!complete) throw new CannotRun(shortfall);
  if (!hasRun && surprises.length === 0) throw new CannotRun("no scenario ran: every one was skipped");
  if (!updateExpect) return Number(surprises.length > 0);
  expectations?.update(outcomes);
  output.write(`${expect} now expects this.\n`);
  return 0;
}
