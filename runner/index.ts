import { kubeconfigOf } from "../adapters/connection.ts";
import type { Connection, SimulatedTime, Target } from "../adapters/target.ts";
import { type ServeOptions, serveReference } from "../adapters/targets/reference/serve.ts";

export type * from "../adapters/abilities/network-lab.ts";
export type * from "../adapters/assumptions.ts";
export type * from "../adapters/client.ts";
export type * from "../adapters/target.ts";
export { ComponentRefused } from "../adapters/target.ts";
export { createAuthority, issue as issueCertificate } from "../common/certificates.ts";
export { CannotRun, LeftBehind, Unsupported } from "../common/errors.ts";

export interface StartedCluster {
  connection: Connection;
  /** The text of an administrator's kubeconfig. */
  kubeconfig: string;
  time: SimulatedTime;
  stop(): Promise<void>;
}

/** Starts the reference in this process, on a loopback port, for somebody else's tests. */
export async function startCluster(options: Partial<ServeOptions> = {}): Promise<StartedCluster> {
  const served = await serveReference({ controllers: "all", ...options });
  return { ...served, kubeconfig: kubeconfigOf(served.connection, "kube-tck") };
}

/** The target `upstream`, for an adapter that changes a part of it. */
export async function realControlPlane(): Promise<Target> {
  return (await import("../adapters/targets/upstream/index.ts")).target;
}
