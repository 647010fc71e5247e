import { readFile } from "node:fs/promises";
import { Scratch } from "../../../common/files.ts";
import { gitVersion, minorOf, releases, simulatedMinor } from "../../../common/versions.ts";
import { type Settings, settingsOf } from "../../../reference-impl/api-server/settings.ts";
import { storageEntries } from "../../../reference-impl/api-server/storage-view.ts";
import type { Store } from "../../../reference-impl/api-server/store.ts";
import { ReferenceCluster } from "../../../reference-impl/cluster.ts";
import { StartRefused } from "../../../reference-impl/core/start-refused.ts";
import { schedulerSettings } from "../../../reference-impl/scheduler/configuration.ts";
import {
  type Cluster,
  type ClusterSetup,
  ComponentRefused,
  type ConfiguredCluster,
  nodeCapabilities,
  type Target,
} from "../../target.ts";
import { ownNode } from "./nodes.ts";
import { closePorts, leavePort, takePort } from "./ports.ts";
import { connect } from "./serve.ts";

interface Shared {
  nodes: number;
  minor?: number;
  isOverTls?: boolean;
}

let settled: Promise<Store> | undefined;

/** What the store holds once the controllers have done their first work. */
async function settledStore(): Promise<Store> {
  const reference = new ReferenceCluster(0);
  await reference.start("all");
  await reference.stop();
  return reference.store;
}

interface Opening {
  isOverTls?: boolean;
  controllers?: "all";
  nodes?: number;
}

async function open(reference: ReferenceCluster, { isOverTls, controllers, nodes }: Opening): Promise<Cluster> {
  const server = reference.serveOn(await takePort(reference.keys, isOverTls));
  return {
    connection: await connect(reference, server, controllers, nodes),
    addNode: (setup) => ownNode(reference, setup),
    networkLab: async () => (await import("./network-lab.ts")).modelLab(),
    time: reference.clock,
    keys: reference.keys,
    storage: async (prefix) => storageEntries(reference.store, prefix),
    close() {
      const port = reference.leavePort();
      if (port) leavePort(port);
      return reference.stop();
    },
  };
}

function asRefusal(error: unknown): unknown {
  return error instanceof StartRefused ? new ComponentRefused(error.message) : error;
}

async function configure(
  { flags, files }: ClusterSetup,
  seed: number,
  { minor, isOverTls }: Shared & { minor: number },
): Promise<ConfiguredCluster> {
  const folder = new Scratch();
  const settings = (): Settings => settingsOf(flags["kube-apiserver"], folder.path, minor);
  try {
    folder.write(files);
    const reference = new ReferenceCluster(seed, settings());
    const cluster = await open(reference, { isOverTls });
    return {
      ...cluster,
      start: () => reference.startControllers("all"),
      async startScheduler({ configuration, flags }) {
        try {
          const scheduler = await reference.startScheduler(schedulerSettings(configuration, flags));
          return { metrics: async () => scheduler.metrics() };
        } catch (error) {
          throw asRefusal(error);
        }
      },
      restart: () => reference.restartServer(settings()),
      readFile: (name) => readFile(folder.pathOf(name), "utf8"),
      writeFile: async (name, content) => folder.write({ [name]: content }),
      close: () => cluster.close().finally(() => folder.remove()),
    };
  } catch (error) {
    folder.remove();
    throw asRefusal(error);
  }
}

/** Every scenario gets a cluster of its own, in the worker's process. */
export const target: Target<Shared> = {
  start: async ({ nodes = 2, kubernetesVersion, overTls }) => ({
    name: "reference",
    version: gitVersion(simulatedMinor(kubernetesVersion)),
    capabilities: [
      "callbacks",
      "component-flags",
      "dns",
      "keys",
      "storage",
      ...nodeCapabilities(nodes),
      "node-control",
      "host-access",
      "second-handler",
      "known-busybox",
      "out-of-memory",
      "swap",
      "network-lab",
      "ipip",
    ],
    defaultClient: "reference",
    freshClusters: true,
    latestVersion: kubernetesVersion ? undefined : gitVersion(releases.latestSimulated),
    shared: { nodes, minor: simulatedMinor(kubernetesVersion), isOverTls: overTls },
  }),
  async open({ shared }, { seed, capabilities = [], since }) {
    settled ??= settledStore();
    const minor = Math.max(shared.minor ?? releases.usual, minorOf(since ?? gitVersion()));
    const reference = new ReferenceCluster(seed, settingsOf([], ".", minor), await settled);
    const nodes = capabilities.some((name) => name.endsWith("nodes")) ? shared.nodes : 0;
    return {
      ...(await open(reference, { ...shared, controllers: "all", nodes })),
      configure: (setup) => configure(setup, seed, { ...shared, minor }),
    };
  },
  stop: closePorts,
};
