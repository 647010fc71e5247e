import { readFileSync } from "node:fs";
import http, { type IncomingMessage } from "node:http";
import https, { type RequestOptions } from "node:https";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import {
  KubeConfig,
  type KubernetesObject,
  KubernetesObjectApi,
  loadAllYaml,
  PatchStrategy,
} from "@kubernetes/client-node";
import { messageOf, Unsupported } from "../../../common/errors.ts";
import { gitVersion } from "../../../common/versions.ts";
import type { Client, ManifestOptions, Operation, Outcome, Overrides, Selection, Setting } from "../../client.ts";
import { startInformer } from "./informer.ts";

const defaultServer = "http://localhost:8080";

/** The library reads the process's environment and working directory. A worker runs one scenario at a time. */
async function within<T>({ variables, workingDirectory }: Setting, task: () => Promise<T>): Promise<T> {
  const environment = { ...process.env };
  const directory = process.cwd();
  const become = (wanted: NodeJS.ProcessEnv, folder: string): void => {
    for (const name of Object.keys(process.env)) delete process.env[name];
    Object.assign(process.env, wanted);
    process.chdir(folder);
  };
  become(variables, workingDirectory);
  return task().finally(() => become(environment, directory));
}

/** As the library's documentation has it, with nothing added to make it more like kubectl. */
function load({ kubeconfig, context }: Overrides): KubeConfig {
  const config = new KubeConfig();
  if (kubeconfig === undefined) config.loadFromDefault();
  else config.loadFromFile(kubeconfig);
  if (context !== undefined) config.setCurrentContext(context);
  return config;
}

async function request(config: KubeConfig, server: string, path: string): Promise<Outcome> {
  const options: RequestOptions = {};
  await config.applyToHTTPSOptions(options);
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    (server.startsWith("https:") ? https : http).get(server + path, options, resolve).on("error", reject);
  });
  const body = await text(response);
  return (response.statusCode ?? 0) < 300 ? { text: body } : { error: `${response.statusCode} ${body}` };
}

function manifestsOf({ manifests }: ManifestOptions, namespace: string | undefined): KubernetesObject[] {
  const texts = "text" in manifests ? [manifests.text] : manifests.paths.map((path) => readFileSync(path, "utf8"));
  const objects: KubernetesObject[] = texts.flatMap((each) => loadAllYaml(each)).filter(Boolean);
  return objects.map((object) => ({ ...object, metadata: { namespace, ...object.metadata } }));
}

function headersOf(
  { type, names = [] }: Selection,
  namespace: string | undefined,
): (KubernetesObject & { metadata: { name: string } })[] {
  if (type === undefined || names.length === 0)
    throw new Unsupported("commands", "client-node needs an object's kind and name");
  return names.map((name) => ({ ...type, metadata: { name, namespace } }));
}

function callsOf(
  api: KubernetesObjectApi,
  operation: Operation,
  namespace: string | undefined,
): (() => Promise<unknown>)[] {
  if (operation.do === "get") return headersOf(operation, namespace).map((header) => () => api.read(header));
  if (operation.do === "create") return manifestsOf(operation, namespace).map((object) => () => api.create(object));
  if (operation.do === "apply" && operation.serverSide) {
    const { fieldManager = "client-node", forceConflicts } = operation;
    return manifestsOf(operation, namespace).map(
      (object) => () =>
        api.patch(object, undefined, undefined, fieldManager, forceConflicts, PatchStrategy.ServerSideApply),
    );
  }
  throw new Unsupported("commands", `client-node has nothing like "${operation.do}"`);
}

async function perform(operation: Operation, overrides: Overrides): Promise<Outcome> {
  const config = load(overrides);
  if (operation.do === "current-context")
    return config.getCurrentContext() ? { text: config.getCurrentContext() } : { error: "no current context" };
  const server = config.getCurrentCluster()?.server;
  if (server === undefined) return { error: "No active cluster!" };
  if (server === defaultServer) return { error: `not dialled: ${server}`, undialled: server };
  // Inside a pod the library would fall back to the cluster around it.
  if (!/^https?:\/\/(127\.0\.0\.1|localhost):/.test(server))
    return { error: `not dialled: ${server}`, undialled: server };
  if (operation.do === "request") return request(config, server, operation.path);
  const objects: unknown[] = [];
  for (const call of callsOf(KubernetesObjectApi.makeApiClient(config), operation, overrides.namespace))
    objects.push(await call());
  return { objects: JSON.parse(JSON.stringify(objects)) };
}

/** The official JavaScript library. */
export const client: Client = {
  async describe() {
    const { version } = createRequire(import.meta.url)("@kubernetes/client-node/package.json");
    return { name: "client-node", version: `v${version}`, kubernetesVersion: gitVersion(), capabilities: ["informer"] };
  },
  start: (task, setting, onEvent) => within(setting, async () => startInformer(load(setting.overrides), task, onEvent)),
  run: (operation, setting) =>
    within(setting, () => perform(operation, setting.overrides)).catch((error) => {
      if (error instanceof Unsupported) throw error;
      return { error: messageOf(error) };
    }),
};
