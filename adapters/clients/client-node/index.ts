import { createRequire } from "node:module";
import { KubeConfig } from "@kubernetes/client-node";
import { ClientError, messageOf } from "../../../common/errors.ts";
import { gitVersion } from "../../../common/versions.ts";
import type { Client, Overrides, RunningTask, Setting, Task, TaskEvent } from "../../client.ts";
import { runThroughLibrary, Undialled } from "../../library-operations.ts";
import { startInformer } from "./informer.ts";
import { startLibrary } from "./library.ts";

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
  try {
    if (kubeconfig === undefined) config.loadFromDefault();
    else config.loadFromFile(kubeconfig);
  } catch (error) {
    throw new ClientError(messageOf(error));
  }
  if (context !== undefined) config.setCurrentContext(context);
  const server = config.getCurrentCluster()?.server;
  if (server === undefined) throw new ClientError("No active cluster!");
  // The library would fall back to localhost:8080, or inside a pod to the cluster around it.
  if (!/^https?:\/\/127\.0\.0\.1:/.test(server)) throw new Undialled(server);
  return config;
}

async function start(task: Task, { overrides }: Setting, onEvent: (event: TaskEvent) => void): Promise<RunningTask> {
  const config = load(overrides);
  const running = task.run === "library" ? startLibrary(config, onEvent) : startInformer(config, task, onEvent);
  return { ...running, isInRealTime: true };
}

/** The official JavaScript library. */
export const client: Client = {
  async describe() {
    const { version } = createRequire(import.meta.url)("@kubernetes/client-node/package.json");
    return {
      name: "client-node",
      version: `v${version}`,
      kubernetesVersion: gitVersion(),
      capabilities: ["library", "informer"],
    };
  },
  start: (task, setting, onEvent) => within(setting, () => start(task, setting, onEvent)),
  run: (operation, setting) =>
    within(setting, () => runThroughLibrary(() => start({ run: "library" }, setting, () => {}), operation, setting)),
};
