import { rmSync } from "node:fs";
import { join } from "node:path";
import { Wire } from "../../adapters/connection.ts";
import { chosenCluster } from "../../adapters/targets/cluster/kubeconfig.ts";
import { Pulse } from "../../adapters/targets/cluster/pulse.ts";
import { Sweep } from "../../adapters/targets/cluster/sweep.ts";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { poll, scaleVariable } from "../../common/polling.ts";
import { concealed } from "../../common/secrets.ts";
import { formatYaml } from "../../common/yaml.ts";
import { merge } from "../cli/combine.ts";
import { interrupted } from "../cli/enclosure.ts";
import { expectationsOf } from "../cli/run.ts";
import { checkResultOptions, checkStartOptions, namespacesOf, type RunOptions } from "../cli/run-options.ts";
import { newRunId } from "../cli/start.ts";
import { type Output, printable } from "../reports/output.ts";
import { select } from "../selection/select.ts";
import { Follower } from "./follow.ts";
import { jobName, type Launch, manifestsOf, nameOf } from "./manifests.ts";
import { reportName, unpack } from "./report.ts";

export interface LaunchOptions extends RunOptions {
  shards: number;
  runnerImage: string;
  clusterRole: string;
  print?: boolean;
}

/** A little more than the pods' grace period. */
const longestEnding = 70_000;

function flagsOf(options: LaunchOptions): string[] {
  const { tags, profile, image, workers, timeoutScale, allowDisruptive, require } = options;
  const { labels, annotations } = namespacesOf(options);
  const pairs = (all: Record<string, string>): string[] => Object.entries(all).map((pair) => pair.join("="));
  const flags = {
    ...{ tags, profile, image, workers, require },
    "timeout-scale": timeoutScale,
    "namespace-label": pairs(labels),
    "namespace-annotation": pairs(annotations),
  };
  return [
    ...Object.entries(flags).flatMap(([name, given]) => [given ?? []].flat().map((value) => `--${name}=${value}`)),
    ...(allowDisruptive ? ["--allow-disruptive"] : []),
  ];
}

/** The shards end first, since they clean up after themselves and need their rights for that. */
async function cleanUp(wire: Wire, { id }: Launch, follower: Follower, output: Output): Promise<void> {
  const job = `/apis/batch/v1/namespaces/${nameOf(id)}/jobs/${jobName}`;
  const noShardRuns = async (): Promise<void> => {
    if ((await follower.pods()).some(({ status }) => status?.phase === "Running")) throw new Error("a shard runs");
  };
  // Where this fails, the sweep has the same trouble and tells of it.
  await wire
    .json(job, "DELETE", { propagationPolicy: "Background" })
    .then(() => poll(longestEnding, noShardRuns))
    .then(() => follower.readReports())
    .catch(() => {});
  for (const runId of [...follower.runIds, id])
    await new Sweep(wire, { runId }).run().catch((error) => {
      const advice = `Run "kube-tck clean --run ${runId}" to try again.`;
      output.write(printable(concealed(`Warning: ${messageOf(error)}\n${advice}\n`)));
    });
}

/** Writes what each shard has delivered into a folder of its own, and returns those. */
function fetchResults({ reports }: Follower, out: string, output: Output): string[] {
  return [...reports].flatMap(([shard, { binaryData }]) => {
    const folder = join(out, "shards", reportName(shard));
    if (!binaryData?.results) return [];
    try {
      rmSync(folder, { recursive: true, force: true });
      unpack(binaryData.results, folder);
      return [folder];
    } catch (error) {
      output.write(`The results of shard ${shard} cannot be read: ${messageOf(error)}\n`);
      return [];
    }
  });
}

/** `kube-tck job`. Returns the exit code. */
export async function launchJob(options: LaunchOptions, output: Output): Promise<number> {
  const { shards, runnerImage: image, clusterRole, out } = options;
  const scenarios = select([], options);
  checkStartOptions({ ...options, target: "cluster" }, scenarios);
  if (shards > scenarios.length) throw new CannotRun(`${scenarios.length} scenarios cannot fill ${shards} shards`);
  const namespaces = namespacesOf(options);
  const launch: Launch = { id: newRunId(), shards, image, clusterRole, namespaces, flags: flagsOf(options) };
  const manifests = manifestsOf(launch);
  if (options.print) {
    output.write(manifests.map(({ object }) => formatYaml(object)).join("---\n"));
    return 0;
  }
  checkResultOptions(options);
  // A mistake in the file shows now, and not after the run.
  await expectationsOf([], options);
  if (options.timeoutScale) process.env[scaleVariable] = String(options.timeoutScale);

  const { connection, place } = chosenCluster(options);
  await new Pulse(connection).check().catch((error) => {
    throw new CannotRun(`cannot use ${place}: ${messageOf(error)}`);
  });
  output.write(printable(`${scenarios.length} scenarios in ${shards} shards on ${place}, as run ${launch.id}\n`));
  const wire = new Wire(connection);
  const follower = new Follower(wire, launch, output);
  const interruption = new AbortController();
  interrupted().then(() => interruption.abort());
  const start = Date.now();
  let cause: string | undefined;
  try {
    for (const { collection, object } of manifests) await wire.json(collection, "POST", object);
    await follower.follow(scenarios.length, interruption.signal);
  } catch (error) {
    cause = interruption.signal.aborted ? "it was interrupted" : messageOf(error);
  }
  if (output.isTTY) output.write("\n");
  const folders = fetchResults(follower, out, output);
  await cleanUp(wire, launch, follower, output).finally(() => wire.close());
  if (folders.length === 0) throw new CannotRun(`no shard has delivered results${cause ? `: ${cause}` : ""}`);
  return merge(folders, { ...options, wanted: scenarios, cause, times: { start, stop: Date.now() } }, output);
}
