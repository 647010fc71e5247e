import { clone, equal } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { namespaces } from "../client/built-in-types.ts";
import { discover } from "../client/discovery.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { timestamp } from "../core/clock.ts";
import { type Condition, setCondition } from "../core/conditions.ts";

/** What finalizers still keep in a namespace: a resource for each object, and each of their finalizers. */
interface Remains {
  resources: string[];
  finalizers: string[];
}

async function empty(manager: Manager, namespace: string): Promise<Remains> {
  const seen = new Set<string>();
  const remains: Remains = { resources: [], finalizers: [] };
  for (const resource of await discover(manager.transport)) {
    const id = `${resource.plural}.${resource.group}`;
    if (!resource.namespaced || !resource.verbs.includes("deletecollection") || seen.size === seen.add(id).size)
      continue;
    const api = manager.api(resource);
    await tolerating([404], api.delete({ namespace }, { propagationPolicy: "Background" }));
    for (const { metadata } of (await tolerating([404], api.list(namespace)))?.items ?? []) {
      remains.resources.push(id);
      remains.finalizers.push(...(metadata.finalizers ?? []));
    }
  }
  return remains;
}

function conditionsOf({ resources, finalizers }: Remains): Condition[] {
  const counted = (names: string[], link: string): string =>
    [...new Set(names)]
      .sort()
      .map((name) => `${name} ${link} ${names.filter((each) => each === name).length} resource instances`)
      .join(", ");
  const content =
    resources.length > 0
      ? {
          status: "True",
          reason: "SomeResourcesRemain",
          message: `Some resources are remaining: ${counted(resources, "has")}`,
        }
      : { status: "False", reason: "ContentRemoved", message: "All content successfully removed" };
  const held =
    finalizers.length > 0
      ? {
          status: "True",
          reason: "SomeFinalizersRemain",
          message: `Some content in the namespace has finalizers remaining: ${counted(finalizers, "in")}`,
        }
      : { status: "False", reason: "ContentHasNoFinalizers", message: "All content-preserving finalizers finished" };
  return [
    { type: "NamespaceContentRemaining", ...content },
    { type: "NamespaceFinalizersRemaining", ...held },
  ];
}

/** Empties a namespace that is being deleted, and then lets it go. */
export function finalizeNamespaces(manager: Manager): void {
  const informer = manager.informer(namespaces);
  const api = manager.api(namespaces);
  const queue = manager.control(async (name) => {
    const cached = informer.lister.get(name);
    if (!cached?.metadata.deletionTimestamp || !cached.spec.finalizers?.includes("kubernetes")) return;
    const namespace = clone(cached);
    const remains = await empty(manager, name);
    if (remains.resources.length === 0) {
      namespace.spec.finalizers = cached.spec.finalizers.filter((finalizer) => finalizer !== "kubernetes");
      return tolerating([404], api.update(namespace, "finalize"));
    }
    queue.addAfter(name, 2000);
    for (const condition of conditionsOf(remains))
      setCondition(namespace.status, condition, timestamp(manager.clock.now()));
    return equal(namespace, cached) || api.update(namespace, "status");
  });
  informer.onChange((_, after) => after?.metadata.deletionTimestamp && queue.add(after.metadata.name));
}
