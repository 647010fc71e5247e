import { shown } from "../catalog.ts";
import { count, type Outcome, type RunRecord, statuses } from "../result.ts";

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
function printable(text: string): string {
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

export function summary({ outcomes, start, stop, complete }: RunRecord, folder: string): string {
  const failures = outcomes
    .filter(({ status }) => status === "failed")
    .map((outcome) => `FAILED ${outcome.scenario.id}\n${indent(explanation(outcome), "  ")}`);
  const reasons = outcomes.filter(({ status }) => status === "skipped").map(({ reason }) => reason);
  const skips = [...new Set(reasons)].map(
    (reason) => `Skipped ${reasons.filter((each) => each === reason).length}: ${reason}`,
  );
  const ending = `${complete ? "Took" : "Cut short after"} ${((stop - start) / 1000).toFixed(1)} s. Results are in ${shown(folder) || "."}\n${tally(outcomes)}`;
  return printable(`\n${[...failures, areaTable(outcomes), skips.join("\n"), ending].filter(Boolean).join("\n\n")}\n`);
}
