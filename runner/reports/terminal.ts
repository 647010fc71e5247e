import type { Surprise } from "../results/expectations.ts";
import { count, type Outcome, type RunRecord, statuses } from "../results/result.ts";
import { shown } from "../selection/catalog.ts";

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
}

function indent(text: string, by: string): string {
  return text.replace(/^(?=.)/gm, by);
}

function tally(outcomes: readonly Outcome[]): string {
  return statuses.map((status) => `${count(outcomes, status)} ${status}`).join(", ");
}

/** A server's words must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** The step, what was expected, and what led there. */
export function explanation({ scenario, step, reason = "", evidence }: Outcome): string {
  const failed = scenario.steps[step ?? -1];
  const where = failed
    ? `${failed.keyword}${failed.text}  (${shown(scenario.file)}:${failed.line})`
    : `Around the steps  (${shown(scenario.file)}:${scenario.line})`;
  return [where, indent(reason, "  "), ...(evidence ? ["", evidence] : [])].join("\n");
}

/** Shows progress as outcomes come in: one line that is rewritten on a terminal, and a mark for each elsewhere. */
export function progress(output: Output, total: number): (outcome: Outcome) => void {
  const seen: Outcome[] = [];
  return (outcome) => {
    const done = seen.push(outcome);
    const mark = { passed: ".", failed: "F", skipped: "-" }[outcome.status];
    if (output.isTTY) output.write(`\r\x1b[K${done === total ? "" : `${done} of ${total}: ${tally(seen)}`}`);
    else output.write(done % 80 === 0 || done === total ? `${mark} ${done}/${total}\n` : mark);
  };
}

function areaTable(outcomes: readonly Outcome[]): string {
  const areas = [...new Set(outcomes.map(({ scenario }) => scenario.area))];
  const width = Math.max(4, ...areas.map(({ length }) => length));
  const row = (name: string, cells: readonly unknown[]): string =>
    name.padEnd(width) + cells.map((cell) => String(cell).padStart(9)).join("");
  const inArea = (area: string): Outcome[] => outcomes.filter(({ scenario }) => scenario.area === area);
  return [
    row("area", statuses),
    ...areas.map((area) =>
      row(
        area,
        statuses.map((status) => count(inArea(area), status)),
      ),
    ),
  ].join("\n");
}

function surpriseOf({ outcome, expected }: Surprise): string {
  const { status, scenario, reason } = outcome;
  const title = `${status.toUpperCase()} ${scenario.id}${expected === "passed" && status === "failed" ? "" : `, which was expected to have ${expected}`}`;
  return status === "passed"
    ? title
    : `${title}\n${indent(status === "failed" ? explanation(outcome) : (reason ?? ""), "  ")}`;
}

/** `expect` is the file that the outcomes were held against, if any. */
export function summary(
  { outcomes, start, stop, complete }: RunRecord,
  folder: string,
  surprises: Surprise[],
  expect?: string,
): string {
  const failures = surprises.map(surpriseOf);
  const reasons = outcomes.filter(({ status }) => status === "skipped").map(({ reason }) => reason);
  const skips = [...new Set(reasons)].map(
    (reason) => `Skipped ${reasons.filter((each) => each === reason).length}: ${reason}`,
  );
  const ending = `${complete ? "Took" : "Cut short after"} ${((stop - start) / 1000).toFixed(1)} s. Results are in ${shown(folder) || "."}\n${tally(outcomes)}`;
  return printable(
    `\n${[...failures, areaTable(outcomes), skips.join("\n"), expect && `${surprises.length} outcomes differ from ${expect}`, ending].filter(Boolean).join("\n\n")}\n`,
  );
}
