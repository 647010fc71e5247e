import type { Container, Sandbox } from "./container.ts";
import { statusText } from "./credentials.ts";
import { type Mount, MountTable } from "./mounts.ts";
import { Inode, Volume } from "./volume.ts";

/** The users and groups that the simulated image knows by name. */
export const users = [
  { name: "root", uid: 0, gid: 0, home: "/root" },
  { name: "nobody", uid: 65_534, gid: 65_534, home: "/home" },
];

/** The settings of a new sandbox's namespaces. */
const usualSysctls = {
  "kernel.shm_rmid_forced": "0",
  "net.core.somaxconn": "4096",
  "net.ipv4.ip_local_port_range": "32768\t60999",
  "net.ipv4.ip_unprivileged_port_start": "0",
  "net.ipv4.tcp_keepalive_time": "7200",
  "net.ipv4.tcp_notsent_lowat": "4294967295",
  "net.ipv4.tcp_slow_start_after_idle": "1",
  "net.ipv4.tcp_syncookies": "1",
};

/** A new copy of what every simulated image holds. */
export function imageFiles(): Volume {
  const image = new Volume();
  const lines = (line: (user: (typeof users)[number]) => string): Buffer =>
    Buffer.from(`${users.map(line).join("\n")}\n`);
  for (const folder of ["/bin", "/home", "/usr", "/var"]) image.top.folder(folder);
  image.top.folder("/root").mode = 0o700;
  image.top.folder("/tmp").mode = 0o1777;
  image.put(
    "/etc/passwd",
    lines(({ name, uid, gid, home }) => `${name}:x:${uid}:${gid}:${name}:${home}:/bin/sh`),
  );
  image.put(
    "/etc/group",
    lines(({ name, gid }) => `${name}:x:${gid}:`),
  );
  return image;
}

function rootFiles({ sandbox, config }: Container): Volume {
  const image = imageFiles();
  image.top.folder(config.workingFolder ?? "/");
  image.put("/etc/hostname", Buffer.from(`${sandbox.hostname}\n`));
  image.put("/etc/resolv.conf", Buffer.from(sandbox.resolvConf ?? ""));
  return image;
}

/** A terminal shows as the console, as the OCI runtime specification asks. */
function devices({ config }: Container): Mount {
  const volume = new Volume(0o755, true);
  for (const name of ["null", "zero", ...(config.tty ? ["console"] : [])])
    volume.top.put(name, new Inode("device")).sink = () => {};
  return { path: "/dev", volume };
}

function mountLine({ path, volume, readOnly }: Mount): string {
  const [device, type] =
    path === "/" ? ["overlay", "overlay"] : volume.isInMemory ? ["tmpfs", "tmpfs"] : ["/dev/vda", "ext4"];
  return `${device} ${path} ${type} ${readOnly ? "ro" : "rw"},relatime 0 0\n`;
}

/** How many ids of the node a pod's user namespace has. */
export const idsPerPod = 65_536;

function idMap({ firstHostId }: Sandbox): string {
  const columns = firstHostId === undefined ? [0, 0, 2 ** 32 - 1] : [0, firstHostId, idsPerPod];
  return `${columns.map((each) => String(each).padStart(10)).join(" ")}\n`;
}

function kernelFiles(container: Container, mounts: () => Iterable<Mount>): Mount[] {
  const proc = new Volume(0o555);
  const cgroup = new Volume(0o555);
  for (const process of ["1", "self"]) {
    proc.put(`/${process}/status`, () => statusText(container.user), 0o444);
    for (const name of ["uid_map", "gid_map"]) proc.put(`/${process}/${name}`, () => idMap(container.sandbox), 0o444);
    proc.put(`/${process}/mounts`, () => [...mounts()].map(mountLine).join(""), 0o444);
  }
  proc.top.put("mounts", new Inode("link", Buffer.from("self/mounts")));
  proc.put("/net/snmp", () => container.sandbox.station.counters(), 0o444);
  proc.put("/1/cmdline", () => `${container.firstCommand.join("\0")}\0`, 0o444);
  for (const [name, value] of Object.entries({ ...usualSysctls, ...container.sandbox.sysctls }))
    proc.put(`/sys/${name.replaceAll(".", "/")}`, Buffer.from(`${value}\n`));
  for (const [name, content] of Object.entries(container.cgroup.files())) cgroup.put(name, content);
  return [
    { path: "/proc", volume: proc, readOnly: true },
    { path: "/sys/fs/cgroup", volume: cgroup, readOnly: true },
  ];
}

/** A new copy of the image, with what the kernel shows and what the kubelet has asked for on top. */
export function mountsOf(container: Container): MountTable {
  const { mounts, hasReadOnlyRoot = false } = container.config;
  const table: MountTable = new MountTable(rootFiles(container), hasReadOnlyRoot, [
    devices(container),
    ...kernelFiles(container, () => table.all()),
    ...mounts,
  ]);
  return table;
}
