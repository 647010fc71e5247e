import { createHash } from "node:crypto";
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
import { Unsupported } from "../../common/errors.ts";
import { packageRoot } from "../../common/package-root.ts";
import { concealed } from "../../steps/expectations.ts";
import { World } from "../../steps/world.ts";
import { type Obstacle, type Plan, placeOf } from "../plan.ts";
import { valuesOf } from "../tags.ts";
import { evidenceType, skipType } from "./attachments.ts";
import { loadVocabulary } from "./vocabulary.ts";

type Run = IWorld<Plan> & { world?: World };

function lineOf({ feature }: GherkinDocument, { astNodeIds }: Pickle): number {
  const scenarios = (feature?.children ?? [])
    .flatMap((child) => child.rule?.children ?? [child])
    .flatMap(({ scenario }) => scenario ?? []);
  const nodes = scenarios.flatMap((scenario) => [scenario, ...scenario.examples.flatMap(({ tableBody }) => tableBody)]);
  return nodes.find(({ id }) => id === astNodeIds.at(-1))?.location.line ?? 0;
}

function skip(run: Run, { reason, capability = "" }: Obstacle): "skipped" {
  if (run.parameters.required.includes(capability)) throw new Error(`--require ${capability}: ${reason}`);
  run.attach(reason, skipType);
  return "skipped";
}

async function open(
  this: Run,
  { gherkinDocument, pickle }: { gherkinDocument: GherkinDocument; pickle: Pickle },
): Promise<unknown> {
  const { target, client, runId, directory, image, scenarios } = this.parameters;
  const { id, number, obstacle } = scenarios[
    placeOf(resolve(packageRoot, pickle.uri), lineOf(gherkinDocument, pickle))
  ] as Plan["scenarios"][string];
  if (obstacle !== undefined) return skip(this, obstacle);
  const seed = createHash("sha256").update(id).digest().readUIntBE(0, 6);
  const adapter = await targetNamed(target.name);
  this.world = new World({
    open: () =>
      adapter.open(target, {
        seed,
        capabilities: valuesOf(
          pickle.tags.map(({ name }) => name),
          "requires",
        ),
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
    await this.world?.finish();
  }
}

function locksOf({ tags }: Pickle): string[] {
  return valuesOf(
    tags.map(({ name }) => name),
    "exclusive",
  );
}

const { definitions, parameterTypes } = await loadVocabulary();
for (const type of parameterTypes) defineParameterType({ ...type, useForSnippets: false });
for (const { pattern, run } of definitions) {
  const bound = async function (this: Run, ...args: unknown[]): Promise<unknown> {
    try {
      return await run(this.world as World, ...args.filter((arg) => typeof arg !== "function"));
    } catch (error) {
      if (error instanceof Unsupported) return skip(this, { reason: error.message, capability: error.capability });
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
setDefaultTimeout(180_000);
setParallelCanAssign((pickle, running) => !running.flatMap(locksOf).some((lock) => locksOf(pickle).includes(lock)));
// A worker must not linger when the runner's process has gone.
if (process.env.CUCUMBER_WORKER_ID !== undefined) process.on("disconnect", () => process.exit());
