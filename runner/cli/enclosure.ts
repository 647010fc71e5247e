import { spawn } from "node:child_process";
import { once } from "node:events";

const interruptions = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const marker = "KUBE_TCK_ENCLOSED";

/**
 * Runs this very command again inside the enclosure, and returns its exit code. Returns `undefined` where there is no
 * enclosure or this process is already inside, so that the caller does the work itself.
 */
export async function runEnclosed(
  enclosure: () => Promise<string[] | undefined> | undefined,
): Promise<number | undefined> {
  if (process.env[marker] !== undefined) {
    // The channel closes when the outer process dies, however it dies.
    process.once("disconnect", () => process.kill(process.pid, "SIGTERM")).channel?.unref();
    return undefined;
  }
  const [program, ...args] = (await enclosure()) ?? [];
  if (program === undefined) return undefined;
  const command = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const child = spawn(program, [...args, ...command], {
    stdio: ["inherit", "inherit", "inherit", "ipc"],
    env: { ...process.env, [marker]: "1" },
  });
  for (const signal of interruptions) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  return code ?? 2;
}

/** Resolves at the first Ctrl-C or request to end. Later ones are ignored, so that cleaning up can finish. */
export function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of interruptions) process.on(signal, () => resolve());
  });
}
