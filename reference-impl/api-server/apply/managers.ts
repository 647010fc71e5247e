import { compareText } from "../../../common/json.ts";
import type { ManagedFieldsEntry } from "../../core/api.generated.ts";
import { FieldSet } from "../../core/field-set.ts";
import { quote } from "../../core/go-text.ts";
import { StatusError } from "../../core/status.ts";

/** One entry of `metadata.managedFields`. */
export interface Manager {
  manager: string;
  operation: "Apply" | "Update";
  apiVersion: string;
  subresource: string;
  time: string | undefined;
  fields: FieldSet;
}

/** By `idOf`. */
export type Managers = Map<string, Manager>;

const updateLimit = 10;
const parsed = new WeakMap<object, FieldSet>();

/** An applier is the same manager in every version. An updater is a different one in each. */
export function idOf({ manager, operation, apiVersion, subresource }: Omit<Manager, "time" | "fields">): string {
  return JSON.stringify([manager, operation, operation === "Apply" ? "" : apiVersion, subresource]);
}

/** `undefined` where an entry is malformed. */
export function readManagers(entries: readonly ManagedFieldsEntry[] = []): Managers | undefined {
  const managers: Managers = new Map();
  for (const { manager = "", operation, apiVersion, subresource = "", time, fieldsType, fieldsV1 = {} } of entries) {
    if ((operation !== "Apply" && operation !== "Update") || !apiVersion || fieldsType !== "FieldsV1") return undefined;
    try {
      const fields = parsed.get(fieldsV1) ?? FieldSet.parse(fieldsV1);
      parsed.set(fieldsV1, fields);
      const entry: Manager = { manager, operation, apiVersion, subresource, time: time ?? undefined, fields };
      managers.set(idOf(entry), entry);
    } catch {
      return undefined;
    }
  }
  return managers;
}

function compareManagers(a: Manager, b: Manager): number {
  const keys = ["operation", "time", "manager", "apiVersion", "subresource"] as const;
  return keys.reduce((order, key) => order || compareText(a[key] ?? "", b[key] ?? ""), 0);
}

/** Folds the oldest updaters into one entry for each version, so that the list stays short. */
function capUpdaters(sorted: Manager[]): Manager[] {
  const updaters = sorted.filter(({ operation }) => operation === "Update");
  const result = new Set(sorted);
  const oldest = new Map<string, Manager>();
  for (const updater of updaters) {
    if (result.size - (sorted.length - updaters.length) <= updateLimit) break;
    const first = oldest.get(updater.apiVersion);
    const folded = first && { ...updater, manager: "ancient-changes", subresource: "" };
    oldest.set(updater.apiVersion, folded ?? updater);
    if (first === undefined || folded === undefined) continue;
    folded.fields = first.fields.union(updater.fields);
    result.delete(first);
    result.delete(updater);
    result.add(folded);
  }
  return [...result].sort(compareManagers);
}

export function writeManagers(managers: Managers): ManagedFieldsEntry[] | undefined {
  const sorted = [...managers.values()].filter(({ fields }) => !fields.isEmpty).sort(compareManagers);
  if (sorted.length === 0) return undefined;
  return capUpdaters(sorted).map(({ manager, operation, apiVersion, time, fields, subresource }) => ({
    ...(manager && { manager }),
    operation,
    apiVersion,
    ...(time && { time }),
    fieldsType: "FieldsV1",
    fieldsV1: fields.toJSON(),
    ...(subresource && { subresource }),
  }));
}

function describe({ manager, operation, apiVersion, subresource }: Manager): string {
  const through = subresource && ` with subresource ${quote(subresource)}`;
  return `${quote(manager)}${through}${operation === "Update" ? ` using ${apiVersion}` : ""}`;
}

/** `owners` hold only the fields in dispute. */
export function conflictError(owners: Manager[]): StatusError {
  const sorted = owners.toSorted((a, b) => compareText(idOf(a), idOf(b)));
  const causes = sorted.flatMap((owner) =>
    owner.fields
      .paths()
      .map((field) => ({ reason: "FieldManagerConflict", message: `conflict with ${describe(owner)}`, field })),
  );
  const lines = sorted.flatMap((owner) => [
    `conflicts with ${describe(owner)}:`,
    ...owner.fields.paths().map((path) => `- ${path}`),
  ]);
  const summary =
    causes.length === 1
      ? `1 conflict: ${causes[0]?.message}: ${causes[0]?.field}`
      : `${causes.length} conflicts: ${lines.join("\n")}`;
  return new StatusError(409, "Conflict", `Apply failed with ${summary}`, { causes });
}
