import { clone, compareText, equal, type JsonObject } from "../../../common/json.ts";
import { quote } from "../../core/go-text.ts";
import { type KubeObject, keyOf } from "../../core/objects.ts";
import { hasCode } from "../../core/status.ts";
import { recordUpdate } from "../apply/field-manager.ts";
import { type Call, kindContext, storedObject } from "../context.ts";
import { invalid } from "../field-errors.ts";
import type { PartRules } from "../kinds/kind.ts";
import { badRequest, bareError, conflict, invalidObject, missing, modifiedMeanwhile } from "../refusals.ts";
import { readStored, serveStored } from "../resource.ts";
import { storageKey } from "../storage-view.ts";
import { readObject } from "./body.ts";
import { checkStorable, createObject, dropRepeatedOwners, settleNamespace } from "./create.ts";
import { judge, refuseFor } from "./judgement.ts";
import { checkWriteOptions, isDryRun } from "./options.ts";
import { writerOf } from "./writer.ts";

export interface Written {
  object: KubeObject;
  created: boolean;
}

export interface Rewrite {
  /** The wanted object, as a private copy, given the live one as served. It runs again if another write comes first. */
  produce(live: KubeObject | undefined): Promise<KubeObject>;
  mayCreate?: boolean;
  /** The caller has run admission on the object that the client really sent. */
  admitted?: boolean;
}

export function checkName({ request }: Call, object: KubeObject): void {
  const { name } = object.metadata;
  if (name === request.name) return;
  throw badRequest(
    name
      ? `the name of the object (${name}) does not match the name on the URL (${request.name})`
      : `the name of the object (${request.name} based on URL) was undeterminable: name must be provided`,
  );
}

function withMember(object: KubeObject, key: string, source: KubeObject): KubeObject {
  return Object.assign(object, { [key]: clone((source as unknown as JsonObject)[key]) });
}

/** The part of the sent object that this endpoint writes, over the rest of the old one. */
function select(
  { request, resource }: Call,
  part: PartRules<KubeObject>,
  sent: KubeObject,
  old: KubeObject,
): KubeObject {
  if (request.subresource === "" || request.subresource === "scale") {
    return resource.subresources.has("status") ? withMember(sent, "status", old) : sent;
  }
  const { managedFields } = sent.metadata;
  const object = part.select ? part.select(sent, clone(old)) : withMember(sent, "spec", old);
  object.metadata.managedFields = managedFields;
  return object;
}

function checkVersion({ resource }: Call, sent: KubeObject, old: KubeObject): void {
  const { name, resourceVersion } = sent.metadata;
  if (resourceVersion && resourceVersion !== "0") {
    if (!/^\d+$/.test(resourceVersion))
      throw bareError(`strconv.ParseUint: parsing ${quote(resourceVersion)}: invalid syntax`);
    if (resourceVersion !== old.metadata.resourceVersion) throw modifiedMeanwhile(resource, name);
  } else if (resource.rules.updateNeedsVersion) {
    const error = invalid("metadata.resourceVersion", 0, "must be specified for an update");
    throw invalidObject({ group: resource.group, kind: resource.plural }, name, [error]);
  }
}

function prepare(call: Call, sent: KubeObject, old: KubeObject): KubeObject {
  const { request, resource } = call;
  const { rules } = resource;
  const isPart = request.subresource !== "" && request.subresource !== "scale";
  const part: PartRules<KubeObject> = isPart ? (rules.parts?.[request.subresource] ?? {}) : rules;
  const context = kindContext(call);
  const object = select(call, part, sent, old);
  const { metadata } = object;
  metadata.uid ||= old.metadata.uid;
  metadata.resourceVersion = old.metadata.resourceVersion;
  metadata.creationTimestamp = old.metadata.creationTimestamp;
  metadata.generation = old.metadata.generation;
  metadata.deletionTimestamp = old.metadata.deletionTimestamp ?? metadata.deletionTimestamp;
  metadata.deletionGracePeriodSeconds ??= old.metadata.deletionGracePeriodSeconds;
  refuseFor(call, object, part.reserve?.(object, old, context));
  part.prepare?.(object, old, context);
  // Comparisons with the old object need the same canonical form.
  const settled = resource.definition
    ? object
    : resource.toRules(resource.decode({ ...resource.toServed(object) }).object);
  if (request.subresource !== "status" && rules.raisesGeneration?.(settled, old)) {
    settled.metadata.generation = (old.metadata.generation ?? 0) + 1;
  }
  judge(call, part, settled, old, context);
  return settled;
}

function withoutTimes(object: KubeObject): KubeObject {
  const managedFields = object.metadata.managedFields?.map((entry) => ({ ...entry, time: undefined }));
  const sorted = managedFields?.sort((a, b) =>
    compareText(`${a.manager} ${a.subresource}`, `${b.manager} ${b.subresource}`),
  );
  return { ...object, metadata: { ...object.metadata, managedFields: sorted } };
}

/** An object that is being deleted goes with the write that frees it. */
function isReleased({ resource }: Call, object: KubeObject): boolean {
  const { deletionTimestamp, deletionGracePeriodSeconds, finalizers = [] } = object.metadata;
  const held = finalizers.length > 0 || resource.rules.holdsDeletion?.(object);
  return Boolean(deletionTimestamp) && !deletionGracePeriodSeconds && !held;
}

/** One try at an update. `undefined` means that another write came first. */
async function attempt(call: Call, current: KubeObject, change: Rewrite): Promise<KubeObject | undefined> {
  const { server, request, resource } = call;
  const old = await readStored(resource, current);
  const live = resource.toServed(old);
  const attributes = { call, operation: "UPDATE", name: request.name, old: live, dryRun: isDryRun(request) } as const;
  const produced = await change.produce(live);
  checkName(call, produced);
  settleNamespace(call, produced);
  const sent = change.admitted ? produced : await server.admission.mutate({ ...attributes, object: produced });
  dropRepeatedOwners(call, sent);
  checkVersion(call, sent, old);
  const object = prepare(call, resource.toRules(sent), old);
  if (!change.admitted) await server.admission.validate({ ...attributes, object: resource.toServed(object) });
  const stored = await resource.toStorage(object);
  if (storedObject(call, request.name) !== current) return undefined;
  if (equal(withoutTimes(stored), withoutTimes(current))) return live;
  checkStorable(call, stored);
  if (!attributes.dryRun && isReleased(call, object)) server.store.remove(resource.table, keyOf(current));
  else if (!attributes.dryRun) server.store.put(resource.table, stored);
  return serveStored(resource, stored);
}

/** Reads, changes and writes an object, starting over whenever another write comes between. */
export async function rewrite(call: Call, change: Rewrite): Promise<Written> {
  const { request, resource } = call;
  for (;;) {
    const current = storedObject(call, request.name);
    if (current !== undefined) {
      const object = await attempt(call, current, change);
      if (object !== undefined) return { object, created: false };
      continue;
    }
    if (!change.mayCreate || request.subresource !== "") throw missing(resource, request.name);
    const object = await change.produce(undefined);
    checkName(call, object);
    settleNamespace(call, object);
    delete object.metadata.resourceVersion;
    await call.server.authorization.require({ ...request, verb: "create" });
    try {
      return { object: await createObject(call, object), created: true };
    } catch (error) {
      if (!hasCode(error, 409) || error.reason !== "AlreadyExists") throw error;
    }
  }
}

export function checkUid(call: Call, uid: string | undefined, live: KubeObject | undefined): void {
  if (!uid || uid === live?.metadata.uid) return;
  const key = storageKey(
    call.resource.table,
    keyOf({ metadata: { name: call.request.name, namespace: call.namespace } }),
  );
  const why = `Precondition failed: UID in precondition: ${uid}, UID in object meta: ${live?.metadata.uid ?? ""}`;
  const detail = `StorageError: invalid object, Code: 4, Key: ${key}, ResourceVersion: 0, AdditionalErrorMsg: ${why}`;
  throw conflict(call.resource, call.request.name, detail);
}

export async function update(call: Call): Promise<Written> {
  checkWriteOptions(call.request, "Update");
  const sent = readObject(call.request, call.resource);
  settleNamespace(call, sent);
  checkName(call, sent);
  checkUid(call, sent.metadata.uid, storedObject(call, call.request.name));
  return rewrite(call, {
    mayCreate: call.resource.rules.createsOnUpdate,
    produce: (live) => recordUpdate(live, clone(sent), writerOf(call)),
  });
}
