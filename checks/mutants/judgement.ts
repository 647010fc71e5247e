/** What became of a mutant. docs/checks.md explains each. */
export const fates = ["caught", "fatal", "seen", "reworded", "untried", "harmless"] as const;

export type Fate = (typeof fates)[number];

/** What the runs of one mutant have shown. */
export interface Findings {
  hasFailed?: boolean;
  /** No cluster started, or the process hung or crashed in a scenario. */
  isFatal?: boolean;
  /** The hashes of the lines by which its sightings differed from the original's, in every repetition. */
  differences: number[];
  /** A probe shows that its code ran, and where a probe can tell, on a value for which it differs. */
  wasTriggered: boolean;
}

export function isWording(hash: number): boolean {
  return (hash & 1) === 1;
}

export function fateOf({ hasFailed, isFatal, differences, wasTriggered }: Findings): Fate {
  if (hasFailed) return "caught";
  if (isFatal) return "fatal";
  if (differences.length > 0) return differences.every(isWording) ? "reworded" : "seen";
  return wasTriggered ? "harmless" : "untried";
}

/** What clients see of one piece on the original, as hashes of lines. Each further run shows more of what is accidental. */
export class Baseline {
  readonly #runs: Iterable<number>[];
  /** The most lines that a run has had which none before it had. */
  #noise = 0;

  constructor(first: Iterable<number>) {
    this.#runs = [first];
  }

  add(run: Iterable<number>): void {
    this.#noise = Math.max(this.#noise, this.differences([run]).added.length);
    this.#runs.push(run);
  }

  /** Whether a mutant's run is worth repeating. */
  isUnusual(run: Iterable<number>): boolean {
    const { added, missing } = this.differences([run]);
    return missing.length > 0 || added.length > this.#noise;
  }

  /** The lines that are in every run of one side, and in none of the other. */
  differences(runs: Iterable<number>[]): { added: number[]; missing: number[] } {
    const [ours, theirs] = [this.#runs, runs].map((side) => side.map((run) => new Set(run))) as [
      Set<number>[],
      Set<number>[],
    ];
    const onlyIn = (side: Set<number>[], other: Set<number>[]): number[] =>
      [...(side[0] ?? [])].filter((line) => side.every((run) => run.has(line)) && !other.some((run) => run.has(line)));
    return { added: onlyIn(theirs, ours), missing: onlyIn(ours, theirs) };
  }
}

export interface Share {
  caught: number;
  of: number;
}

/** `visible` has all that are not shown to be harmless, and `shown` only those that are shown to make a difference. */
export function sharesOf(all: Fate[]): Record<"raw" | "visible" | "shown", Share> {
  const caught = all.filter((fate) => fate === "caught" || fate === "fatal").length;
  const without = (...left: Fate[]): Share => ({ caught, of: all.filter((fate) => !left.includes(fate)).length });
  return { raw: without(), visible: without("harmless"), shown: without("harmless", "untried") };
}
