import { type ResourceName, tolerating } from "../client/api.ts";
import { discover } from "../client/discovery.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { Namespace } from "../core/api.generated.ts";

export const namespaces: ResourceName = { apiVersion: "v1", plural: "namespaces" };

/** Deletes what a namespace holds, and returns how many objects finalizers still keep. */
async function empty(manager: Manager, namespace: string): Promise<number> {
  const seen = new Set<string>();
  let remaining = 0;
  for (const resource of await discover(manager.transport)) {
    const id = `${resource.plural}.${resource.group}`;
    if (!resource.namespaced || !resource.verbs.includes("deletecollection") || seen.size === seen.add(id).size)
      continue;
    const api = manager.api(resource);
    await tolerating([404], api.delete({ namespace }, { propagationPolicy: "Background" }));
    remaining += (await tolerating([404], api.list(namespace)))?.items.length ?? 0;
  }
  return remaining;
}

/** Empties a namespace that is being deleted, and then lets it go. */
export function finalizeNamespaces(manager: Manager): void {
  const informer = manager.informer<Namespace>(namespaces);
  const queue = manager.control(async (name) => {
    const namespace = informer.get(name);
    if (!namespace?.metadata.deletionTimestamp || !namespace.spec.finalizers?.includes("kubernetes")) return;
    if ((await empty(manager, name)) > 0) return void manager.clock.after(1000, () => queue.add(name));
    const finalizers = namespace.spec.finalizers.filter((finalizer) => finalizer !== "kubernetes");
    await tolerating(
      [404],
      manager.api<Namespace>(namespaces).update({ ...namespace, spec: { finalizers } }, "finalize"),
    );
  });
  informer.onChange((_, after) => after?.metadata.deletionTimestamp && queue.add(after.metadata.name));
}
