import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { inParallel } from "../../common/parallel.ts";
import { execute } from "../../common/programs.ts";

export interface Verdict {
  id: string;
  claims: string[];
  reason?: string;
  status: string;
  step?: number;
}

/** The one program that runs from its source. */
const loggerImage = "reference-impl/logger-operator/image";

/** `file` is under reference-impl/, without the extension. */
export function builtPath(file: string): string {
  return packagePath("dist", "reference-impl", `${file}.js`);
}

export function builtText(file: string): string {
  return readFileSync(builtPath(file), "utf8");
}

/** The texts, and those of the files that have additions, each with its addition at the end. */
export function extended(
  texts: Record<string, string>,
  additions: Record<string, string> = {},
): Record<string, string> {
  const longer = Object.entries(additions).map(([file, addition]) => [
    file,
    (texts[file] ?? builtText(file)) + addition,
  ]);
  return { ...texts, ...Object.fromEntries(longer) };
}

/** Runs scenarios on a copy of the built package in which some files have another text. Gives nothing if the time runs out. */
export async function runMutant(
  texts: Record<string, string>,
  selection: string[],
  timeout?: number,
): Promise<Verdict[] | undefined> {
  const copy = new Scratch();
  try {
    for (const name of ["bin", "dist", "package.json", loggerImage])
      cpSync(packagePath(name), copy.pathOf(name), { recursive: true });
    for (const name of ["features", "fixtures", "node_modules", "result.schema.json"])
      symlinkSync(packagePath(name), copy.pathOf(name));
    for (const [file, text] of Object.entries(texts))
      writeFileSync(copy.pathOf(`dist/reference-impl/${file}.js`), text);
    const args = ["bin/kube-tck.js", "run", "--workers=1", ...selection, "--out=out"];
    const env = { ...process.env, KUBE_TCK_UNBUNDLED: "1" };
    const { code, stderr } = await execute(process.execPath, args, { cwd: copy.path, env, timeout });
    if (code === null && timeout) return undefined;
    if (code !== 0 && code !== 1) throw new Error(`the run broke down: ${stderr.trim()}`);
    return JSON.parse(readFileSync(copy.pathOf("out/result.json"), "utf8")).scenarios;
  } finally {
    copy.remove();
  }
}

export async function onEachCore<T>(items: readonly T[], task: (item: T) => Promise<void>): Promise<void> {
  await inParallel(items, availableParallelism(), task);
}
