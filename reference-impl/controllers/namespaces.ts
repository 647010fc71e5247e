import { clone, equal } from "../../common/json.ts";
import { tolerating } from "../client/api.ts";
import { namespaces } from "../client/built-in-types.ts";
import { discover, type Offered, staleVersions } from "../client/discovery.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { timestamp } from "../core/clock.ts";
import { type Condition, setCondition } from "../core/conditions.ts";

/** What finalizers still keep in a namespace: a resource for each object, and each of their finalizers. */
interface Remains {
  resources: string[];
  finalizers: string[];
  /** The apiVersions whose servers do not answer, and may hold objects of the namespace. */
  unknown: string[];
}

async function deleteAll(manager: Manager, namespace: string, resource: Offered, remains: Remains): Promise<void> {
  const api = manager.api(resource);
  await tolerating([404], api.delete({ namespace }, { propagationPolicy: "Background" }));
  for (const { metadata } of (await tolerating([404], api.list(namespace)))?.items ?? []) {
    remains.resources.push(idOf(resource));
    remains.finalizers.push(...(metadata.finalizers ?? []));
  }
}

function idOf({ plural, group }: Offered): string {
  return `${plural}.${group}`;
}

/** Pods go first, so that none outlives what it depends on, such as the NetworkPolicy that guards it. */
async function empty(manager: Manager, namespace: string): Promise<Remains> {
  const remains: Remains = { resources: [], finalizers: [], unknown: await staleVersions(manager.transport) };
  const deletable = (await discover(manager.transport)).filter(
    ({ namespaced, verbs }) => namespaced && verbs.includes("deletecollection"),
  );
  const isPods = (resource: Offered): boolean => idOf(resource) === "pods.";
  const seen = new Set<string>();
  for (const resource of [...deletable.filter(isPods), ...deletable]) {
    if (seen.has(idOf(resource))) continue;
    seen.add(idOf(resource));
    await deleteAll(manager, namespace, resource, remains);
    if (isPods(resource) && remains.resources.length > 0) break;
  }
  return remains;
}

function discoveryCondition(unknown: string[]): Condition {
  const type = "NamespaceDeletionDiscoveryFailure";
  if (unknown.length === 0)
    return { type, status: "False", reason: "ResourcesDiscovered", message: "All resources successfully discovered" };
  const message = `Discovery failed for some groups, ${unknown.length} failing: ${unknown.join(", ")}`;
  return { type, status: "True", reason: "DiscoveryFailed", message };
}

/** A delete that fails is tried again at once, so these are never true. */
const withoutFailures: Condition[] = [
  {
    type: "NamespaceDeletionGroupVersionParsingFailure",
    status: "False",
    reason: "ParsedGroupVersions",
    message: "All legacy kube types successfully parsed",
  },
  {
    type: "NamespaceDeletionContentFailure",
    status: "False",
    reason: "ContentDeleted",
    message: "All content successfully deleted, may be waiting on finalization",
  },
];

function conditionsOf({ resources, finalizers, unknown }: Remains): Condition[] {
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
    discoveryCondition(unknown),
    ...withoutFailures,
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
    const isEmpty = remains.resources.length === 0 && remains.unknown.length === 0;
    const finalizers = cached.spec.finalizers.filter((finalizer) => finalizer !== "kubernetes");
    if (!isEmpty) queue.addAfter(name, 2000);
    // Nobody could read the conditions of a namespace that is about to go.
    if (!isEmpty || finalizers.length > 0) {
      for (const condition of conditionsOf(remains))
        setCondition(namespace.status, condition, timestamp(manager.clock.now()));
      if (!equal(namespace, cached)) return api.update(namespace, "status");
    }
    return isEmpty && tolerating([404], api.update({ ...namespace, spec: { finalizers } }, "finalize"));
  });
  informer.onChange((_, after) => after?.metadata.deletionTimestamp && queue.add(after.metadata.name));
}
