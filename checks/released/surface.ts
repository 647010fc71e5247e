import { readFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";
import { commandLine } from "../../runner/cli/main.ts";
import type { Scenario } from "../../runner/selection/catalog.ts";
import { valuesOf } from "../../runner/selection/tags.ts";

/** The names that users build on. */
export interface Surface {
  /** With the earlier ids of renamed scenarios. */
  ids: string[];
  tags: string[];
  /** Each command, each with each of its flags, and each flag with each of its choices. */
  commands: string[];
  /** The package's programs and entries, and the values that each entry exports. `types.ts` holds the types. */
  exports: string[];
  /** One sentence for each way in which a step has been written. */
  phrases: string[];
}

export const surfacePath: string = packagePath("checks", "released", "surface.json");

export function releasedSurface(): Surface & { commit: string } {
  return JSON.parse(readFileSync(surfacePath, "utf8"));
}

function commands(): string[] {
  return commandLine(process, () => {}).commands.flatMap((command) => [
    command.name(),
    ...command.options.flatMap(({ long, argChoices = [] }) => [
      `${command.name()} ${long}`,
      ...argChoices.map((choice) => `${command.name()} ${long} ${choice}`),
    ]),
  ]);
}

async function exported(): Promise<string[]> {
  const { bin, exports } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const names = [...Object.keys(bin).map((name) => `bin ${name}`), ...Object.keys(exports)];
  for (const entry of [".", "./steps"])
    names.push(...Object.keys(await import(entry.replace(".", "kube-tck"))).map((name) => `${entry} ${name}`));
  return names;
}

/** A sentence without its names and numbers. */
export function shapeOf(sentence: string): string {
  return sentence.replace(/"(\\.|[^"])*"|'[^']*'|`[^`]*`|\$?\b[A-Z]\w*|\d+/g, "_");
}

export async function presentSurface(scenarios: readonly Scenario[]): Promise<Surface> {
  const tags = scenarios.flatMap((scenario) => scenario.tags);
  return {
    ids: [...scenarios.map(({ id }) => id), ...valuesOf(tags, "was")],
    // A lock or a version is a fact about a scenario, which may change. Any value of those tags is understood.
    tags: tags.filter((tag) => !/^@(was|exclusive|since|until):/.test(tag)),
    commands: commands(),
    exports: await exported(),
    phrases: scenarios.flatMap(({ steps }) => steps.map(({ text }) => text)),
  };
}
