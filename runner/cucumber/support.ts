import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import {
  After,
  Before,
  defineParameterType,
  defineStep,
  type IWorld,
  setDefaultTimeout,
  setParallelCanAssign,
} from "@cucumber/cucumber";
import type { GherkinDocument, Pickle } from "@cucumber/messages";
import { clientNamed, targetNamed } from "../../adapters/factory.ts";
import { podNetworks } from "../../adapters/subjects/index.ts";
import { messageOf, type Unsupported } from "../../common/errors.ts";
import { packageRoot } from "../../common/package-root.ts";
import { scaled } from "../../common/polling.ts";
import { concealed } from "../../common/secrets.ts";
import { performNext } from "../../steps/language/define.ts";
import { Mistake } from "../../steps/language/mistakes.ts";
import { World } from "../../steps/language/world.ts";
import { guardScenario } from "../../steps/objects/guards.ts";
import { Reproduction } from "../../steps/recording/reproduction.ts";
import { Transcript } from "../../steps/recording/transcript.ts";
import { type Obstacle, type Plan, placeOf } from "../selection/plan.ts";
import { valuesOf } from "../selection/tags.ts";
import { evidenceType, exitedInScenario, recordingType, reproductionName, skipType } from "./attachments.ts";
import { asStepFunction, sentencesOf } from "./binding.ts";
import { loadVocabulary } from "./vocabulary.ts";

type Run = IWorld<{ plan: string }> & { world?: World };

let plan: Plan;
let isInScenario = false;

function lineOf({ feature }: GherkinDocument, { astNodeIds }: Pickle): number {
  const scenarios = (feature?.children ?? [])
    .flatMap((child) => child.rule?.children ?? [child])
    .flatMap(({ scenario }) => scenario ?? []);
  const nodes = scenarios.flatMap((scenario) => [scenario, ...scenario.examples.flatMap(({ tableBody }) => tableBody)]);
  return nodes.find(({ id }) => id === astNodeIds.at(-1))?.location.line ?? 0;
}

function skip(run: Run, { reason, capability = "" }: Obstacle): "skipped" {
  if (plan.required.includes(capability)) throw new Error(`--require ${capability}: ${reason}`);
  run.attach(concealed(reason), skipType);
  return "skipped";
}

async function open(
  this: Run,
  { gherkinDocument, pickle }: { gherkinDocument: GherkinDocument; pickle: Pickle },
): Promise<unknown> {
  plan ??= JSON.parse(this.parameters.plan);
  const { target, adapter: targetName, client, runId, directory, image, scenarios } = plan;
  const { id, number, obstacle, file, mistake } = scenarios[
    placeOf(resolve(packageRoot, pickle.uri), lineOf(gherkinDocument, pickle))
  ] as Plan["scenarios"][string];
  if (mistake !== undefined) throw new Mistake(mistake);
  if (obstacle !== undefined) return skip(this, obstacle);
  isInScenario = true;
  const seed = createHash("sha256").update(id).digest().readUIntBE(0, 6);
  const adapter = await targetNamed(targetName);
  this.world = new World({
    open: () =>
      adapter.open(target, {
        seed,
        capabilities: tagValues(pickle, "requires"),
        since: tagValues(pickle, "since").sort().at(-1),
      }),
    target,
    client: () => clientNamed(client),
    bundled: () => clientNamed("reference"),
    podNetworks,
    sentences: sentencesOf(file, gherkinDocument, pickle),
    profile: plan.profile,
    directory,
    image,
    attach: (fileName, mediaType, content) => this.attach(content, { mediaType, fileName }),
    id: `${runId}-${number}`,
    runId,
    namespaces: plan.namespaces,
    allowsDisruption: plan.allowsDisruption,
    isRecorded: plan.isRecorded,
    expectsThrottling: /\b429\b/.test(JSON.stringify(pickle.steps.map(({ text, argument }) => [text, argument]))),
  });
  guardScenario(this.world);
  return undefined;
}

async function close(
  this: Run,
  { result }: { result?: { status: string; exception?: { message?: string } } },
): Promise<unknown> {
  const { world } = this;
  let hasFailed = result?.status !== "SKIPPED";
  try {
    if (result?.status !== "PASSED") return undefined;
    const outcome = await judged(this, () => world?.runLastChecks());
    hasFailed = false;
    if (world?.stage.isRecorded) this.attach(JSON.stringify(world.state(Transcript).recording()), recordingType);
    return outcome;
  } finally {
    const evidence = hasFailed && world?.evidence();
    if (evidence) this.attach(concealed(evidence), evidenceType);
    const failure = result?.exception?.message ?? "the last request was refused, or something failed beside the steps";
    const script = hasFailed && world?.state(Reproduction).script(failure);
    if (script) this.attach(script, { mediaType: "text/plain", fileName: reproductionName });
    if (world) world.isKept = hasFailed && plan.keepFailed;
    await world
      ?.finish()
      .catch((error) => isUnsupported(error) || Promise.reject(reportable(error)))
      .finally(() => {
        isInScenario = false;
      });
  }
}

function tagValues({ tags }: Pickle, name: string): string[] {
  return valuesOf(
    tags.map((tag) => tag.name),
    name,
  );
}

function clash(one: Pickle, other: Pickle): boolean {
  const own = tagValues(one, "exclusive");
  const others = tagValues(other, "exclusive");
  return [...own, ...others].includes("all") || own.some((lock) => others.includes(lock));
}

/** An adapter may have its own copy of the class. */
function isUnsupported(error: unknown): error is Unsupported {
  return error instanceof Error && "capability" in error;
}

/** A new error, since any member of the thrown one could hold a secret. */
function reportable(error: unknown): Error {
  const { name = "Error", stack = "" } = error instanceof Error ? error : {};
  return Object.assign(new Error(concealed(messageOf(error))), { name, stack: concealed(stack) });
}

/** What Cucumber is to make of a task. Once the scenario is known to lack something, it neither passes nor fails. */
async function judged(run: Run, task: () => unknown): Promise<unknown> {
  try {
    const result = await task();
    if (run.world?.lack) throw run.world.lack;
    return result;
  } catch (error) {
    const lack = run.world?.lack ?? error;
    if (isUnsupported(lack)) return skip(run, { reason: lack.message, capability: lack.capability });
    throw reportable(error);
  }
}

// Cucumber follows every promise to serve its `world` proxy. No step uses that, and on Node 20 it costs a tenth of a run.
// Cucumber has no setting or hook that turns it off, so its exact version is pinned in package.json.
createRequire(import.meta.url)("@cucumber/cucumber/lib/runtime/scope/test_case_scope").runInTestCaseScope = (
  _scope: unknown,
  step: () => unknown,
): unknown => step();

const { definitions, parameterTypes } = await loadVocabulary();
for (const { name, regexp } of parameterTypes) defineParameterType({ name, regexp, useForSnippets: false });
for (const definition of definitions) {
  const bound = function (this: Run): Promise<unknown> {
    return judged(this, () => performNext(this.world as World, definition));
  };
  defineStep(definition.pattern, asStepFunction(definition.pattern, bound));
}
Before(open);
After(close);
setDefaultTimeout(scaled(180_000));
setParallelCanAssign((pickle, running) => !running.some((other) => clash(pickle, other)));
// A worker must not linger when the runner's process has gone.
if (process.env.CUCUMBER_WORKER_ID !== undefined) {
  process.on("disconnect", () => process.exit());
  // Cucumber takes the code 0 for a worker that has done its work.
  process.on("exit", (code) => {
    if (isInScenario && code === 0) process.exitCode = exitedInScenario;
  });
}
