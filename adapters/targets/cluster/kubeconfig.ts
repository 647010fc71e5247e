import { existsSync } from "node:fs";
import type { RequestOptions } from "node:https";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { KubeConfig } from "@kubernetes/client-node";
import { CannotRun, messageOf } from "../../../common/errors.ts";
import { readText } from "../../../common/files.ts";
import { isObject } from "../../../common/json.ts";
import { parseYaml } from "../../../common/yaml.ts";
import type { Connection, TargetOptions } from "../../target.ts";

export function filesOf({ kubeconfig }: TargetOptions): string[] {
  if (kubeconfig !== undefined) return [kubeconfig];
  const files = (process.env.KUBECONFIG || join(homedir(), ".kube", "config")).split(delimiter);
  if (!files.some(existsSync))
    throw new CannotRun(`no kubeconfig at ${files.join(" or ")}: name one with --kubeconfig`);
  return files.filter(existsSync);
}

function readFile(path: string): KubeConfig {
  const config = new KubeConfig();
  try {
    const data = parseYaml(readText(path)) ?? {};
    if (!isObject(data)) throw new Error("it is not a mapping");
    config.loadFromString(JSON.stringify(data));
    config.makePathsAbsolute(dirname(resolve(path)));
    return config;
  } catch (error) {
    throw new CannotRun(`cannot read the kubeconfig ${path}: ${messageOf(error).split("\n")[0]}`);
  }
}

/** Merges as kubectl does, where the first file to set something wins. client-node's own merge differs. */
export function loadKubeconfig(options: TargetOptions, paths: string[] = filesOf(options)): KubeConfig {
  const files = paths.map(readFile);
  const config = new KubeConfig();
  const currentContext = options.context ?? files.map((file) => file.currentContext).find(Boolean);
  const all = <Key extends "clusters" | "users" | "contexts">(key: Key): KubeConfig[Key][number][] =>
    files.flatMap((file) => [...file[key]]);
  config.loadFromOptions({
    clusters: all("clusters"),
    users: all("users"),
    contexts: all("contexts"),
    currentContext: currentContext ?? "",
  });
  if (!currentContext) throw new CannotRun("the kubeconfig has no current context: name one with --context");
  const context = config.getContextObject(currentContext);
  if (!context) throw new CannotRun(`the kubeconfig has no context "${currentContext}"`);
  if (!config.getCurrentCluster()) throw new CannotRun(`the kubeconfig has no cluster "${context.cluster}"`);
  return config;
}

/** Asks for the credentials anew, since a plugin's token may have expired. */
export async function connectionOf(config: KubeConfig): Promise<Connection> {
  const { server = "", proxyUrl, tlsServerName, skipTLSVerify } = config.getCurrentCluster() ?? {};
  if (!server.startsWith("https://")) throw new CannotRun(`the server "${server}" is not an https:// address`);
  if (proxyUrl) throw new CannotRun("the cluster has a proxy-url, which kube-tck does not support");
  const options: RequestOptions = {};
  await config.applyToHTTPSOptions(options).catch((error) => {
    throw new CannotRun(
      `cannot get the credentials of context "${config.currentContext}": ${messageOf(error).split("\n")[0]}`,
    );
  });
  const bearer = (options.headers as Record<string, string> | undefined)?.Authorization;
  return {
    server,
    tlsServerName,
    insecureSkipTlsVerify: skipTLSVerify,
    certificateAuthority: options.ca?.toString(),
    clientCertificate: options.cert?.toString(),
    clientKey: options.key?.toString(),
    authorization: bearer ?? (options.auth ? `Basic ${btoa(options.auth)}` : undefined),
  };
}
