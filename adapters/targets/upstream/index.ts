import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CannotRun, messageOf } from "../../../common/errors.ts";
import { kubeProgram } from "../../../common/programs.ts";
import { Wire } from "../../connection.ts";
import type { Cluster, StorageEntry, Target } from "../../target.ts";
import { nodeCapabilities } from "../../target.ts";
import { ControlPlane, hubAddress, type PlaneAddress, programs } from "./control-plane.ts";
import { hasKernelLab, kernelLab } from "./kernel/index.ts";
import { hasNameServer, startNameServer } from "./name-server.ts";
import { privateNetwork } from "./network.ts";
import { checkMachine, prepareNodes, startNode } from "./nodes.ts";
import { lease, Pool } from "./pool.ts";
import { startScheduler } from "./scheduler.ts";

async function readEtcd(etcd: string, prefix: string): Promise<StorageEntry[]> {
  const range = { key: btoa(prefix), range_end: btoa(`${prefix}\xff`) };
  const response = await fetch(`${etcd}/v3/kv/range`, { method: "POST", body: JSON.stringify(range) });
  const { kvs = [] } = (await response.json()) as { kvs?: { key: string; value: string; mod_revision: string }[] };
  return kvs.map(({ key, value, mod_revision }) => ({
    key: atob(key),
    value: Buffer.from(value, "base64"),
    modRevision: mod_revision,
  }));
}

function clusterAt({ connection, keys, etcd }: PlaneAddress): Cluster {
  return {
    connection,
    keys,
    storage: (prefix) => readEtcd(etcd, prefix),
    metrics: async () => (await fetch(`${etcd}/metrics`)).text(),
    async close() {},
  };
}

function poolPath({ folder }: PlaneAddress): string {
  return join(folder, "pool");
}

const flagsForNodes = [
  "--bind-address=0.0.0.0",
  `--advertise-address=${hubAddress}`,
  "--endpoint-reconciler-type=lease",
  "--kubelet-client-certificate=pki/admin.crt",
  "--kubelet-client-key=pki/admin.key",
  "--kubelet-preferred-address-types=InternalIP",
];

/** What `stop` has to do, the latest first. */
const endings: (() => Promise<void>)[] = [];

async function startNodes(address: PlaneAddress, count: number, gates: string[], images?: string[]): Promise<void> {
  endings.unshift(await prepareNodes(address.folder, images));
  if (hasNameServer()) {
    const { ready, stop } = startNameServer(address.folder);
    endings.unshift(stop);
    await ready.catch((error) => {
      throw new CannotRun(`CoreDNS did not start: ${messageOf(error).split("\n").at(-1)}`);
    });
  }
  const featureGates = Object.fromEntries(["KubeletInUserNamespace", ...gates].map((name) => [name, true]));
  const starting = Array.from({ length: count }, (_, index) =>
    startNode(address, { name: `node-${index + 1}`, configuration: { featureGates }, taints: [] }),
  );
  endings.unshift(async () => void (await Promise.allSettled(starting.map(async (node) => (await node).close()))));
  await Promise.all(starting).catch((error) => {
    throw new CannotRun(`a node did not start: ${messageOf(error).split("\n").at(-1)}`);
  });
}

/** A real control plane, which the run starts and stops. */
export const target: Target<PlaneAddress> = {
  enclosure: privateNetwork,
  async start({ nodes = 0, gates = [], loadImage }) {
    programs.forEach(kubeProgram);
    if (nodes > 0) checkMachine();
    const plane = new ControlPlane();
    const pool = new Pool(gates);
    endings.unshift(
      () => pool.stop(),
      () => plane.stop(),
    );
    await plane.start({ controllers: "all", gates, apiServerFlags: nodes > 0 ? flagsForNodes : [] }).catch((error) => {
      throw new CannotRun(`the control plane did not start: ${messageOf(error).split("\n").at(-1)}`);
    });
    if (nodes > 0) await startNodes(plane.address, nodes, gates, loadImage);
    await pool.listen(poolPath(plane.address));
    const wire = new Wire(plane.address.connection);
    const { gitVersion } = await wire.json<{ gitVersion: string }>("/version").finally(() => wire.close());
    return {
      name: "upstream",
      version: gates.length > 0 ? `${gitVersion}+gates` : gitVersion,
      gates,
      capabilities: [
        "callbacks",
        "component-flags",
        "component-metrics",
        "keys",
        "storage",
        ...(hasKernelLab() ? ["network-lab" as const] : []),
        ...nodeCapabilities(nodes),
        ...(nodes > 0 && hasNameServer() ? ["dns" as const] : []),
        ...(nodes > 0 ? (["node-control", "second-handler", "known-busybox"] as const) : []),
      ],
      defaultClient: "kubectl",
      isDisposable: true,
      shared: plane.address,
    };
  },
  open: async ({ shared }) => ({
    ...clusterAt(shared),
    networkLab: async () => kernelLab(),
    addNode: (setup) => startNode(shared, setup),
    async configure(setup) {
      const { address, start, restart, release } = await lease(poolPath(shared), setup);
      let stopScheduler: (() => Promise<void>) | undefined;
      return {
        ...clusterAt(address),
        start,
        async startScheduler(given) {
          const scheduler = await startScheduler(address, given);
          stopScheduler = scheduler.stop;
          return scheduler;
        },
        restart,
        readFile: (name) => readFile(join(address.folder, name), "utf8"),
        writeFile: (name, content) => writeFile(join(address.folder, name), content),
        close: () => Promise.resolve(stopScheduler?.()).finally(release),
      };
    },
  }),
  async stop() {
    for (const end of endings.splice(0)) await end();
  },
};
