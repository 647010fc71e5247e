import type { Mutant } from "./mutants.ts";
import type { Ranking } from "./ranking.ts";
import { isHit } from "./recorder.ts";
import type { Survey } from "./survey.ts";

/** The probes that some scenario hits. Workloads do not count, since they expect nothing. */
function reachedIn({ entries, startBits }: Survey): Uint8Array {
  const reached = Uint8Array.from(startBits);
  for (const { bits } of entries.filter(({ scenario }) => scenario))
    bits.forEach((byte, at) => {
      reached[at] = (reached[at] as number) | byte;
    });
  return reached;
}

/** What no scenario has brought about, if the mutant is that of a condition. */
function lackOf({ mutator, original, replacement }: Mutant): string[] {
  const code = original.replace(/\s+/g, " ").replace(/(?<=^.{60}).+/, "…");
  if (mutator === "EqualityOperator") return [`never at its bound: ${code}`];
  if (mutator !== "ConditionalExpression" || !/^(true|false)$/.test(replacement)) return [];
  return [`never ${replacement === "true" ? "false" : "true"}: ${code}`];
}

/** The lines with mutants that no scenario triggers. None of these can be caught, so they are known without a trial. */
export function gapsOf(mutants: Mutant[], survey: Survey, ranking: Ranking): string[] {
  const reached = reachedIn(survey);
  const isMissed = (probe: number | undefined): boolean => probe !== undefined && !isHit(reached, probe);
  const missed = mutants.filter((mutant) => isMissed(ranking.triggerOf(mutant)));
  const lines = [...new Set(missed.map(({ module }) => module))].flatMap((module) => {
    const own = missed.filter((mutant) => mutant.module === module);
    const text = (survey.sources[module] as string).split("\n");
    const rows = [...new Set(own.map(({ line }) => line))]
      .sort((a, b) => a - b)
      .map((line) => {
        const here = own.filter((mutant) => mutant.line === line);
        const lacks = here.filter((mutant) => !isMissed(survey.modules.get(module)?.triggersOf(mutant).reach));
        const details = [...new Set(lacks.flatMap(lackOf))].join("; ");
        return `  ${line} (${here.length}) ${details || text[line - 1]?.trim()}`;
      });
    return [`${module}.ts: ${own.length}`, ...rows];
  });
  return [...lines, `No scenario triggers ${missed.length} of these ${mutants.length} mutants.`];
}
