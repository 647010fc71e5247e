import { existsSync } from "node:fs";
import { CannotRun, messageOf } from "../../../common/errors.ts";
import { type Endpoint, endpointOf } from "../../../common/kubeconfig/endpoint.ts";
import { sourcesOf } from "../../../common/kubeconfig/files.ts";
import type { KubeconfigSource } from "../../../common/kubeconfig/source.ts";
import { keepSecret } from "../../../common/secrets.ts";
import type { Connection, TargetOptions } from "../../target.ts";

export interface ChosenCluster {
  connection: Connection;
  /** Where it is, for people. */
  place: string;
}

function load(source: KubeconfigSource): Endpoint {
  try {
    return endpointOf(source);
  } catch (error) {
    const file = source.flags.kubeconfig === undefined ? "" : ` ${source.flags.kubeconfig}`;
    throw new CannotRun(`cannot read the kubeconfig${file}: ${messageOf(error).split("\n")[0]}`);
  }
}

/** Finds the cluster as kubectl would, but never falls back on a default address. */
export function chosenCluster({ kubeconfig, context }: TargetOptions): ChosenCluster {
  const variables = process.env as Record<string, string>;
  const source = { flags: { kubeconfig, context }, variables, directory: process.cwd(), isAttended: true };
  const { route, credentials, impersonation, origin, context: name } = load(source);
  if (origin === "default") {
    const files = sourcesOf(source);
    if (!files.some(existsSync))
      throw new CannotRun(`no kubeconfig at ${files.join(" or ")}: name one with --kubeconfig`);
    throw new CannotRun(
      name ? `the context "${name}" names no server` : "the kubeconfig has no current context: name one with --context",
    );
  }
  if (!/^https?:\/\//.test(route.server) || !URL.canParse(route.server))
    throw new CannotRun(`the server of the context "${name}" is not an https:// or http:// address`);
  for (const url of [route.server, route.proxy ?? route.server]) keepSecret(new URL(url).password);
  const server = route.server.replace(/\/\/[^/]*@/, "//");
  return {
    connection: { ...route, credentials, impersonation },
    place: `${origin === "pod" ? "this pod's cluster" : `context ${name}`} at ${server}${route.proxy ? ` through the proxy ${new URL(route.proxy).host}` : ""}`,
  };
}
