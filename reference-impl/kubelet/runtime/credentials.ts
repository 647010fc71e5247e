import type { Inode } from "./volume.ts";

/** In the order of their bits. */
export const allCapabilities: readonly string[] = [
  "CHOWN DAC_OVERRIDE DAC_READ_SEARCH FOWNER FSETID KILL SETGID SETUID SETPCAP LINUX_IMMUTABLE NET_BIND_SERVICE",
  "NET_BROADCAST NET_ADMIN NET_RAW IPC_LOCK IPC_OWNER SYS_MODULE SYS_RAWIO SYS_CHROOT SYS_PTRACE SYS_PACCT SYS_ADMIN",
  "SYS_BOOT SYS_NICE SYS_RESOURCE SYS_TIME SYS_TTY_CONFIG MKNOD LEASE AUDIT_WRITE AUDIT_CONTROL SETFCAP MAC_OVERRIDE",
  "MAC_ADMIN SYSLOG WAKE_ALARM BLOCK_SUSPEND AUDIT_READ PERFMON BPF CHECKPOINT_RESTORE",
].flatMap((line) => line.split(" "));

/** What containerd gives a container that asks for nothing. */
export const usualCapabilities: readonly string[] = [
  "CHOWN DAC_OVERRIDE FOWNER FSETID KILL SETGID SETUID SETPCAP NET_BIND_SERVICE NET_RAW SYS_CHROOT MKNOD",
  "AUDIT_WRITE SETFCAP",
].flatMap((line) => line.split(" "));

/** Who the processes of a container are to the kernel. */
export interface Credentials {
  uid: number;
  gid: number;
  /** All of them, with `gid` first. */
  groups: number[];
  /** The bounding set. Only root has them in effect. */
  capabilities: readonly string[];
  gainsNoPrivileges?: boolean;
  hasSeccompFilter?: boolean;
}

export const root: Credentials = { uid: 0, gid: 0, groups: [0], capabilities: usualCapabilities };

export const access = { read: 4, write: 2, execute: 1 } as const;

export function isCapable({ uid, capabilities }: Credentials, capability: string): boolean {
  return uid === 0 && capabilities.includes(capability);
}

export function may(user: Credentials, wanted: keyof typeof access, { type, mode, uid, gid }: Inode): boolean {
  // Not even root runs a file that nobody may run.
  if (isCapable(user, "DAC_OVERRIDE")) return wanted !== "execute" || type === "folder" || (mode & 0o111) !== 0;
  return ((mode >> (user.uid === uid ? 6 : user.groups.includes(gid) ? 3 : 0)) & access[wanted]) !== 0;
}

function maskOf(capabilities: readonly string[]): string {
  const bits = allCapabilities.reduce((sum, name, bit) => sum + (capabilities.includes(name) ? 2 ** bit : 0), 0);
  return bits.toString(16).padStart(16, "0");
}

/** The lines of `/proc/PID/status` that tell of them. */
export function statusText(user: Credentials): string {
  const inEffect = maskOf(user.uid === 0 ? user.capabilities : []);
  const lines = {
    Uid: Array(4).fill(user.uid).join("\t"),
    Gid: Array(4).fill(user.gid).join("\t"),
    Groups: `${user.groups.toSorted((a, b) => a - b).join(" ")} `,
    CapInh: maskOf([]),
    CapPrm: inEffect,
    CapEff: inEffect,
    CapBnd: maskOf(user.capabilities),
    CapAmb: maskOf([]),
    NoNewPrivs: user.gainsNoPrivileges ? 1 : 0,
    Seccomp: user.hasSeccompFilter ? 2 : 0,
  };
  return Object.entries(lines)
    .map(([name, value]) => `${name}:\t${value}\n`)
    .join("");
}
