import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { Wire } from "../adapters/connection.ts";
import type { Connection } from "../adapters/target.ts";
import { ControlPlane } from "../adapters/targets/upstream/control-plane.ts";
import { Scratch } from "../common/files.ts";
import { startServe } from "../scripts/served-reference.ts";
import { type Row, timed } from "./measure.ts";

const [replicas, idleSeconds] = [1000, 20];

/** From the write of the Deployment until a watch has delivered all its pods. */
async function scaleTime(connection: Connection): Promise<number> {
  const [wire, labels] = [new Wire(connection), { app: "many" }];
  // No scheduler answers to this name, so that only the controllers are measured.
  const pod = { schedulerName: "none", containers: [{ name: "app", image: "busybox" }] };
  const spec = { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } };
  const pods = "/api/v1/namespaces/default/pods";
  let { resourceVersion } = (await wire.json<{ metadata: { resourceVersion: string } }>(pods)).metadata;
  return timed(async () => {
    await wire.json("/apis/apps/v1/namespaces/default/deployments", "POST", { metadata: { name: "many" }, spec });
    // The real server ends a watch that falls behind for a moment.
    for (let added = 0, watches = 0; watches < 100; watches++) {
      const watch = await wire.open({ path: `${pods}?watch=true&resourceVersion=${resourceVersion}` });
      for await (const line of createInterface({ input: watch }).on("error", () => {})) {
        resourceVersion = /"resourceVersion":"(\d+)"/.exec(line)?.[1] ?? resourceVersion;
        if (line.startsWith('{"type":"ADDED"') && ++added === replicas) return;
      }
    }
    throw new Error("the watch kept ending");
  }).finally(() => wire.close());
}

/** The share of one core that the processes use over a period, in per cent. Linux counts in ticks of 10 ms. */
async function idleLoad(pids: readonly (number | undefined)[]): Promise<number> {
  const ticks = (): number =>
    pids
      .flatMap((pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ").slice(11, 13) ?? [])
      .reduce((sum, each) => sum + Number(each), 0);
  const before = ticks();
  await setTimeout(idleSeconds * 1000);
  return (ticks() - before) / idleSeconds;
}

export async function controllerRows(): Promise<Row[]> {
  const [scratch, plane] = [new Scratch(), new ControlPlane()];
  const served = await startServe(scratch.pathOf("kubeconfig"), "--nodes=0");
  try {
    await plane.start({});
    await plane.startControllers("all", ["--kube-api-qps=100000", "--kube-api-burst=100000"]);
    const [ownLoad, realLoad] = await Promise.all([idleLoad([served.process.pid]), idleLoad(plane.processIds)]);
    const [own, real] = [await scaleTime(served.connection), await scaleTime(plane.address.connection)];
    return [
      { what: "An idle `serve`", unit: "% of a core", own: ownLoad, peer: ["real control plane", realLoad] },
      { what: `A Deployment has its ${replicas} pods`, unit: "ms", own, peer: ["real controller manager", real] },
    ];
  } finally {
    await Promise.all([plane.stop(), served.stop()]);
    scratch.remove();
  }
}
