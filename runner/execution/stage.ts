import { createHash } from "node:crypto";
import { clientNamed, targetNamed } from "../../adapters/factory.ts";
import { podNetworks } from "../../adapters/subjects/index.ts";
import { type Stage, World } from "../../steps/language/world.ts";
import { guardScenario } from "../../steps/objects/guards.ts";
import { limitsOf, type Plan } from "../selection/plan.ts";
import { valuesOf } from "../selection/tags.ts";
import type { Job } from "./job.ts";

/** Gives a scenario its adapters, its names and the run's settings. */
export async function worldOf(
  { id, number, tags, sentences }: Job,
  plan: Plan,
  attach: Stage["attach"],
): Promise<World> {
  const { target, runId } = plan;
  const adapter = await targetNamed(plan.adapter);
  const needs = {
    seed: createHash("sha256").update(id).digest().readUIntBE(0, 6),
    capabilities: valuesOf(tags, "requires"),
    since: limitsOf(tags).since,
  };
  const world = new World({
    open: () => adapter.open(target, needs),
    target,
    client: () => clientNamed(plan.client),
    bundled: () => clientNamed("reference"),
    podNetworks,
    sentences,
    profile: plan.profile,
    directory: plan.directory,
    image: plan.image,
    attach,
    id: `${runId}-${number}`,
    runId,
    namespaces: plan.namespaces,
    allowsDisruption: plan.allowsDisruption,
    isRecorded: plan.isRecorded,
    expectsThrottling: /\b429\b/.test(JSON.stringify(sentences.map(({ text, argument }) => [text, argument]))),
  });
  guardScenario(world);
  return world;
}
