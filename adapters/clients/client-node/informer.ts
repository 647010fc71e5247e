import { type KubeConfig, type KubernetesObject, KubernetesObjectApi, ListWatch, Watch } from "@kubernetes/client-node";
import { Unsupported } from "../../../common/errors.ts";
import type { JsonObject } from "../../../common/json.ts";
import type { RunningTask, Task, TaskEvent } from "../../client.ts";

function data(object: unknown): JsonObject | undefined {
  return object === undefined ? undefined : JSON.parse(JSON.stringify(object));
}

export function startInformer(config: KubeConfig, task: Task, emit: (event: TaskEvent) => void): RunningTask {
  if (task.run !== "informer") throw new Unsupported(task.run, `client-node has no ${task.run}`);
  const {
    resource: { apiVersion, kind, plural },
    namespace,
    labelSelector,
    fieldSelector,
  } = task;
  const api = KubernetesObjectApi.makeApiClient(config);
  const path = `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}${namespace ? `/namespaces/${namespace}` : ""}/${plural}`;
  const list = (): ReturnType<typeof api.list> =>
    api.list(apiVersion, kind, namespace, undefined, undefined, undefined, fieldSelector, labelSelector);
  const informer = new ListWatch<KubernetesObject>(path, new Watch(config), list, false, labelSelector, fieldSelector);
  let hasSynced = false;
  let isStopped = false;
  for (const call of ["add", "update", "delete"] as const) {
    informer.on(call, (object) => {
      const cached = informer.get(object.metadata?.name ?? "", object.metadata?.namespace);
      emit({ handler: "first", call, object: data(object) ?? {}, cached: data(cached) });
    });
  }
  const start = (): Promise<void> =>
    informer.start().then(
      () => {
        hasSynced = true;
      },
      () => {},
    );
  // The library leaves it to its caller to start again after an error.
  informer.on("error", () => setTimeout(() => isStopped || start(), 1000).unref());
  start();
  return {
    async ask(command) {
      if (command.ask !== "cache")
        throw new Unsupported("shared-informers", "client-node's informer has no handlers with buffers of their own");
      const keys = informer
        .list(command.namespace)
        .map(({ metadata }) => [metadata?.namespace, metadata?.name].filter(Boolean).join("/"));
      return { hasSynced, keys: keys.sort() };
    },
    stop() {
      isStopped = true;
      return informer.stop();
    },
  };
}
