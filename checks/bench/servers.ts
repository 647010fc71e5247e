import type { Connection } from "../../adapters/target.ts";
import { ControlPlane } from "../../adapters/targets/upstream/control-plane.ts";
import { Scratch } from "../../common/files.ts";
import { startServe } from "../served-reference.ts";

export interface Server {
  connection: Connection;
  processIds: (number | undefined)[];
}

/** Runs the task against `kube-tck serve`, in a process of its own. */
export async function withServe<T>(flags: string[], task: (server: Server) => Promise<T>): Promise<T> {
  const scratch = new Scratch();
  const { connection, process, stop } = await startServe(scratch.pathOf("kubeconfig"), ...flags);
  return task({ connection, processIds: [process.pid] }).finally(() => stop().finally(() => scratch.remove()));
}

/** Runs the task against a real control plane, whose components have no rate limit. */
export async function withReal<T>(task: (server: Server) => Promise<T>, hasControllers = true): Promise<T> {
  const plane = new ControlPlane();
  try {
    await plane.start({});
    if (hasControllers) await plane.startControllers("all", ["--kube-api-qps=100000", "--kube-api-burst=100000"]);
    return await task({ connection: plane.address.connection, processIds: plane.processIds });
  } finally {
    await plane.stop();
  }
}
