import type { Surprise } from "../results/expectations.ts";
import { count, type Outcome, type RunRecord, statuses } from "../results/result.ts";
import { shown } from "../selection/catalog.ts";
import { causeOf, generalised, grouped } from "./causes.ts";
import { type Output, printable } from "./output.ts";

function indent(text: string, by: string): string {
  return text.replace(/^(?=.)/gm, by);
}

function tally(outcomes: readonly Outcome[]): string {
  return statuses.map((status) => `${count(outcomes, status)} ${status}`).join(", ");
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

function titleOf({ outcome: { status, scenario }, expected }: Surprise): string {
  const isPlain = expected === "passed" && status === "failed";
  return `${status.toUpperCase()} ${scenario.id}${isPlain ? "" : `, which was expected to have ${expected}`}`;
}

/** Surprises with one cause are named each, and explained once. */
function explainedTogether(surprises: Surprise[]): string {
  const { outcome } = surprises[0] as Surprise;
  const heading =
    surprises.length > 1 && outcome.status === "failed" && `These ${surprises.length} failed for one cause. The first:`;
  const detail = outcome.status === "failed" ? explanation(outcome) : outcome.reason;
  return [...surprises.map(titleOf), ...[heading, detail].flatMap((text) => (text ? indent(text, "  ") : []))].join(
    "\n",
  );
}

/** `expect` is the file that the outcomes were held against, if any. `remarks` are about the run as a whole. */
export function summary(
  { outcomes, start, stop, complete }: RunRecord,
  folder: string,
  surprises: Surprise[],
  { expect, remarks }: { expect?: string; remarks: string[] },
): string {
  const causes = grouped(
    surprises,
    ({ outcome }) => outcome.status + (outcome.status === "failed" ? causeOf(outcome) : outcome.reason),
  );
  const failures = [...causes.values()].map(explainedTogether);
  const reasons = outcomes.filter(({ status }) => status === "skipped").map(({ reason = "" }) => reason);
  const skips = [...grouped(reasons, generalised)].map(([reason, all]) => `Skipped ${all.length}: ${reason}`);
  const ending = `${complete ? "Took" : "Cut short after"} ${((stop - start) / 1000).toFixed(1)} s. Results are in ${shown(folder) || "."}\n${tally(outcomes)}`;
  return printable(
    `\n${[...failures, areaTable(outcomes), skips.join("\n"), expect && `${surprises.length} outcomes differ from ${expect}`, ...remarks, ending].filter(Boolean).join("\n\n")}\n`,
  );
}
