// Real Kubernetes, with kine on SQLite in place of etcd, as k3s has it.
import { fileURLToPath } from "node:url";
import { realControlPlane } from "kube-tck";
import { built } from "../built.js";

process.env.KINE = built("bin", "kine");
process.env.KUBE_ETCD = fileURLToPath(new URL("etcd", import.meta.url));
const upstream = await realControlPlane();

/** @type {import("kube-tck").Target} */
export const target = {
  ...upstream,
  async start(options) {
    const info = await upstream.start(options);
    // The others look into etcd through its HTTP gateway, which kine lacks, or have nothing to do with storage.
    const capabilities = ["callbacks", "component-flags", "keys"];
    return { ...info, name: "kine", version: `${info.version}-kine.0.17.8`, capabilities };
  },
};
