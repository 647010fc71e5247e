import { execute, locate, searchPath } from "../../../common/programs.ts";

/** The start of a command line that runs the rest in a network with only loopback, where the system allows one. */
export async function privateNetwork(): Promise<string[] | undefined> {
  const folders = [...searchPath(), "/usr/sbin", "/sbin"];
  const [unshare, ip] = [locate("unshare", folders), locate("ip", folders)];
  if (unshare === undefined || ip === undefined) return undefined;
  for (const flags of [["--net"], ["--net", "--map-root-user"]]) {
    const args = [...flags, "sh", "-c", '"$0" link set lo up && exec "$@"', ip];
    if ((await execute(unshare, [...args, "true"])).code === 0) return [unshare, ...args];
  }
  return undefined;
}
