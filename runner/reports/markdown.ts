import type { Surprise } from "../results/expectations.ts";
import { count, type RunRecord, statuses } from "../results/result.ts";
import type { Objection } from "../results/verdict.ts";
import { setUpRows } from "./set-up-failures.ts";

const listed = 100;

/** One line of plain text, whatever it holds. */
function escaped(text: unknown): string {
  return String(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .slice(0, 300)
    .replace(/[!-+/:-@[-`{-~]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function table(rows: unknown[][]): string {
  const [header = [], ...body] = rows.map((row) => row.map(escaped));
  return [header, header.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** For a CI job's page. */
export function markdownSummary(
  { target, client, outcomes, complete }: RunRecord,
  surprises: Surprise[],
  objections: Objection[],
  coverage: string,
): string {
  const areas = [...new Set(outcomes.map(({ scenario }) => scenario.area))];
  const rows = areas.map((area) => [
    area,
    ...statuses.map((status) =>
      count(
        outcomes.filter(({ scenario }) => scenario.area === area),
        status,
      ),
    ),
  ]);
  const unexpected = surprises
    .slice(0, listed)
    .map(({ outcome: { scenario, status, reason = "" }, expected }) => [scenario.id, status, expected, reason]);
  const early = setUpRows(outcomes).slice(0, listed);
  const parts = [
    `## kube-tck: ${escaped(`${target.name} ${target.version}`)}, client ${escaped(client.name)}`,
    `${complete ? "" : "**The run was cut short.** "}${statuses.map((status) => `${count(outcomes, status)} ${status}`).join(", ")}; ${surprises.length} not as expected.`,
    coverage,
    ...objections.map(({ message }) => `**Not as wanted:** ${escaped(message)}`),
    unexpected.length > 0 && table([["Scenario", "Outcome", "Expected", "Reason"], ...unexpected]),
    early.length > 0 && table([["Failed in set-up", "Rules not reached", "Cause"], ...early]),
    table([["Area", ...statuses], ...rows]),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
