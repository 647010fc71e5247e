import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Command } from "commander";
import { ControlPlane } from "../../../adapters/targets/upstream/control-plane.ts";
import { Scratch } from "../../../common/files.ts";
import type { JsonObject } from "../../../common/json.ts";
import { startServe } from "../../served-reference.ts";
import { type Case, caseOf, type Plan, plansOf } from "./cases.ts";
import { type Outcome, report } from "./report.ts";
import { samples, serverFlags, uncoveredKinds } from "./samples.ts";
import { Server } from "./server.ts";
import type { Verdict } from "./verdicts.ts";

/** What one server said in a run. */
interface Answers {
  /** By the sample's path. Updates start from the real server's. */
  stored: Record<string, JsonObject>;
  /** By the plan's index. */
  verdicts: Record<number, Verdict>;
}

const goal = 0.995;
const inFlight = 4;

function caseFrom(plan: Plan, { stored }: Answers): Case {
  return caseOf(plan, plan.door === "create" ? plan.sample.object : (stored[plan.sample.path] as JsonObject));
}

/** Creates come before the samples are stored, since their names would be taken. */
async function ask(server: Server, plans: Plan[], real?: Answers): Promise<Answers> {
  const answers: Answers = { stored: {}, verdicts: {} };
  const judge = async (waiting: Plan[]): Promise<void> => {
    const work = async (): Promise<void> => {
      for (let plan = waiting.pop(); plan; plan = waiting.pop())
        answers.verdicts[plan.index] = await server.judge(caseFrom(plan, real ?? answers));
    };
    await Promise.all(Array.from({ length: inFlight }, work));
  };
  const isEarly = ({ door, sample }: Plan): boolean => door === "create" && sample.isStored;
  await server.furnish(samples);
  await judge(plans.filter(isEarly));
  for (const sample of samples.filter(({ isStored }) => isStored))
    answers.stored[sample.path] = await server.store(sample);
  await judge(plans.filter((plan) => !isEarly(plan)));
  return answers;
}

async function askReal(plans: Plan[], file: string | undefined): Promise<Answers> {
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
  const plane = new ControlPlane();
  try {
    await plane.start({ apiServerFlags: serverFlags });
    const answers = await ask(new Server(plane.address.connection), plans);
    if (file) writeFileSync(file, JSON.stringify(answers));
    return answers;
  } finally {
    await plane.stop();
  }
}

async function askReference(plans: Plan[], real: Answers): Promise<Answers> {
  const scratch = new Scratch();
  const passed = serverFlags.map((flag) => `--apiserver-flag=${flag}`);
  const served = await startServe(scratch.pathOf("kubeconfig"), "--controllers=namespaces", "--nodes=0", ...passed);
  try {
    return await ask(new Server(served.connection), plans, real);
  } finally {
    await served.stop();
    scratch.remove();
  }
}

/** Sends both API servers the same generated writes. Resolves with whether enough of them fared the same. */
export async function compareValidation(args: string[]): Promise<boolean> {
  const options = new Command("differential validation")
    .option("--seed <n>", "decides the cases", Number, 1)
    .option("--cases <n>", "how many", Number, 2000)
    .option("--kinds <pattern>", "keeps only the cases of these kinds", (text) => new RegExp(`^(${text})$`), /./)
    .option("--answers <file>", "keeps the real server's answers, or reads them if the file exists")
    .option("--show <n>", "how many causes of differences to print", Number, 20)
    .parse(args, { from: "user" })
    .opts();
  if (uncoveredKinds().length > 0) throw new Error(`there is no sample of ${uncoveredKinds().join(", ")}`);
  const plans = plansOf(options.seed, options.cases).filter(({ sample }) => options.kinds.test(sample.kind));
  const real = await askReal(plans, options.answers);
  if (plans.some(({ index }) => !real.verdicts[index])) throw new Error(`${options.answers} answers other cases`);
  const own = await askReference(plans, real);
  const outcomes = plans.map(
    (plan) =>
      ({ sent: caseFrom(plan, real), real: real.verdicts[plan.index], own: own.verdicts[plan.index] }) as Outcome,
  );
  return report(outcomes, options.show) >= goal;
}
