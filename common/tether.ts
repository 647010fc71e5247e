/**
 * The arguments with which `sh` runs a program that never outlives this process. The shell becomes the program. Its child
 * waits for our end of the pipe at descriptor 3 to close, which even SIGKILL brings about, and then kills the victim.
 */
export function tethered(victim: "process" | "group", program: string, args: readonly string[]): string[] {
  const watcher = `(trap "" TERM; read _ <&3; kill -9 ${victim === "group" ? "0" : "$$"}) >/dev/null 2>&1`;
  return ["-c", `${watcher} & exec "$@" 3<&-`, "sh", program, ...args];
}
