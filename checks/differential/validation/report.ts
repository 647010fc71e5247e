import type { Case } from "./cases.ts";
import { differencesOf, type Verdict } from "./verdicts.ts";

export interface Outcome {
  sent: Case;
  real: Verdict;
  own: Verdict;
}

/** A difference without indexes, values and the way to a pod's spec, so that those of one cause are equal. */
function causeOf(difference: string): string {
  return (difference.split("\t")[0] as string)
    .replace(/\[[^\]]*\]/g, "[]")
    .replace(/(spec\.jobTemplate\.)?(spec\.)?template\.spec/, "spec")
    .replace(/\\".*?\\"/g, "…")
    .slice(0, 140);
}

function example({ sent, real, own }: Outcome, width: number): string {
  const { metadata } = sent.sample.object as { metadata: { name?: string } };
  const lines = [
    `${sent.door} ${sent.sample.kind} ${metadata.name ?? ""}: ${sent.changes.join("; ")}`,
    ...differencesOf(real, own).slice(0, 2),
    real.message && `real: ${real.message}`,
    own.message && `reference: ${own.message}`,
  ];
  return lines.flatMap((line) => (line ? `    ${line.replace(/x{20,}/g, "x…").slice(0, width)}` : [])).join("\n");
}

/** Prints the differences by cause, the commonest first, each with its simplest case. Returns the share that agrees. */
export function report(outcomes: Outcome[], shown: number): number {
  const groups = new Map<string, Outcome[]>();
  for (const outcome of outcomes) {
    const [first] = differencesOf(outcome.real, outcome.own);
    if (first !== undefined) groups.set(causeOf(first), [...(groups.get(causeOf(first)) ?? []), outcome]);
  }
  const ranked = [...groups].sort(([, a], [, b]) => b.length - a.length);
  for (const [cause, members] of ranked.slice(0, shown)) {
    const kinds = [...new Set(members.map(({ sent }) => sent.sample.kind))];
    const simplest = members.reduce((a, b) => (b.sent.changes.length < a.sent.changes.length ? b : a));
    console.log(`${members.length} × ${cause} (${kinds.slice(0, 6).join(", ")})\n${example(simplest, 400)}`);
  }
  const same = outcomes.length - ranked.reduce((sum, [, members]) => sum + members.length, 0);
  const refused = outcomes.filter(({ real }) => real.code >= 300);
  const paths = new Set(refused.flatMap(({ real }) => real.causes.map(causeOf)));
  console.log(`Real Kubernetes refused ${refused.length} cases, for ${paths.size} different paths and reasons.`);
  const percent = ((100 * same) / outcomes.length).toFixed(2);
  console.log(`validation: ${same} of ${outcomes.length} cases are the same (${percent}%), ${groups.size} causes`);
  return same / outcomes.length;
}
