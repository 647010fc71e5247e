import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { poll } from "../../../common/polling.ts";

export const controllers: readonly string[] = [
  "cpu",
  "cpuacct",
  "cpuset",
  "memory",
  "devices",
  "freezer",
  "blkio",
  "pids",
  "systemd",
];
const root = "/sys/fs/cgroup";

export function hasVersion1(): boolean {
  return controllers.every((controller) => existsSync(join(root, controller, "cgroup.procs")));
}

/** For each controller, a folder under this process's own cgroup, so that the caller's limits hold for every pod. */
export function cgroupsOf(name = ""): string[] {
  const own = readFileSync("/proc/self/cgroup", "utf8");
  return controllers.map((controller) =>
    join(root, controller, new RegExp(`[:,=]${controller}(?:,[^:]*)?:(.*)`).exec(own)?.[1] ?? "", "kube-tck", name),
  );
}

export function makeCgroups(name?: string): void {
  for (const folder of cgroupsOf(name)) {
    mkdirSync(folder);
    // A new cpuset has no processors and no memory until it is given some.
    for (const file of ["cpuset.cpus", "cpuset.mems"].filter((each) => existsSync(join(folder, each))))
      writeFileSync(join(folder, file), readFileSync(join(folder, "..", file)));
  }
}

function removeTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) removeTree(join(folder, entry.name));
  rmdirSync(folder);
}

/** Waits for their last processes to die. */
export function removeCgroups(name?: string): Promise<void> {
  return poll(30_000, () => cgroupsOf(name).filter(existsSync).forEach(removeTree));
}

/** Nothing for a process that has ended since it was listed. */
function programOf(id: string): string | undefined {
  try {
    return readFileSync(`/proc/${id}/comm`, "utf8").trimEnd();
  } catch {
    return undefined;
  }
}

/** The processes of a node that have this program's name. */
export function processesOf(name: string, program: string): number[] {
  const ids = readFileSync(join(cgroupsOf(name)[0] ?? "", "cgroup.procs"), "utf8").match(/\d+/g) ?? [];
  return ids.filter((id) => programOf(id) === program).map(Number);
}
