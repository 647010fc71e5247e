import { createHash } from "node:crypto";
import { clientNamed, targetNamed } from "../../adapters/factory.ts";
import { podNetworks } from "../../adapters/subjects/index.ts";
import { type Stage, World } from "../../steps/language/world.ts";
import { guardScenario } from "../../steps/objects/guards.ts";
import { limitsOf, type Plan } from "../selection/plan.ts";
import { valuesOf } from "../selection/tags.ts";
import type { Job } from "./job.ts";

/** Waits for the locks that the scenario shares with other shards. Resolves with the way to give them back, if there are any. */
export async function takeLocks({ tags }: Job, plan: Plan): Promise<(() => Promise<void>) | undefined> {
  const { borrowed } = plan.namespaces;
  const names = [...valuesOf(tags, "exclusive"), ...(borrowed === undefined ? [] : [`namespace-${borrowed}`])];
  return (await targetNamed(plan.adapter)).lock?.(plan.target, names);
}

/** Only the bundled adapters and steps overlap. A recording must show each scenario's own names. */
function reusesNamespaces({ target, overlaps, isRecorded, namespaces }: Plan): boolean {
  return Boolean(target.sweepsNamespaces) && overlaps && !isRecorded && namespaces.borrowed === undefined;
}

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
    assumptions: valuesOf(tags, "assumes"),
    since: limitsOf(tags).since,
  };
  const wording = JSON.stringify(sentences.map(({ text, argument }) => [text, argument]));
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
    reusesNamespaces: reusesNamespaces(plan),
    seesEarlierUse: needs.capabilities.includes("dns") || /\bevents?\b/i.test(wording),
    allowsDisruption: plan.allowsDisruption,
    isRecorded: plan.isRecorded,
    expectsThrottling: /\b429\b/.test(wording),
  });
  guardScenario(world);
  return world;
}
