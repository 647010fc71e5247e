import {
  CoreV1Api,
  KubeConfig,
  makeInformer,
  PatchStrategy,
  setHeaderOptions,
  type V1Secret,
} from "@kubernetes/client-node";

// Prints what client-node's informer reports while Secrets come, change and go.
const namespace = process.env.NAMESPACE ?? "";
const config = new KubeConfig();
config.loadFromFile(process.env.KUBECONFIG ?? "");
const api = config.makeApiClient(CoreV1Api);
const labelSelector = "watched=yes";
const create = (name: string, watched: string): Promise<unknown> =>
  api.createNamespacedSecret({ namespace, body: { metadata: { name, labels: { watched } } } });
const label = (name: string, labels: object): Promise<unknown> =>
  api.patchNamespacedSecret(
    { namespace, name, body: { metadata: { labels } } },
    setHeaderOptions("Content-Type", PatchStrategy.MergePatch),
  );

await create("before", "yes");
const informer = makeInformer<V1Secret>(
  config,
  `/api/v1/namespaces/${namespace}/secrets`,
  () => api.listNamespacedSecret({ namespace, labelSelector }),
  labelSelector,
);
const sawLast = new Promise<void>((resolve) => {
  for (const verb of ["add", "update", "delete"] as const) {
    informer.on(verb, ({ metadata }) => {
      console.log(verb, metadata?.name, JSON.stringify(metadata?.labels));
      if (metadata?.name === "last") resolve();
    });
  }
});
await informer.start();
await create("outside", "no");
await label("before", { colour: "red" });
await label("outside", { watched: "yes" });
await label("before", { watched: "no" });
await api.deleteNamespacedSecret({ namespace, name: "outside" });
await create("last", "yes");
await sawLast;
console.log(
  "cache:",
  informer.list().map(({ metadata }) => metadata?.name),
);
await informer.stop();
process.exit(0);
