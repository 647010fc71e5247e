import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Scratch } from "../common/files.ts";
import { packagePath } from "../common/package-root.ts";
import { execute } from "../common/programs.ts";
import type { Fault } from "./fault.ts";

interface Trial {
  area: string;
  fault: Fault;
}

interface Result {
  scenarios: { claims: string[]; status: string }[];
}

/** A Rule that runs beside the fault's own, and that only a broken server fails. */
const [control, controlFile] = ["API-009", "features/api/verbs.feature"];

/** A copy of the built package with the fault in it. */
function mutant({ file, replace: [right, wrong] }: Fault): Scratch {
  const copy = new Scratch();
  for (const name of ["bin", "dist", "package.json"]) cpSync(packagePath(name), copy.pathOf(name), { recursive: true });
  for (const name of ["features", "fixtures", "node_modules", "reference-impl"])
    symlinkSync(packagePath(name), copy.pathOf(name));
  const path = copy.pathOf(`dist/reference-impl/${file}.js`);
  const parts = readFileSync(path, "utf8").split(right);
  if (parts.length === 2) writeFileSync(path, parts.join(wrong));
  else copy.remove();
  if (parts.length !== 2) throw new Error(`its text occurs ${parts.length - 1} times in ${file}`);
  return copy;
}

/** Returns how many scenarios failed, and throws unless the fault was caught for the right reason. */
async function tryOut({ area, fault }: Trial): Promise<number> {
  const copy = mutant(fault);
  try {
    const { code, stderr } = await execute(
      process.execPath,
      [
        "bin/kube-tck.js",
        "run",
        `features/${area}`,
        controlFile,
        `--tags=@${fault.caughtBy} or @${control}`,
        "--workers=1",
        "--out=out",
      ],
      { cwd: copy.path },
    );
    if (code !== 0 && code !== 1) throw new Error(`the run broke down: ${stderr.trim()}`);
    const { scenarios }: Result = JSON.parse(readFileSync(copy.pathOf("out/result.json"), "utf8"));
    const failed = scenarios.filter(({ status }) => status === "failed");
    if (!failed.some(({ claims }) => claims.includes(fault.caughtBy)))
      throw new Error(`${fault.caughtBy} did not fail`);
    if (failed.length === scenarios.length && fault.caughtBy !== control)
      throw new Error("it breaks everything, which shows nothing");
    return failed.length;
  } finally {
    copy.remove();
  }
}

const known = readdirSync(packagePath("features"));
const areas = process.argv.length > 2 ? process.argv.slice(2) : known;
const trials: Trial[] = [];
for (const area of areas) {
  if (!known.includes(area)) throw new Error(`unknown area "${area}": choose ${known.join(", ")}`);
  const { faults }: { faults: Fault[] } = await import(`./areas/${area}.js`);
  if (faults.length < 5) throw new Error(`the area ${area} needs at least five faults`);
  trials.push(...faults.map((fault) => ({ area, fault })));
}
const total = trials.length;
let survivors = 0;
async function work(): Promise<void> {
  for (let trial = trials.shift(); trial !== undefined; trial = trials.shift()) {
    const verdict = await tryOut(trial).then(
      (failed) => `caught by ${failed}`,
      (error) => `SURVIVED (${error.message})`,
    );
    survivors += Number(verdict.startsWith("SURVIVED"));
    console.log(`${trial.area}: ${trial.fault.name}: ${verdict}`);
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(`${total - survivors} of ${total} faults caught`);
process.exitCode = survivors === 0 ? 0 : 1;
