import { ClientError } from "../../../common/errors.ts";
import { equal, valueAt } from "../../../common/json.ts";
import { jsonPath, printValue } from "../../../common/json-path.ts";
import { mergePatch } from "../../../common/merge-patch.ts";
import { qualified } from "../../core/objects.ts";
import { hasCode } from "../../core/status.ts";
import { Api } from "../api.ts";
import type { Session } from "../session.ts";
import { lastApplied } from "./client-side-apply.ts";
import { Handle, type Manifest, type Report, type WriteOptions, writeQuery } from "./handle.ts";

export interface Selection {
  resource: string;
  names?: string[];
  labelSelector?: string;
  subresource?: string;
}

type Task = (handle: Handle, object: Manifest) => Promise<void> | void;

async function fetchNamed(handle: Handle, subresource?: string): Promise<Manifest> {
  try {
    return await handle.send("GET", {}, subresource);
  } catch (error) {
    if (hasCode(error, 404)) await handle.checkNamespace();
    throw error;
  }
}

/** Named objects share one REST client. Each that a list finds gets its own. */
export async function forEachSelected(
  session: Session,
  { resource: typed, names = [], labelSelector, subresource }: Selection,
  report: Report,
  task: Task,
): Promise<void> {
  const resource = await session.mapper.byName(typed);
  const { namespace } = session.endpoint;
  const shared = session.restClient();
  for (const name of names) {
    const handle = new Handle(shared, resource, namespace, name);
    await report.attempt(async () => task(handle, await fetchNamed(handle, subresource)));
  }
  if (names.length > 0) return;
  const { apiVersion, kind, namespaced } = resource;
  const { items } = await new Api<Manifest>(shared, resource).list(
    namespaced ? namespace : undefined,
    labelSelector ? { labelSelector } : {},
  );
  for (const item of items) {
    await report.attempt(async () =>
      task(new Handle(session.restClient(), resource, namespace, item.metadata.name), { apiVersion, kind, ...item }),
    );
  }
}

export async function get(session: Session, options: Selection & { jsonPath?: string }, report: Report): Promise<void> {
  await forEachSelected(session, options, report, (_, object) => void report.objects.push(object));
  const root = options.names?.length === 1 ? report.objects[0] : { items: report.objects };
  report.text = options.jsonPath?.replace(/\{(.*?)\}/g, (_, path: string) =>
    jsonPath(root, path).map(printValue).join(" "),
  );
}

export function viewLastApplied(session: Session, options: Selection, report: Report): Promise<void> {
  return forEachSelected(session, options, report, (_, object) => {
    const record = lastApplied(object);
    if (record) report.objects.push(record);
  });
}

const patchTypes = { strategic: "strategic-merge-patch+json", merge: "merge-patch+json", json: "json-patch+json" };

export function patch(
  session: Session,
  options: Selection & WriteOptions & { patch: unknown; patchType?: keyof typeof patchTypes },
  report: Report,
): Promise<void> {
  const { patchType = "strategic", dryRun } = options;
  if (dryRun === "client" && patchType !== "merge")
    throw new ClientError("only a merge patch can be tried on the client");
  return forEachSelected(session, options, report, async (handle, before) => {
    const after =
      dryRun === "client"
        ? (mergePatch(before, options.patch) as Manifest)
        : await handle.patch(
            patchTypes[patchType],
            options.patch,
            writeQuery(options, "kubectl-patch"),
            options.subresource,
          );
    report.add(handle, after, equal(before, after) ? "patched (no change)" : "patched", options);
  });
}

export function label(
  session: Session,
  options: Selection & { labels: Record<string, string | null>; overwrite?: boolean },
  report: Report,
): Promise<void> {
  const { labels, overwrite } = options;
  return forEachSelected(session, options, report, async (handle, before) => {
    const old = before.metadata.labels ?? {};
    const changes = Object.entries(labels).filter(([key, value]) => (old[key] ?? null) !== value);
    const [taken] = changes.find(([key, value]) => value !== null && key in old) ?? [];
    if (taken && !overwrite)
      throw new ClientError(`'${taken}' already has a value (${old[taken]}), and --overwrite is false`);
    const after = await handle.patch(patchTypes.merge, { metadata: { labels } }, writeQuery({}, "kubectl-label"));
    const action = changes.some(([, value]) => value !== null) ? "labeled" : "unlabeled";
    report.add(handle, after, changes.length === 0 ? "not labeled" : action, {});
  });
}

export function remove(session: Session, options: Selection & WriteOptions, report: Report): Promise<void> {
  if (!options.names?.length && !options.labelSelector)
    throw new ClientError("resource(s) were provided, but no name was specified");
  return forEachSelected(session, options, report, async (handle, object) => {
    if (options.dryRun !== "client")
      await handle.send("DELETE", { body: { propagationPolicy: "Background", dryRun: options.dryRun && ["All"] } });
    report.add(handle, object, "deleted", options);
  });
}

export function scale(
  session: Session,
  options: Selection & WriteOptions & { replicas: number; currentReplicas?: number },
  report: Report,
): Promise<void> {
  const { replicas, currentReplicas, dryRun } = options;
  return forEachSelected(session, options, report, async (handle, object) => {
    const current = currentReplicas === undefined ? undefined : await handle.send("GET", {}, "scale");
    const found = valueAt(current, ["spec", "replicas"]) ?? 0;
    if (current && found !== currentReplicas)
      throw new ClientError(`Expected replicas to be ${currentReplicas}, was ${found}`);
    const body = {
      spec: { replicas },
      ...(current && { metadata: { resourceVersion: current.metadata.resourceVersion } }),
    };
    if (dryRun !== "client") await handle.patch(patchTypes.merge, body, writeQuery(options, "kubectl"), "scale");
    report.add(handle, object, "scaled", options);
  });
}

/** Always asks the server, whatever the cache holds. */
export async function listOffered(session: Session, what: "resources" | "versions", report: Report): Promise<void> {
  const offered = await session.mapper.refresh();
  const lines = offered.map(({ apiVersion, plural, group }) =>
    what === "versions" ? apiVersion : qualified(plural, group),
  );
  report.text = `${[...new Set(lines)].join("\n")}\n`;
}
