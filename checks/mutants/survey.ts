import { client } from "../../adapters/clients/reference/index.ts";
import { target } from "../../adapters/targets/reference/index.ts";
import { packageRoot } from "../../common/package-root.ts";
import { loadVocabulary } from "../../runner/cucumber/vocabulary.ts";
import { jobOf } from "../../runner/execution/job.ts";
import { readFeatures, type Scenario } from "../../runner/selection/catalog.ts";
import { obstacleOf, type Plan } from "../../runner/selection/plan.ts";
import { Cache, digestOf } from "./cache.ts";
import { Baseline } from "./judgement.ts";
import { compile } from "./modules.ts";
import type { Piece } from "./player.ts";
import { type ProbedModule, probed } from "./probes.ts";
import { type Sources, sourcesUnder } from "./sources.ts";
import type { Answer, Effort, Setting } from "./worker.ts";
import { onWorkers, Worker } from "./workers.ts";
import { subjects, workloads } from "./workloads.ts";

/** A piece, and how it goes on the original. */
export interface Entry {
  name: string;
  piece: Piece;
  /** A workload has none. */
  scenario?: Scenario;
  text: string;
  effort: Effort;
  /** The probes that it hits. */
  bits: Uint8Array;
  baseline: Baseline;
}

export interface Survey {
  sources: Sources;
  modules: Map<string, ProbedModule>;
  /** For workers without probes. */
  setting: Setting;
  withProbes: Setting;
  scenarios: Scenario[];
  entries: Entry[];
  /** The probes that a process's first cluster hits. What they leave behind is in every later one. */
  startBits: Uint8Array;
}

type Planned = Pick<Entry, "name" | "piece" | "scenario" | "text">;

const patience: Effort = { cpu: 20_000, idle: 30_000 };

async function planOf(): Promise<Plan> {
  return {
    target: await target.start({}),
    adapter: "reference",
    client: "reference",
    keepFailed: false,
    isRecorded: false,
    allowsDisruption: true,
    namespaces: { labels: {}, annotations: {} },
    runId: "r000000",
    directory: packageRoot,
    image: "busybox:1.35",
    required: [],
    profile: "all",
    overlaps: false,
  };
}

async function compiled(name: string, sources: Sources): Promise<Sources> {
  const cache = new Cache<string>(name);
  const code: Sources = {};
  for (const [module, text] of Object.entries(sources)) code[module] = await cache.get(text, async () => compile(text));
  cache.save();
  return code;
}

async function piecesOf(scenarios: Scenario[], plan: Plan): Promise<Planned[]> {
  const info = await client.describe();
  await loadVocabulary();
  return [
    ...scenarios
      .filter((scenario) => !obstacleOf(scenario, plan.target, info, true))
      .map((scenario) => ({
        name: scenario.id,
        // Each has a cluster of its own, so all can have the same number.
        piece: jobOf(scenario, 1),
        scenario,
        text: JSON.stringify([
          scenario.rule,
          scenario.name,
          scenario.steps.map(({ text, argument }) => [text, argument]),
        ]),
      })),
    ...[...workloads.keys()].map((name) => ({ name, piece: name, text: `${name} ${subjects.get(name) ?? ""}` })),
  ];
}

/** Plays every piece once on a reference with probes. One that does not pass there is named, and left out. */
export async function survey(processes: number): Promise<Survey> {
  const sources = sourcesUnder("reference-impl");
  const adapters = sourcesUnder("adapters/targets/reference", "adapters/clients/reference");
  const { modules, count } = probed(sources);
  const plan = await planOf();
  const setting = { code: await compiled("plain", { ...sources, ...adapters }), probes: 0, plan };
  const texts = Object.fromEntries([...modules].map(([name, { text }]) => [name, text]));
  const withProbes = { code: { ...setting.code, ...(await compiled("probed", texts)) }, probes: count, plan };
  const scenarios = readFeatures([]).flatMap((feature) => feature.scenarios);
  const state = digestOf([withProbes.code, sourcesUnder("steps")]);
  const cache = new Cache<Answer>("survey");
  const workers = Array.from({ length: processes }, () => new Worker(withProbes));
  const pieces = await piecesOf(scenarios, plan);
  const entries = new Map<Planned, Entry>();
  try {
    const first = workers[0] as Worker;
    const start = await cache.get(state, () => first.prepare().then(() => first.start as Answer));
    await onWorkers(pieces, workers, async (planned, worker) => {
      const play = async (): Promise<Answer> => {
        await worker.prepare();
        const answer = await worker.ask({ piece: planned.piece, on: "original", sight: "hashes" }, patience);
        if (answer.status !== "passed") throw new Error(answer.reason);
        return answer;
      };
      await cache.get([state, planned.name, planned.text], play).then(
        ({ effort, bits, hashes = [] }) =>
          entries.set(planned, { ...planned, effort, bits, baseline: new Baseline(hashes) }),
        (error) => console.log(`Left out: ${planned.name}: ${error.message.split("\n")[0]}`),
      );
    });
    cache.save();
    const ordered = pieces.flatMap((planned) => entries.get(planned) ?? []);
    return { sources, modules, setting, withProbes, scenarios, entries: ordered, startBits: start.bits };
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}
