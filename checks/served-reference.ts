import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Connection } from "../adapters/target.ts";
import { packagePath } from "../common/package-root.ts";

export interface ServedReference {
  process: ChildProcess;
  connection: Connection;
  stop(): Promise<void>;
}

/** Reads a kubeconfig that `kubeconfigOf` wrote. */
export function connectionOf(kubeconfig: string): Connection {
  const { clusters, users } = JSON.parse(readFileSync(kubeconfig, "utf8"));
  const { cluster } = clusters[0];
  const { user } = users[0];
  return {
    server: cluster.server,
    certificateAuthority: atob(cluster["certificate-authority-data"]),
    clientCertificate: atob(user["client-certificate-data"]),
    clientKey: atob(user["client-key-data"]),
  };
}

/** Runs `kube-tck serve` as a user would, and resolves when it is ready. */
export async function startServe(kubeconfig: string, ...flags: string[]): Promise<ServedReference> {
  const args = ["serve", "--kubeconfig", kubeconfig, ...flags];
  const child = spawn(process.execPath, [packagePath("bin", "kube-tck.js"), ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  await Promise.race([once(child.stdout, "data"), exited]);
  return {
    process: child,
    connection: connectionOf(kubeconfig),
    async stop() {
      child.kill();
      await exited;
    },
  };
}
