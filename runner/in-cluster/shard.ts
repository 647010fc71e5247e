import { existsSync } from "node:fs";
import { join } from "node:path";
import { Refused, Wire } from "../../adapters/connection.ts";
import { outlast } from "../../adapters/outage.ts";
import { chosenCluster } from "../../adapters/targets/cluster/kubeconfig.ts";
import { Sweep } from "../../adapters/targets/cluster/sweep.ts";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { run } from "../cli/run.ts";
import type { RunOptions } from "../cli/run-options.ts";
import { newRunId } from "../cli/start.ts";
import type { Output } from "../reports/output.ts";
import { readResult } from "../results/stored-results.ts";
import { nameOf } from "./manifests.ts";
import { packed, type Report, reportName, reportsPath, runsIn } from "./report.ts";

export interface ShardOptions extends RunOptions {
  launch: string;
  shards: number;
}

const progressInterval = 1000;

/** The report that an earlier pod of this shard has begun, or a new one. */
function openReport(wire: Wire, collection: string, name: string): Promise<Report> {
  return wire
    .json<Report>(collection, "POST", { apiVersion: "v1", kind: "ConfigMap", metadata: { name } })
    .catch((error) =>
      error instanceof Refused && error.status === 409 ? wire.json(`${collection}/${name}`) : Promise.reject(error),
    );
}

function isComplete(out: string): boolean {
  return existsSync(join(out, "result.json")) && readResult(out, []).complete;
}

/** `kube-tck job-shard`, which a pod of the Job runs. It succeeds once it has delivered its results, whatever they say. */
export async function runShard({ launch, shards, ...options }: ShardOptions, output: Output): Promise<number> {
  const shard = Number(process.env.JOB_COMPLETION_INDEX) + 1;
  if (!(shard >= 1 && shard <= shards)) throw new CannotRun("JOB_COMPLETION_INDEX is not the index of a shard");
  const { connection, place } = chosenCluster(options);
  const wire = new Wire(connection);
  const path = `${reportsPath(launch)}/${reportName(shard)}`;
  const persist = <T>(request: () => Promise<T>): Promise<T> =>
    outlast(request).catch((error) => {
      throw new CannotRun(`cannot report to ${place}: ${messageOf(error)}`);
    });
  const tell = (news: Omit<Report, "metadata">): Promise<unknown> => persist(() => wire.json(path, "PATCH", news));
  const earlier = await persist(() => openReport(wire, reportsPath(launch), reportName(shard)));
  if (earlier.binaryData?.results) return 0;
  for (const runId of runsIn(earlier))
    await new Sweep(wire, { runId }).run().catch((error) => output.write(`Warning: ${messageOf(error)}\n`));

  const runId = newRunId();
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const progress = (): Report["data"] => Object.fromEntries(Object.entries(counts).map(([key, n]) => [key, `${n}`]));
  await tell({ data: { runs: [...runsIn(earlier), runId].join(" "), ...progress() } });
  const timer = setInterval(() => wire.json(path, "PATCH", { data: progress() }).catch(() => {}), progressInterval);
  const own = { target: "cluster", runId, shard: `${shard}/${shards}`, lockNamespace: nameOf(launch) };
  await run([], { ...options, ...own, onOutcome: ({ status }) => counts[status]++ }, output)
    // That every scenario of one shard was skipped, say, is for the merged result to judge.
    .catch((error) => isComplete(options.out) || Promise.reject(error))
    .finally(() => clearInterval(timer));
  await tell({ data: progress(), binaryData: { results: packed(options.out) } });
  return 0;
}
