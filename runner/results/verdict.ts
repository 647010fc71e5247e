import { join, resolve } from "node:path";
import { CannotRun } from "../../common/errors.ts";
import { writeWhole } from "../../common/files.ts";
import { concealed } from "../../common/secrets.ts";
import { writeAllureResults } from "../reports/allure.ts";
import { junitXml } from "../reports/junit.ts";
import { markdownSummary } from "../reports/markdown.ts";
import type { Output } from "../reports/output.ts";
import { setUpSummary } from "../reports/set-up-failures.ts";
import { summary } from "../reports/terminal.ts";
import type { Expectations, Surprise } from "./expectations.ts";
import { officialCoverage } from "./official-coverage.ts";
import { writeReproductions } from "./reproductions.ts";
import { count, type Outcome, type RunRecord, resultJson } from "./result.ts";

export interface VerdictOptions {
  out: string;
  expect?: string;
  updateExpect?: boolean;
  /** In percent. */
  maxSkipped?: number;
}

/** What is wrong with a run as a whole. */
export interface Objection {
  exitCode: 1 | 2;
  message: string;
}

export function surprisesAmong(outcomes: Outcome[], expectations: Expectations | undefined): Surprise[] {
  const failures = outcomes.filter(({ status }) => status === "failed");
  return expectations?.surprises(outcomes) ?? failures.map((outcome) => ({ outcome, expected: "passed" }));
}

function skipObjections({ outcomes, complete }: RunRecord, hasSurprises: boolean, maxSkipped = 100): Objection[] {
  const skipped = count(outcomes, "skipped");
  if (!complete) return [];
  if (skipped === outcomes.length && !hasSurprises)
    return [{ exitCode: 2, message: "no scenario ran: every one was skipped" }];
  const message = `${skipped} of ${outcomes.length} scenarios were skipped, which is more than --max-skipped ${maxSkipped}%`;
  return skipped * 100 > maxSkipped * outcomes.length ? [{ exitCode: 1, message }] : [];
}

/** Writes the results, says how the run went, and returns its exit code. It throws what makes that code 2. */
export function conclude(
  record: RunRecord,
  options: VerdictOptions & { expectations?: Expectations; objections: Objection[] },
  output: Output,
): number {
  const { out, updateExpect, expect, expectations, maxSkipped } = options;
  const surprises = surprisesAmong(record.outcomes, expectations);
  const objections = [...options.objections, ...skipObjections(record, surprises.length > 0, maxSkipped)].map(
    (each) => ({ ...each, message: concealed(each.message) }),
  );
  const fatal = objections.filter(({ exitCode }) => exitCode === 2);
  const updates = Boolean(updateExpect) && fatal.length === 0;
  const unexcused = updates ? [] : surprises;
  writeWhole(join(out, "result.json"), resultJson(record));
  writeWhole(join(out, "junit.xml"), junitXml(record, unexcused, objections));
  const coverage = officialCoverage(record.outcomes);
  writeWhole(join(out, "summary.md"), markdownSummary(record, surprises, objections, coverage));
  writeAllureResults(record, out);
  const remarks = objections.filter(({ exitCode }) => exitCode === 1).map(({ message }) => `Not as wanted: ${message}`);
  const aboutFailures = [setUpSummary(record.outcomes), writeReproductions(record.outcomes, out)];
  output.write(summary(record, resolve(out), surprises, { expect, remarks: [...aboutFailures, coverage, ...remarks] }));
  if (fatal.length > 0) throw new CannotRun(fatal.map(({ message }) => message).join("; "));
  if (updates) {
    expectations?.update(record.outcomes);
    output.write(`${expect} now expects this.\n`);
  }
  return Number(unexcused.length + objections.length > 0);
}
