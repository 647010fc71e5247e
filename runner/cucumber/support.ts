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
import { messageOf, type Unsupported } from "../../common/errors.ts";
import { packageRoot } from "../../common/package-root.ts";
import { scaled } from "../../common/polling.ts";
import { concealed } from "../../steps/language/expectations.ts";
import { World } from "../../steps/language/world.ts";
import { type Obstacle, type Plan, placeOf } from "../selection/plan.ts";
import { valuesOf } from "../selection/tags.ts";
import { evidenceType, skipType } from "./attachments.ts";
import { loadVocabulary } from "./vocabulary.ts";

type Run = IWorld<{ plan: string }> & { world?: World };

let plan: Plan;

function lineOf({ feature }: GherkinDocument, { astNodeIds }: Pickle): number {
  const scenarios = (feature?.children ?? [])
    .flatMap((child) => child.rule?.children ?? [child])
    .flatMap(({ scenario }) => scenario ?? []);
  const nodes = scenarios.flatMap((scenario) => [scenario, ...scenario.examples.flatMap(({ tableBody }) => tableBody)]);
  return nodes.find(({ id }) => id === astNodeIds.at(-1))?.location.line ?? 0;
}

function skip(run: Run, { reason, capability = "" }: Obstacle): "skipped" {
  if (plan.required.includes(capability)) throw new Error(`--require ${capability}: ${reason}`);
  run.attach(reason, skipType);
  return "skipped";
}

async function open(
  this: Run,
  { gherkinDocument, pickle }: { gherkinDocument: GherkinDocument; pickle: Pickle },
): Promise<unknown> {
  plan ??= JSON.parse(this.parameters.plan);
  const { target, adapter: targetName, client, runId, directory, image, scenarios } = plan;
  const { id, number, obstacle } = scenarios[
    placeOf(resolve(packageRoot, pickle.uri), lineOf(gherkinDocument, pickle))
  ] as Plan["scenarios"][string];
  if (obstacle !== undefined) return skip(this, obstacle);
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
    directory,
    image,
    attach: (fileName, mediaType, content) => this.attach(content, { mediaType, fileName }),
    id: `${runId}-${number}`,
    runId,
  });
  return undefined;
}

async function close(this: Run, { result }: { result?: { status: string } }): Promise<void> {
  let hasFailed = result?.status !== "SKIPPED";
  try {
    if (result?.status !== "PASSED") return;
    this.world?.runLastChecks();
    hasFailed = false;
  } finally {
    const evidence = hasFailed && this.world?.evidence();
    if (evidence) this.attach(concealed(evidence), evidenceType);
    if (this.world) this.world.isKept = hasFailed && plan.keepFailed;
    await this.world?.finish().catch((error) => lackIn(undefined, error) ?? Promise.reject(error));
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

/** The error as a reason to skip, if it is one. An adapter may have its own copy of the class. */
function lackIn(world: World | undefined, error: unknown): Unsupported | undefined {
  try {
    if (error instanceof Error && "capability" in error) return error as Unsupported;
    world?.excuse(`${messageOf(error)}\n${world.evidence()}`);
    return undefined;
  } catch (lack) {
    return lack as Unsupported;
  }
}

// Cucumber follows every promise to serve its `world` proxy. No step uses that, and on Node 20 it costs a tenth of a run.
createRequire(import.meta.url)("@cucumber/cucumber/lib/runtime/scope/test_case_scope").runInTestCaseScope = (
  _scope: unknown,
  step: () => unknown,
): unknown => step();

const { definitions, parameterTypes } = await loadVocabulary();
for (const type of parameterTypes) defineParameterType({ ...type, useForSnippets: false });
for (const { pattern, run } of definitions) {
  const bound = async function (this: Run, ...args: unknown[]): Promise<unknown> {
    try {
      return await run(this.world as World, ...args.filter((arg) => typeof arg !== "function"));
    } catch (error) {
      const lack = lackIn(this.world, error);
      if (lack) return skip(this, { reason: lack.message, capability: lack.capability });
      if (error instanceof Error)
        Object.assign(error, { message: concealed(error.message), stack: concealed(error.stack ?? "") });
      throw error;
    }
  };
  // Cucumber refuses a function whose length is not the number of the step's arguments.
  const length = (pattern.match(/(?<!\\)\{/g)?.length ?? 0) + Number(pattern.endsWith(":"));
  defineStep(pattern, Object.defineProperty(bound, "length", { value: length }));
}
Before(open);
After(close);
setDefaultTimeout(scaled(180_000));
setParallelCanAssign((pickle, running) => !running.some((other) => clash(pickle, other)));
// A worker must not linger when the runner's process has gone.
if (process.env.CUCUMBER_WORKER_ID !== undefined) process.on("disconnect", () => process.exit());
