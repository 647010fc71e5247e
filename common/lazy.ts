import { createRequire } from "node:module";

/** A library that is loaded on first use. Most clusters never need it, and loading it would slow every start down. */
export function lazy<T>(name: string): () => T {
  let loaded: T | undefined;
  return () => {
    loaded ??= createRequire(import.meta.url)(name) as T;
    return loaded;
  };
}
