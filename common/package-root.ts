import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const parent: string = dirname(dirname(fileURLToPath(import.meta.url)));

/** The folder that holds package.json, whether this code runs from source or from dist/. */
export const packageRoot: string = basename(parent) === "dist" ? dirname(parent) : parent;

export function packagePath(...segments: string[]): string {
  return join(packageRoot, ...segments);
}
