import type { KubeConfig } from "@kubernetes/client-node";
import { CannotRun, messageOf } from "../../../common/errors.ts";
import { Wire } from "../../connection.ts";
import type { Target, TargetOptions } from "../../target.ts";
import { nodeCapabilities } from "../../target.ts";
import { connectionOf, loadKubeconfig } from "./kubeconfig.ts";
import { callsBack, openNodes } from "./probe.ts";

const patience = 5000;
let config: KubeConfig | undefined;

/** Whatever a kubeconfig names. */
export const target: Target<TargetOptions> = {
  async start({ kubeconfig, context }) {
    config = loadKubeconfig({ kubeconfig, context });
    const connection = await connectionOf(config);
    let wire: Wire | undefined;
    try {
      wire = new Wire(connection);
      const { gitVersion } = await wire.json<{ gitVersion?: string }>("/version", "GET", undefined, patience);
      if (typeof gitVersion !== "string") throw new Error("/version names no gitVersion");
      await wire.json("/api", "GET", undefined, patience);
      return {
        name: "cluster",
        version: gitVersion,
        place: `context ${config.currentContext} at ${connection.server}`,
        capabilities: [
          ...((await callsBack(wire, connection.server)) ? ["callbacks" as const] : []),
          ...nodeCapabilities(await openNodes(wire)),
        ],
        defaultClient: "reference",
        hasTenants: true,
        shared: { kubeconfig, context: config.currentContext },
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
    config ??= loadKubeconfig(shared);
    return { connection: await connectionOf(config), async close() {} };
  },
  async stop() {},
};
