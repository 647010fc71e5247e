import { Wire } from "../../adapters/connection.ts";
import type { Connection, RunningScheduler } from "../../adapters/target.ts";
import { connect } from "../../adapters/targets/reference/serve.ts";
import { ControlPlane } from "../../adapters/targets/upstream/control-plane.ts";
import { startScheduler } from "../../adapters/targets/upstream/scheduler.ts";
import { poll } from "../../common/polling.ts";
import { ReferenceCluster } from "../../reference-impl/cluster.ts";
import { metricOf } from "../../steps/objects/metrics.ts";
import { eightAtATime, type Row, timed } from "./measure.ts";

const podCount = 3000;
const nodeCount = 500;

/** From the start of a scheduler until it has bound the pods that were waiting for it. */
async function bindTime(connection: Connection, start: () => Promise<RunningScheduler>): Promise<number> {
  const wire = new Wire(connection);
  const status = { allocatable: { cpu: "8", memory: "32Gi", pods: "110" } };
  const containers = [{ name: "app", image: "busybox", resources: { requests: { cpu: "100m", memory: "100Mi" } } }];
  await wire.json("/api/v1/namespaces/default/serviceaccounts", "POST", { metadata: { name: "default" } });
  await eightAtATime(nodeCount, (index) =>
    wire.json("/api/v1/nodes", "POST", { metadata: { name: `n${index}` }, status }),
  );
  await eightAtATime(podCount, (index) =>
    wire.json("/api/v1/namespaces/default/pods", "POST", {
      metadata: { name: `p${index}` },
      spec: { containers, tolerations: [{ operator: "Exists" }] },
    }),
  );
  wire.close();
  return timed(async () => {
    const scheduler = await start();
    await poll(300_000, async () => {
      if (metricOf(await scheduler.metrics(), 'scheduler_schedule_attempts_total{result="scheduled"}') < podCount)
        throw new Error("pods are still waiting");
    });
  });
}

export async function schedulerRows(): Promise<Row[]> {
  const reference = new ReferenceCluster(1);
  const plane = new ControlPlane();
  const own = await bindTime(await connect(reference, await reference.listen(), undefined), async () => {
    const scheduler = await reference.startScheduler();
    return { metrics: async () => scheduler.metrics() };
  }).finally(() => reference.stop());
  let real: ReturnType<typeof startScheduler> | undefined;
  try {
    await plane.start({});
    const peer = await bindTime(plane.address.connection, () => {
      real = startScheduler(plane.address, { configuration: {}, flags: [] });
      return real;
    });
    return [
      { what: `${podCount} pods are bound to ${nodeCount} nodes`, unit: "ms", own, peer: ["real scheduler", peer] },
    ];
  } finally {
    await (await real)?.stop();
    await plane.stop();
  }
}
