import { createRequire } from "node:module";

const require: NodeJS.Require = createRequire(import.meta.url);

/** A library that only custom resources need. Loading it at the start would slow every server down. */
export function lazy<T>(name: string): () => T {
  return () => require(name) as T;
}
