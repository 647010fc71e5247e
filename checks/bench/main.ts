import { availableParallelism, cpus } from "node:os";
import { privateNetwork } from "../../adapters/targets/upstream/network.ts";
import { runEnclosed } from "../../runner/cli/enclosure.ts";
import { applyRows } from "./apply.ts";
import { controllerRows } from "./controllers.ts";
import { churnRows, enduranceRows } from "./endurance.ts";
import { envtestRows } from "./envtest.ts";
import { loadRows, scaleRows } from "./load.ts";
import { formatRow, type Row } from "./measure.ts";
import { networkRows } from "./network.ts";
import { nodeRows } from "./nodes.ts";
import { pipelineRows } from "./pipeline.ts";
import { schedulerRows } from "./scheduler.ts";
import { startRows } from "./start.ts";
import { clusterRows, quickRows, suiteRows } from "./suite.ts";
import { workloadRows } from "./workloads.ts";

const parts: Record<string, () => Promise<Row[]>> = {
  start: startRows,
  envtest: envtestRows,
  load: loadRows,
  scale: scaleRows,
  apply: applyRows,
  controllers: controllerRows,
  workloads: workloadRows,
  pipeline: pipelineRows,
  scheduler: schedulerRows,
  nodes: nodeRows,
  network: networkRows,
  suite: suiteRows,
  quick: quickRows,
  cluster: clusterRows,
  endurance: enduranceRows,
  churn: churnRows,
};

async function main(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown !== undefined) throw new Error(`unknown part "${unknown}": choose ${Object.keys(parts).join(", ")}`);
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
  console.log("| What | Reference | Beside | Ratio |\n| --- | --- | --- | --- |");
  for (const name of names) for (const row of (await parts[name]?.()) ?? []) console.log(formatRow(row));
}

const enclosedCode = await runEnclosed(privateNetwork);
if (enclosedCode === undefined) await main(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts));
else process.exitCode = enclosedCode;
