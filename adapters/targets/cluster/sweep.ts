import { messageOf } from "../../../common/errors.ts";
import { releasingPatch } from "../../../common/objects.ts";
import type { Wire } from "../../connection.ts";
import { runLabel } from "../../target.ts";

interface Metadata {
  name: string;
  namespace?: string;
  finalizers?: string[];
  deletionTimestamp?: string;
}

interface Resource {
  root: string;
  name: string;
  namespaced: boolean;
}

async function resourcesOf(wire: Wire): Promise<Resource[]> {
  const { groups } = await wire.json<{ groups: { preferredVersion: { groupVersion: string } }[] }>("/apis");
  const roots = ["/api/v1", ...groups.map(({ preferredVersion }) => `/apis/${preferredVersion.groupVersion}`)];
  const lists = await Promise.all(
    roots.map((root) =>
      wire.json<{ resources: (Resource & { verbs: string[] })[] }>(root).catch(() => ({ resources: [] })),
    ),
  );
  return lists.flatMap(({ resources }, index) =>
    resources
      .filter(({ verbs }) => verbs.includes("list") && verbs.includes("delete"))
      .map((resource) => ({ ...resource, root: roots[index] ?? "" })),
  );
}

/** What the user may not list, they have not created either. */
async function find(wire: Wire, { root, name }: Resource, query: string): Promise<(Metadata & { path: string })[]> {
  const { items } = await wire
    .json<{ items: { metadata: Metadata }[] }>(`${root}/${name}?${query}`)
    .catch(() => ({ items: [] }));
  return (items ?? []).map(({ metadata }) => ({
    ...metadata,
    path: `${root}${metadata.namespace ? `/namespaces/${metadata.namespace}` : ""}/${name}/${encodeURIComponent(metadata.name)}`,
  }));
}

async function remove(wire: Wire, { path, finalizers }: Metadata & { path: string }): Promise<void> {
  const patch = releasingPatch(finalizers);
  const headers = { "content-type": "application/merge-patch+json" };
  if (patch) (await wire.open({ method: "PATCH", path, headers, body: JSON.stringify(patch) })).resume();
  await wire.json(path, "DELETE", { gracePeriodSeconds: 0, propagationPolicy: "Background" }).catch((error) => {
    if (!/ got (404|409) /.test(messageOf(error))) throw error;
  });
}

/** Deletes what bears the label of one run, or of any, and returns the paths. It does not wait for namespaces to go. */
export async function sweep(wire: Wire, runId?: string): Promise<string[]> {
  const resources = await resourcesOf(wire);
  const query = `labelSelector=${runLabel}${runId ? `%3D${runId}` : ""}`;
  const labelled = (await Promise.all(resources.map((resource) => find(wire, resource, query)))).flat();
  const left = labelled.filter(({ deletionTimestamp, finalizers }) => !deletionTimestamp || finalizers);
  // Webhooks go first, since one whose server has gone may refuse the rest.
  for (const object of left.sort(
    (a, b) => Number(b.path.includes("/admissionreg")) - Number(a.path.includes("/admissionreg")),
  ))
    await remove(wire, object);
  const namespaces = new Set(
    (runId ? left : labelled).filter(({ path, name }) => path === `/api/v1/namespaces/${name}`).map(({ name }) => name),
  );
  // A namespace would wait for ever on a scenario's finalizer, or on a pod of a made-up node.
  for (const resource of namespaces.size > 0 ? resources.filter(({ namespaced }) => namespaced) : [])
    for (const object of await find(wire, resource, ""))
      if (namespaces.has(object.namespace ?? "") && (object.finalizers || resource.name === "pods"))
        await remove(wire, object);
  return left.map(({ path }) => path);
}
