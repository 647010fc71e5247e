import { readdirSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";
import { locateKubeProgram } from "../../common/programs.ts";
import type { Fault } from "./fault.ts";
import { builtText, extended, onEachCore, runMutant, type Verdict } from "./mutant.ts";

export interface Trial {
  area: string;
  fault: Fault;
}

/** What else is different about each run. */
export interface Conditions {
  /** By file, text to put at the end of it. */
  additions?: Record<string, string>;
  flags?: string[];
}

/** A Rule that runs beside the fault's own, and that only a broken server fails. */
const control = "API-009";
const controlFile = "features/api/verbs.feature";

export function canPlant({ fault }: Trial): boolean {
  return !fault.isOnUpstream || locateKubeProgram("kube-apiserver") !== undefined;
}

/** Runs the fault's Rule and the control on a copy that has the fault. */
export async function runWithFault(
  { area, fault }: Trial,
  { additions, flags = [] }: Conditions = {},
): Promise<Verdict[]> {
  const [right, wrong] = fault.replace;
  const parts = builtText(fault.file).split(right);
  if (parts.length !== 2) throw new Error(`its text occurs ${parts.length - 1} times in ${fault.file}`);
  const selection = [`features/${area}`, controlFile, `--tags=@${fault.caughtBy} or @${control}`];
  if (fault.isOnUpstream) selection.push("--target=upstream");
  return (await runMutant(extended({ [fault.file]: parts.join(wrong) }, additions), [...selection, ...flags])) ?? [];
}

/** Returns how many scenarios failed, and throws unless the fault was caught for the right reason. */
async function tryOut(trial: Trial, conditions: Conditions): Promise<number> {
  const { fault } = trial;
  const scenarios = await runWithFault(trial, conditions);
  const failed = scenarios.filter(({ status }) => status === "failed");
  if (!failed.some(({ claims }) => claims.includes(fault.caughtBy))) throw new Error(`${fault.caughtBy} did not fail`);
  if (failed.length === scenarios.length && fault.caughtBy !== control)
    throw new Error("it breaks everything, which shows nothing");
  return failed.length;
}

/** The faults of these areas, or of all. */
export async function trialsOf(wanted: string[]): Promise<Trial[]> {
  const known = readdirSync(packagePath("features"));
  const trials: Trial[] = [];
  for (const area of wanted.length > 0 ? wanted : known) {
    if (!known.includes(area)) throw new Error(`unknown area "${area}": choose ${known.join(", ")}`);
    const { faults }: { faults: Fault[] } = await import(`./areas/${area}.js`);
    if (faults.length < 5) throw new Error(`the area ${area} needs at least five faults`);
    trials.push(...faults.map((fault) => ({ area, fault })));
  }
  return trials;
}

/** Prints a line for each, and returns whether all were caught. */
export async function tryAll(all: Trial[], conditions: Conditions = {}): Promise<boolean> {
  const trials = all.filter(canPlant);
  for (const { area, fault } of all.filter((trial) => !canPlant(trial)))
    console.log(`${area}: ${fault.name}: skipped, since it needs real Kubernetes in KUBE_BIN`);
  let survivors = 0;
  await onEachCore(trials, async (trial) => {
    const verdict = await tryOut(trial, conditions).then(
      (failed) => `caught by ${failed}`,
      (error) => `SURVIVED (${error.message})`,
    );
    survivors += Number(verdict.startsWith("SURVIVED"));
    console.log(`${trial.area}: ${trial.fault.name}: ${verdict}`);
  });
  console.log(`${trials.length - survivors} of ${trials.length} faults caught`);
  return survivors === 0;
}
