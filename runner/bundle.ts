// Node 20 takes as long to find and compile our modules as to run them, and has no compile cache of its own.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { packagePath } from "../common/package-root.ts";
import type { main } from "./cli/main.ts";

/** Each has a cache with only the functions that it needs to start. */
export type Purpose = "run" | "serve";

export interface Bundle {
  main: typeof main;
  /** Makes this process a worker. */
  work(): Promise<unknown>;
  /** V8's bytecode for all functions that have run so far. */
  bytecode(): Buffer;
}

export const bundleFile: string = packagePath("dist", "bundle", "kube-tck.cjs");

/** Bytecode suits only the Node that made it. */
export function cacheFileOf(purpose: Purpose): string {
  return packagePath("dist", "bundle", `${purpose}-${process.version}-${process.platform}-${process.arch}.cache`);
}

export function loadBundle(purpose: Purpose): Bundle {
  const cache = cacheFileOf(purpose);
  const script = new Script(readFileSync(bundleFile, "utf8"), {
    filename: bundleFile,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  const exported = script.runInThisContext()(createRequire(bundleFile), pathToFileURL(bundleFile).href);
  return { main: exported.main, work: exported.work, bytecode: () => script.createCachedData() };
}
