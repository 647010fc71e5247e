import { existsSync, readFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";
import { execute } from "../../common/programs.ts";
import type { Scenario } from "../../runner/selection/catalog.ts";
import { definitions, definitionsOf } from "../../steps/language/define.ts";
import { releasedSurface } from "../released/surface.ts";

export interface Change {
  /** From the package's root. */
  files: string[];
  /** The number of commits, by which shards take turns. */
  turn: number;
}

/** Gives nothing where git fails, as it does outside a clone or in a shallow one. */
async function git(...args: string[]): Promise<string | undefined> {
  const { code, stdout } = await execute("git", args, { cwd: packagePath() });
  return code === 0 ? stdout.trim() : undefined;
}

/** What differs from `CI_BASE`, or else from where a branch left `origin/main`, or else from the last release. */
export async function changeUnderTest(): Promise<Change> {
  const fork = await git("merge-base", "HEAD", "origin/main");
  const base = process.env.CI_BASE || (fork !== (await git("rev-parse", "HEAD")) && fork) || releasedSurface().commit;
  const files = (await git("diff", "--name-only", base))?.split("\n").filter(Boolean) ?? [];
  return { files, turn: Number((await git("rev-list", "--count", "HEAD")) ?? 0) };
}

/** Tells whether a scenario's file has changed, or a file that defines one of its steps. The steps must be loaded. */
export function scenarioTest({ files }: Change): (scenario: Scenario) => boolean {
  const paths = new Set(files.map((file) => packagePath(file)));
  const sources = files
    .filter((file) => file.startsWith("steps/") && existsSync(packagePath(file)))
    .map((file) => readFileSync(packagePath(file), "utf8"));
  const changed = new Set(definitions.filter(({ pattern }) => sources.some((source) => source.includes(pattern))));
  return ({ file, steps }) =>
    paths.has(file) || steps.some(({ text }) => definitionsOf(text).some((definition) => changed.has(definition)));
}
