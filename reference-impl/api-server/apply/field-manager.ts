import { clone, equal, sortKeys } from "../../../common/json.ts";
import { FieldSet } from "../../core/field-set.ts";
import { goJson } from "../../core/go-text.ts";
import { type KubeObject, lastAppliedAnnotation } from "../../core/objects.ts";
import type { Shape } from "../../core/shape.ts";
import { annotations as annotationRules } from "../validation/metadata.ts";
import { passes } from "../validation/rules.ts";
import { type Difference, difference, fieldsOf, fitToShape, without } from "./fields.ts";
import { conflictError, idOf, type Manager, type Managers, readManagers, writeManagers } from "./managers.ts";
import { merge, prune } from "./merge.ts";

/** A version of a resource, in which some manager's fields are recorded. */
export interface VersionView {
  shape: Shape;
  /** From the version of the request, and back. */
  convert(object: KubeObject): Promise<KubeObject>;
  convertBack(object: KubeObject): Promise<KubeObject>;
}

/** Who writes, and through what. */
export interface Writer {
  manager: string;
  apiVersion: string;
  subresource: string;
  time: string;
  shape: Shape;
  /** An object with nothing set. */
  blank: KubeObject;
  /** Keeps the fields that this endpoint can write: `status` is not one of the main resource's. */
  writable(fields: FieldSet): FieldSet;
  /** `undefined` for a version that is gone. */
  view(apiVersion: string): VersionView | undefined;
}

const serverOwned = ["name", "namespace", "creationTimestamp", "selfLink", "uid", "generation", "resourceVersion"];
const neverOwned: FieldSet = FieldSet.of(["apiVersion"], ["kind"], ["metadata"]).union(
  FieldSet.of(...serverOwned.map((name) => ["metadata", name])),
);

function bare(object: KubeObject): KubeObject {
  return { ...object, metadata: { ...object.metadata, managedFields: undefined } };
}

function withManagers(object: KubeObject, managers: Managers): KubeObject {
  return { ...object, metadata: { ...object.metadata, managedFields: writeManagers(managers) } };
}

function compare(before: KubeObject, after: KubeObject, shape: Shape, writer: Writer): Difference {
  const { changed, removed } = difference(bare(before), bare(after), shape);
  return { changed: writer.writable(changed).minus(neverOwned), removed: writer.writable(removed) };
}

/** Takes from the other managers what a write changed or removed. Returns the changed fields, by former owner. */
async function dispossess(
  managers: Managers,
  except: string,
  [before, after]: [KubeObject, KubeObject],
  own: Difference,
  writer: Writer,
): Promise<Manager[]> {
  const differences = new Map([[writer.apiVersion, own]]);
  const losers: Manager[] = [];
  for (const [id, owner] of managers) {
    if (id === except) continue;
    const view = writer.view(owner.apiVersion);
    if (view === undefined) {
      managers.delete(id);
      continue;
    }
    const found =
      differences.get(owner.apiVersion) ??
      compare(await view.convert(before), await view.convert(after), view.shape, writer);
    differences.set(owner.apiVersion, found);
    const fields = fitToShape(owner.fields, view.shape);
    const taken = fields.intersection(found.changed);
    if (!taken.isEmpty) losers.push({ ...owner, fields: taken });
    managers.set(id, { ...owner, fields: fields.minus(taken).minus(found.removed) });
  }
  return losers;
}

async function noteUpdate(managers: Managers, live: KubeObject, object: KubeObject, writer: Writer): Promise<void> {
  const own = compare(live, object, writer.shape, writer);
  for (const [id, { apiVersion }] of managers)
    if (apiVersion !== writer.apiVersion && writer.view(apiVersion) === undefined) managers.delete(id);
  if (own.changed.isEmpty && own.removed.isEmpty) return;
  await dispossess(managers, "", [live, object], own, writer);
  if (own.changed.isEmpty) return;
  const { manager, apiVersion, subresource, time } = writer;
  const entry: Manager = { manager, operation: "Update", apiVersion, subresource, time, fields: own.changed };
  const earlier = managers.get(idOf(entry))?.fields ?? FieldSet.empty;
  managers.set(idOf(entry), { ...entry, fields: earlier.union(own.changed) });
}

/** The object of a create, update or patch, with managedFields that record the write. */
export async function recordUpdate(
  live: KubeObject | undefined,
  object: KubeObject,
  writer: Writer,
): Promise<KubeObject> {
  const sent = writer.subresource === "" ? object.metadata.managedFields : undefined;
  // An empty list clears the record. So does one empty entry, for the clients that cannot send an empty list.
  const clears = sent !== undefined && (sent.length === 0 || equal(sent, [{}]));
  const given = clears ? new Map() : sent && readManagers(sent);
  const managers: Managers = given ?? readManagers(live?.metadata.managedFields) ?? new Map();
  if (live === undefined || managers.size > 0) await noteUpdate(managers, live ?? writer.blank, object, writer);
  return withManagers(object, managers);
}

/** Fields that client-side apply set and nobody has changed since. kubectl may take them over without a conflict. */
function clientSideFields(live: KubeObject, writer: Writer): FieldSet {
  try {
    const last: KubeObject = JSON.parse(live.metadata.annotations?.[lastAppliedAnnotation] ?? "");
    if (last.apiVersion !== writer.apiVersion) return FieldSet.empty;
    const { changed, removed } = difference(last, live, writer.shape);
    return fieldsOf(last, writer.shape).minus(changed).minus(removed);
  } catch {
    return FieldSet.empty;
  }
}

/** Keeps the annotation of client-side apply true, so that a user can go back to it. */
function refreshLastApplied(object: KubeObject, manifest: KubeObject): void {
  const { annotations } = object.metadata;
  if (!annotations?.[lastAppliedAnnotation]) return;
  const copy = clone(manifest);
  delete copy.metadata?.annotations?.[lastAppliedAnnotation];
  const refreshed = { ...annotations, [lastAppliedAnnotation]: `${goJson(sortKeys(copy))}\n` };
  const { [lastAppliedAnnotation]: _, ...others } = refreshed;
  object.metadata.annotations = passes(annotationRules("", refreshed)) ? refreshed : others;
}

/** Removes what the manager no longer applies, judged in the version of its previous apply. */
async function dropAbandoned(
  merged: KubeObject,
  previous: Manager,
  managers: Managers,
  writer: Writer,
): Promise<KubeObject> {
  const view = writer.view(previous.apiVersion);
  if (view === undefined) return merged;
  const converted = await view.convert(merged);
  let owned = FieldSet.empty;
  for (const { apiVersion, fields } of managers.values()) {
    const other = apiVersion === previous.apiVersion ? undefined : writer.view(apiVersion);
    owned = owned.union(fields);
    if (other === undefined) continue;
    // What another version's paths mean here shows in what goes missing without them.
    const lacking = without(await other.convert(merged), fields, other.shape) as KubeObject;
    owned = owned.union(
      difference(converted, await view.convert(await other.convertBack(lacking)), view.shape).removed,
    );
  }
  return view.convertBack(prune(converted, previous.fields, owned.union(neverOwned), view.shape) as KubeObject);
}

/** Server-side apply: the object that results, with its managedFields. Throws 409 on a conflict, unless forced. */
export async function apply(
  stored: KubeObject | undefined,
  manifest: KubeObject,
  force: boolean,
  writer: Writer,
): Promise<KubeObject> {
  const { manager, apiVersion, subresource, shape } = writer;
  const live = bare(stored ?? writer.blank);
  const managers: Managers = readManagers(stored?.metadata.managedFields) ?? new Map();
  if (managers.size === 0 && stored !== undefined) {
    await noteUpdate(managers, writer.blank, live, { ...writer, manager: "before-first-apply", time: "" });
  }
  const id = idOf({ manager, operation: "Apply", apiVersion, subresource });
  const previous = managers.get(id);
  const fields = writer.writable(fieldsOf(manifest, shape)).minus(neverOwned);
  const entry: Manager = { manager, operation: "Apply", apiVersion, subresource, time: previous?.time, fields };
  managers.set(id, entry);
  const merged = merge(live, manifest, shape) as KubeObject;
  const object = previous === undefined ? merged : await dropAbandoned(merged, previous, managers, writer);
  const losers = await dispossess(managers, id, [live, object], compare(live, object, shape, writer), writer);
  if (!force && losers.length > 0) {
    const allowed = manager === "kubectl" ? clientSideFields(live, writer) : FieldSet.empty;
    const disputed = losers.map((loser) => ({ ...loser, fields: loser.fields.minus(allowed) }));
    if (disputed.some((loser) => !loser.fields.isEmpty)) {
      throw conflictError(disputed.filter((loser) => !loser.fields.isEmpty));
    }
  }
  if (!equal(live, object)) entry.time = writer.time;
  const result = withManagers(object, managers);
  if (manager === "kubectl") refreshLastApplied(result, manifest);
  return result;
}
