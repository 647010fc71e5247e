import { CannotRun } from "../common/errors.ts";
import type { Client } from "./client.ts";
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
};

function load<T>(what: string, loaders: Loaders<T>, name: string): Promise<T> {
  const loader = Object.hasOwn(loaders, name) ? loaders[name] : undefined;
  if (loader === undefined) throw new CannotRun(`unknown ${what} "${name}": choose ${Object.keys(loaders).join(", ")}`);
  return loader();
}

export function targetNamed(name: string): Promise<Target> {
  return load("target", targets, name);
}

export function clientNamed(name: string): Promise<Client> {
  return load("client", clients, name);
}
