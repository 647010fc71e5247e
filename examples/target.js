// A whole target. Put your own server where startCluster() is.
import { startCluster } from "kube-tck";

let cluster;

/** @type {import("kube-tck").Target<import("kube-tck").Connection>} */
export const target = {
  // Once, in the runner's process. `shared` reaches the workers as JSON.
  async start() {
    cluster = await startCluster({ nodes: 0 });
    return { name: "mine", version: "v1.34.3", capabilities: ["callbacks"], shared: cluster.connection };
  },
  // For each scenario, in a worker.
  async open({ shared }) {
    return { connection: shared, async close() {} };
  },
  async stop() {
    await cluster?.stop();
  },
};
