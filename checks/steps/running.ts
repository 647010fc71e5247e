import { readFileSync } from "node:fs";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { execute } from "../../common/programs.ts";

export interface Ran {
  code: number | null;
  stderr: string;
  scenarios: { id: string; status: string; reason?: string }[];
}

/** Runs the command line in a folder of these files, as a user would. */
export async function runWith(files: Record<string, string | Buffer>, ...args: string[]): Promise<Ran> {
  const scratch = new Scratch();
  try {
    scratch.write(files);
    const command = [packagePath("bin", "kube-tck.js"), "run", "--workers=1", "--out=out", ...args];
    const { code, stderr } = await execute(process.execPath, command, { cwd: scratch.path });
    const { scenarios = [] } = code === 2 ? {} : JSON.parse(readFileSync(scratch.pathOf("out/result.json"), "utf8"));
    return { code, stderr, scenarios };
  } finally {
    scratch.remove();
  }
}
