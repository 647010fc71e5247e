import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { packagePath } from "../../common/package-root.ts";

export async function succeeds(program: string, args: string[], options: SpawnOptions = {}): Promise<boolean> {
  const [code] = await once(spawn(program, args, { cwd: packagePath(), stdio: "inherit", ...options }), "exit");
  return code === 0;
}

export async function allSucceed(commands: string[][], cwd: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  for (const [program = "", ...args] of commands) if (!(await succeeds(program, args, { cwd, env }))) return false;
  return true;
}
