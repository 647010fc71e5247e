import { existsSync, readFileSync, rmSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { kubeconfigOf } from "../../adapters/connection.ts";
import { type ServeOptions, serveReference } from "../../adapters/targets/reference/serve.ts";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { writeWhole } from "../../common/files.ts";
import type { Output } from "../reports/output.ts";
import { interrupted } from "./enclosure.ts";

const name = "kube-tck";

/** An empty file, or one that an earlier `serve` left. Any other may hold someone's only credentials. */
function isReplaceable(path: string): boolean {
  try {
    const text = readFileSync(path, "utf8");
    const { clusters, users } = text.trim() === "" ? { clusters: [], users: [] } : JSON.parse(text);
    return [...clusters, ...users].every((entry) => entry.name === name);
  } catch {
    return false;
  }
}

function isOurs(path: string, server: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8").includes(server) && isReplaceable(path);
}

/** `kube-tck serve`. Runs until it is interrupted. */
export async function serve(
  { kubeconfig, ...options }: ServeOptions & { kubeconfig: string },
  output: Output,
): Promise<number> {
  if (existsSync(kubeconfig) && !isReplaceable(kubeconfig))
    throw new CannotRun(`${kubeconfig} exists and is not a kubeconfig of kube-tck serve: name a new file`);
  const stopped = interrupted();
  const { connection, stop } = await serveReference(options).catch((error) => {
    throw new CannotRun(`cannot serve: ${messageOf(error)}`);
  });
  try {
    writeWhole(kubeconfig, kubeconfigOf(connection, name), 0o600);
  } catch (error) {
    await stop();
    throw new CannotRun(`cannot write ${kubeconfig}: ${messageOf(error)}`);
  }
  output.write(`Serving the reference at ${connection.server} with the kubeconfig ${kubeconfig}. Ctrl-C stops it.\n`);
  // V8 would let the heap grow to four times what is alive. Set before the start, the flag would void Node's code cache.
  setFlagsFromString("--heap-growing-percent=30");
  await stopped;
  await stop();
  if (isOurs(kubeconfig, connection.server)) rmSync(kubeconfig);
  return 0;
}
