// A long-lived process that runs one scenario after another on a tampered reference.
import { target } from "../../adapters/targets/reference/index.ts";
import { packageRoot } from "../../common/package-root.ts";
import { loadVocabulary } from "../../runner/cucumber/vocabulary.ts";
import type { Job } from "../../runner/execution/job.ts";
import { runScenario } from "../../runner/execution/scenario.ts";
import type { Plan } from "../../runner/selection/plan.ts";
import { prepareTampering, type Tampering, tamper } from "./tampering.ts";

export interface Order extends Omit<Tampering, "traffic"> {
  job: Job;
}

export interface Outcome {
  /** Absent if the reference hung or crashed. */
  status?: string;
  reason?: string;
  milliseconds: number;
  /** The fields that passed, where nothing was tampered with. */
  sent: string[];
  served: string[];
}

prepareTampering();
await loadVocabulary();
const info = await target.start({});
const plan: Plan = {
  target: info,
  adapter: "reference",
  client: "reference",
  keepFailed: false,
  isRecorded: false,
  allowsDisruption: true,
  namespaces: { labels: {}, annotations: {} },
  runId: "fields",
  directory: packageRoot,
  profile: "core",
  required: [],
  image: "busybox:1.35",
  overlaps: false,
};
// The first cluster settles the store that all later ones start from, so it must be a true one.
await (await target.open(info, { seed: 0 })).close();

process.on("message", async ({ job, ...fault }: Order) => {
  const traffic = { sent: new Set<string>(), served: new Set<string>() };
  tamper(Object.keys(fault).length > 0 ? fault : { traffic });
  const { status, reason, start, stop } = await runScenario(job, plan);
  const fields = { sent: [...traffic.sent], served: [...traffic.served] };
  process.send?.({ status, reason, milliseconds: stop - start, ...fields } satisfies Outcome);
});
process.on("disconnect", () => process.exit());
process.send?.("ready");
