import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../../common/files.ts";
import type { Outcome } from "./result.ts";

/** The file that a failed scenario attaches, with its requests. */
export const reproductionName = "reproduce.sh";

const ending = ".requests.sh";

/** Other files in the folder are somebody else's. */
export function removeReproductions(out: string): void {
  const folder = join(out, "reproduce");
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (name.endsWith(ending)) rmSync(join(folder, name));
}

/** Writes each failure's script into `reproduce/`, and returns a remark if there are any. */
export function writeReproductions(outcomes: readonly Outcome[], out: string): string {
  const folder = join(out, "reproduce");
  const scripts = outcomes.flatMap(({ scenario, files = [] }) =>
    files.filter(({ name }) => name === reproductionName).map(({ content }) => ({ id: scenario.id, content })),
  );
  for (const { id, content } of scripts)
    writeWhole(join(folder, `${id.replace(/[^\w-]+/g, "_").slice(0, 200)}${ending}`), content);
  return scripts.length === 0 ? "" : `The requests of each failure are a script in ${folder}`;
}
