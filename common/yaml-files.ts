import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { readText } from "./files.ts";
import { packagePath } from "./package-root.ts";
import { parseYaml } from "./yaml.ts";

/** Where the build keeps a bundled text as JSON. The name comes from the content, so an edited file has no copy. */
export function parsedCopyOf(text: string): string {
  return packagePath(
    "dist",
    "bundle",
    "parsed",
    `${createHash("sha256").update(text).digest("hex").slice(0, 32)}.json`,
  );
}

/** For the files that every run reads. Parsing them would take a sixth of a short one. */
export function readYamlFile(path: string): unknown {
  const text = readText(path);
  const copy = parsedCopyOf(text);
  return existsSync(copy) ? JSON.parse(readFileSync(copy, "utf8")) : parseYaml(text);
}
