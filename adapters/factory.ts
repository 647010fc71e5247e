import { resolve } from "node:path";
import { CannotRun } from "../common/errors.ts";
import type { Client } from "./client.ts";
import type { LibraryName } from "./clients/program/recipes.ts";
import { outsideAdapter } from "./outside.ts";
import type { Target } from "./target.ts";

type Loaders<T> = Record<string, () => Promise<T>>;

/** Each is imported only when it is chosen. */
const targets: Loaders<Target> = {
  reference: async () => (await import("./targets/reference/index.ts")).target,
  upstream: async () => (await import("./targets/upstream/index.ts")).target,
  cluster: async () => (await import("./targets/cluster/index.ts")).target,
};

const clients: Loaders<Client> = {
  reference: async () => (await import("./clients/reference/index.ts")).client,
  kubectl: async () => (await import("./clients/kubectl/index.ts")).client,
  "client-node": async () => (await import("./clients/client-node/index.ts")).client,
  "client-go": () => built("client-go"),
  fabric8: () => built("fabric8"),
  "kube-rs": () => built("kube-rs"),
  lightkube: () => built("lightkube"),
  python: () => built("python"),
};

async function built(name: LibraryName): Promise<Client> {
  return (await import("./clients/program/index.ts")).bundledClient(name);
}

async function program(path: string): Promise<Client> {
  return (await import("./clients/program/index.ts")).programClient(path);
}

function isModule(name: string): boolean {
  return /\.[cm]?js$/.test(name);
}

function load<T>(what: string, loaders: Loaders<T>, name: string): Promise<T> {
  const loader = Object.hasOwn(loaders, name) ? loaders[name] : undefined;
  if (loader === undefined)
    throw new CannotRun(
      `unknown ${what} "${name}": choose ${Object.keys(loaders).join(", ")}, or give an adapter's path`,
    );
  return loader();
}

/** A built-in name, or a module's path. */
export function targetNamed(name: string): Promise<Target> {
  return isModule(name) ? outsideAdapter(name, "target", ["start", "open", "stop"]) : load("target", targets, name);
}

/** A built-in name, a module's path, or a program's. */
export function clientNamed(name: string): Promise<Client> {
  if (isModule(name)) return outsideAdapter(name, "client", ["describe", "run"]);
  return /[/\\]|\.py$/.test(name) ? program(name) : load("client", clients, name);
}

/** The same adapter for a process with another working directory. */
export function portableName(name: string): string {
  return Object.hasOwn({ ...targets, ...clients }, name) ? name : resolve(name);
}
