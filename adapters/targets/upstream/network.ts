import { readlinkSync } from "node:fs";
import { execute, systemProgram } from "../../../common/programs.ts";

const marker = "KUBE_TCK_NETWORK";

/** The start of a command line that runs the rest in a network with only loopback, where the system allows one. */
export async function privateNetwork(): Promise<string[] | undefined> {
  const unshare = systemProgram("unshare");
  const ip = systemProgram("ip");
  if (unshare === undefined || ip === undefined) return undefined;
  for (const flags of [["--net"], ["--net", "--map-root-user"]]) {
    const args = [
      ...flags,
      "sh",
      "-c",
      `"$0" link set lo up && export ${marker}=$(readlink /proc/self/ns/net) && exec "$@"`,
      ip,
    ];
    if ((await execute(unshare, [...args, "true"])).code === 0) return [unshare, ...args];
  }
  return undefined;
}

/** Whether this process is in a network that `privateNetwork` made. */
export function isPrivate(): boolean {
  return process.env[marker] !== undefined && process.env[marker] === readlinkSync("/proc/self/ns/net");
}
