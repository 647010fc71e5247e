import { setTimeout } from "node:timers/promises";
import { Wire } from "../../adapters/connection.ts";
import type { Connection } from "../../adapters/target.ts";
import { processorSeconds, type Row, timed } from "./measure.ts";
import { currentVersion, readEvents } from "./pods.ts";
import { type Server, withReal, withServe } from "./servers.ts";

const replicas = 1000;
const idleSeconds = 20;

/** From the write of the Deployment until a watch has delivered all its pods. */
async function scaleTime(connection: Connection): Promise<number> {
  const wire = new Wire(connection);
  const labels = { app: "many" };
  // No scheduler answers to this name, so that only the controllers are measured.
  const pod = { schedulerName: "none", containers: [{ name: "app", image: "busybox" }] };
  const spec = { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } };
  const version = await currentVersion(wire);
  const deployment = { metadata: { name: "many" }, spec };
  return timed(() =>
    Promise.all([
      wire.json("/apis/apps/v1/namespaces/default/deployments", "POST", deployment),
      readEvents(wire, version, replicas),
    ]),
  );
}

/** The share of one core that the processes use over a period, in per cent. */
async function idleLoad(pids: readonly (number | undefined)[]): Promise<number> {
  const used = (): number => pids.reduce<number>((sum, pid) => sum + processorSeconds(pid).own, 0);
  const before = used();
  await setTimeout(idleSeconds * 1000);
  return ((used() - before) / idleSeconds) * 100;
}

async function compare(own: Server, real: Server): Promise<Row[]> {
  const [ownLoad, realLoad] = await Promise.all([idleLoad(own.processIds), idleLoad(real.processIds)]);
  const ownTime = await scaleTime(own.connection);
  const realTime = await scaleTime(real.connection);
  return [
    { what: "An idle `serve`", unit: "% of a core", own: ownLoad, peer: ["real control plane", realLoad] },
    {
      what: `A Deployment has its ${replicas} pods`,
      unit: "ms",
      own: ownTime,
      peer: ["real controller manager", realTime],
    },
  ];
}

export function controllerRows(): Promise<Row[]> {
  return withServe(["--nodes=0"], (own) => withReal((real) => compare(own, real)));
}
