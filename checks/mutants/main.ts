import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { gapsOf } from "./gaps.ts";
import { sharesOf } from "./judgement.ts";
import { allMutants, changeOf, describe, type Mutant, sampleOf } from "./mutants.ts";
import { Ranking } from "./ranking.ts";
import { type Judged, lineOf, report } from "./report.ts";
import { survey } from "./survey.ts";
import { inCleanWorker, type Result } from "./trial.ts";
import { Witnesses } from "./witnesses.ts";
import { onWorkers, spent, Worker } from "./workers.ts";

interface Options {
  seed: number;
  sample: number;
  scenarios: number;
  tries: number;
  workers: number;
  mutant?: string[];
  rule?: string[];
  under?: string[];
  gaps?: boolean;
}

const goal = 0.9;

function atLeast(least: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Give a whole number from ${least}.`);
    return Number(text);
  };
}

const command = new Command("npm run mutants --")
  .option("--seed <n>", "which sample to draw", atLeast(0), randomInt(1_000_000))
  .option("--sample <n>", "how many mutants to draw", atLeast(0), 1000)
  .option(
    "--scenarios <n>",
    "the scenarios to run on one mutant, and four times as many before it is called missed",
    atLeast(1),
    30,
  )
  .option(
    "--tries <n>",
    "the most mutants to try on a Rule that has not failed yet; 0 leaves the Rules out",
    atLeast(0),
    20,
  )
  .option("--workers <n>", "how many processes run scenarios", atLeast(1), availableParallelism() * 2)
  .option("--mutant <id...>", "try only these mutants")
  .option("--rule <id...>", "only look for mutants that make these Rules fail")
  .option("--under <path...>", "take mutants only from these folders or files of reference-impl/")
  .option("--gaps", "only list the lines with mutants that no scenario triggers")
  .parse();
const options = command.opts<Options>();

function sayTime(stage: string): void {
  const { user, system } = process.cpuUsage();
  const cpu = Math.round(spent.cpu / 1000 + (user + system) / 1e6);
  console.log(`${stage} after ${Math.round(process.uptime())} s, and ${cpu} s of CPU.`);
}

const surveyed = await survey(options.workers);
const mutants = await allMutants(surveyed.sources);
const ranking = new Ranking(surveyed);
const witnesses = new Witnesses(surveyed, ranking, mutants);
const workers = Array.from({ length: options.workers }, () => new Worker(surveyed.setting));
sayTime(`${mutants.length} mutants are listed and ${surveyed.entries.length} scenarios and workloads surveyed`);

function mutantsUnder(paths: string[] | undefined): Mutant[] {
  const under = (path: string): Mutant[] => {
    const found = mutants.filter(({ module }) => `${module}.ts`.startsWith(`reference-impl/${path}`));
    return found.length > 0 ? found : command.error(`there are no mutants under reference-impl/${path}`);
  };
  return paths ? [...new Set(paths.flatMap(under))] : mutants;
}

function chosenMutants(): Mutant[] {
  if (!options.mutant) return options.rule ? [] : sampleOf(mutantsUnder(options.under), options.sample, options.seed);
  return options.mutant.map(
    (id) => mutants.find((each) => each.id === id) ?? command.error(`no mutant has the id ${id}`),
  );
}

async function tryMutants(sample: Mutant[]): Promise<void> {
  const judged: Judged[] = [];
  if (!options.mutant) console.log(`Trying ${sample.length} mutants of seed ${options.seed}.`);
  await onWorkers(sample, workers, async (mutant, worker) => {
    const result = await inCleanWorker(
      worker,
      (trial) => trial.judge(changeOf(mutant, surveyed.sources), ranking.candidatesFor(mutant), options.scenarios),
      (evidence): Result => ({ fate: "untried", evidence, rules: [], plays: 0 }),
    );
    for (const rule of result.rules) witnesses.found.set(rule, describe(mutant));
    judged.push({ ...mutant, ...result });
    console.log(lineOf({ ...mutant, ...result }));
  });
  report(judged);
  sayTime("The mutants are judged");
  const { caught, of } = sharesOf(judged.map(({ fate }) => fate)).visible;
  if (caught < of * goal) process.exitCode = 1;
}

async function tryRules(): Promise<void> {
  const rules = options.rule ?? witnesses.rules;
  for (const rule of rules) if (!witnesses.rules.includes(rule)) command.error(`there is no Rule ${rule}`);
  await witnesses.search(rules, workers, options.tries);
  const unseen = rules.filter((rule) => !witnesses.found.has(rule));
  console.log(`${rules.length - unseen.length} of ${rules.length} Rules were seen to fail in a Then.`);
  for (const rule of unseen)
    console.log(`  Never: ${rule} ${surveyed.scenarios.find(({ claims }) => claims.includes(rule))?.rule}`);
  sayTime("The Rules are tried");
  if (unseen.length > 0) process.exitCode = 1;
}

try {
  if (options.gaps) console.log(gapsOf(mutantsUnder(options.under), surveyed, ranking).join("\n"));
  const sample = options.gaps ? [] : chosenMutants();
  if (sample.length > 0) await tryMutants(sample);
  if (options.tries > 0 && !options.mutant && !options.gaps) await tryRules();
} finally {
  await Promise.all(workers.map((worker) => worker.stop()));
}
