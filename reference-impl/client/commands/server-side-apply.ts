import type { JsonObject } from "../../../common/json.ts";
import type { ManagedFieldsEntry } from "../../core/api.generated.ts";
import { FieldSet } from "../../core/field-set.ts";
import { lastAppliedAnnotation } from "../../core/objects.ts";
import { type Handle, type Manifest, type WriteOptions, writeQuery } from "./handle.ts";

const applyType = "apply-patch+yaml";
const annotationPath: readonly string[] = ["metadata", "annotations", lastAppliedAnnotation];

function fieldsOf({ fieldsV1 = {} }: ManagedFieldsEntry): FieldSet {
  return FieldSet.parse(fieldsV1);
}

/** An updater that owns the annotation is a client-side apply, whatever it calls itself. */
function clientSideEntries({ metadata: { managedFields = [] } }: Manifest): ManagedFieldsEntry[] {
  return managedFields.filter(
    (entry) => entry.operation === "Update" && !entry.subresource && fieldsOf(entry).has(annotationPath),
  );
}

/** Hands the fields of client-side apply to the new manager, so that its next apply can remove them. */
async function takeOver(handle: Handle, object: Manifest, manager: string): Promise<void> {
  const { apiVersion, kind, metadata } = object;
  // The annotation gets an owner of its own, or it would go with the other fields.
  const annotations = { [lastAppliedAnnotation]: metadata.annotations?.[lastAppliedAnnotation] };
  const keeper = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace, annotations } };
  const current = await handle.patch(applyType, keeper, { fieldManager: "kubectl-last-applied", force: "false" });
  const former = clientSideEntries(current);
  const entries = (current.metadata.managedFields ?? [])
    .filter((entry) => !former.includes(entry))
    .map((entry) => {
      if (entry.manager !== manager || entry.operation !== "Apply" || entry.subresource) return entry;
      return {
        ...entry,
        fieldsV1: former
          .map(fieldsOf)
          .reduce((all, fields) => all.union(fields), fieldsOf(entry))
          .toJSON(),
      };
    });
  const replace = (name: string, value: unknown): JsonObject => ({ op: "replace", path: `/metadata/${name}`, value });
  await handle.patch(
    "json-patch+json",
    [replace("managedFields", entries), replace("resourceVersion", current.metadata.resourceVersion)],
    {},
  );
}

export async function applyServerSide(
  handle: Handle,
  manifest: Manifest,
  options: WriteOptions & { forceConflicts?: boolean; subresource?: string },
): Promise<Manifest> {
  const query: Record<string, string> = {
    ...writeQuery(options, "kubectl"),
    force: String(options.forceConflicts ?? false),
  };
  const object = await handle.patch(applyType, manifest, query, options.subresource);
  if (options.dryRun || options.subresource || clientSideEntries(object).length === 0) return object;
  await takeOver(handle, object, query.fieldManager as string);
  return handle.patch(applyType, manifest, query);
}
