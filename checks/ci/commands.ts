import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { packagePath } from "../../common/package-root.ts";

/** What each command that failed has printed. */
const failures: { command: string; chunks: Buffer[] }[] = [];
const repeatedLines = 40;

export async function succeeds(program: string, args: string[], options: SpawnOptions = {}): Promise<boolean> {
  const child = spawn(program, args, { cwd: packagePath(), ...options, stdio: ["inherit", "pipe", "pipe"] });
  const chunks: Buffer[] = [];
  for (const name of ["stdout", "stderr"] as const) {
    child[name].on("data", (chunk: Buffer) => chunks.push(chunk)).pipe(process[name], { end: false });
    // A daemon that a build tool leaves behind may keep the pipe open.
    (child[name] as Socket).unref();
  }
  const [code] = await once(child, "exit");
  if (code !== 0) failures.push({ command: [program, ...args].join(" ").slice(0, 200), chunks });
  return code === 0;
}

/** A CI service may keep only the end of a long log. */
export function repeatFailures(): void {
  for (const { command, chunks } of failures) {
    const end = Buffer.concat(chunks).toString().trimEnd().split("\n").slice(-repeatedLines);
    console.log(`\n=== The end of ${command}\n${end.join("\n")}`);
  }
}

export async function allSucceed(commands: string[][], cwd: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  for (const [program = "", ...args] of commands) if (!(await succeeds(program, args, { cwd, env }))) return false;
  return true;
}
