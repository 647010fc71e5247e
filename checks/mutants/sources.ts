import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";

/** Texts by their module, which is a path from the package's root without the extension. */
export type Sources = Record<string, string>;

/** Another text for one module. */
export interface Change {
  module: string;
  text: string;
}

/** Its files are programs, which nothing imports. */
const programs = "envtest";

export function sourcesUnder(...folders: string[]): Sources {
  const files = folders.flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /(?<!\.test)\.ts$/.test(name) && !name.startsWith(programs))
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`),
  );
  return Object.fromEntries(files.sort().map((file) => [file.slice(0, -3), readFileSync(packagePath(file), "utf8")]));
}
