import { resolve } from "node:path";
import type { KubeConfig } from "@kubernetes/client-node";
import { CannotRun, messageOf } from "../../../common/errors.ts";
import { Wire } from "../../connection.ts";
import type { Target } from "../../target.ts";
import { nodeCapabilities } from "../../target.ts";
import { connectionOf, filesOf, loadKubeconfig } from "./kubeconfig.ts";
import { callsBack, countOpenNodes, restrictedUser } from "./probe.ts";
import { sweep } from "./sweep.ts";

const patience = 5000;
let config: KubeConfig | undefined;
/** Set once the cluster has answered, unless what is left there is to stay. */
let runToSweep: string | undefined;

async function withWire<T>(task: (wire: Wire) => Promise<T>): Promise<T> {
  const wire = new Wire(await connectionOf(config as KubeConfig));
  return task(wire).finally(() => wire.close());
}

/** Whatever a kubeconfig names. */
export const target: Target<{ paths: string[]; context: string }> = {
  async start({ kubeconfig, context, runId = "", keepFailed }) {
    config = loadKubeconfig({ kubeconfig, context });
    const connection = await connectionOf(config);
    let wire: Wire | undefined;
    try {
      wire = new Wire(connection);
      const { gitVersion } = await wire.json<{ gitVersion?: string }>("/version", "GET", undefined, patience);
      if (typeof gitVersion !== "string") throw new Error("/version names no gitVersion");
      await wire.json("/api", "GET", undefined, patience);
      runToSweep = keepFailed ? undefined : runId;
      return {
        name: "cluster",
        restrictedUser: await restrictedUser(wire),
        version: gitVersion,
        place: `context ${config.currentContext} at ${connection.server}`,
        capabilities: [
          ...((await callsBack(wire, connection.server, runId)) ? ["callbacks" as const] : []),
          ...nodeCapabilities(await countOpenNodes(wire)),
        ],
        defaultClient: "reference",
        hasTenants: true,
        sweepsNamespaces: !keepFailed,
        // A worker has another working directory.
        shared: { paths: filesOf({ kubeconfig }).map((path) => resolve(path)), context: config.currentContext },
      };
    } catch (error) {
      const cause =
        error instanceof Error && error.name === "AbortError" ? `no answer in ${patience / 1000} s` : messageOf(error);
      throw new CannotRun(`cannot use the cluster at ${connection.server}: ${cause}`);
    } finally {
      wire?.close();
    }
  },
  async open({ shared }) {
    config ??= loadKubeconfig(shared, shared.paths);
    return { connection: await connectionOf(config), async close() {} };
  },
  ping: async () => void (await withWire((wire) => wire.json("/version", "GET", undefined, patience))),
  async stop() {
    // What cannot be removed now is left for `kube-tck clean`.
    if (runToSweep) await withWire((wire) => sweep(wire, runToSweep)).catch(() => {});
  },
};
