import { clone, equal, isObject } from "../../../common/json.ts";
import type { DeleteOptions } from "../../core/api.generated.ts";
import { timestamp } from "../../core/clock.ts";
import { type KubeObject, keyOf } from "../../core/objects.ts";
import { hasCode } from "../../core/status.ts";
import { DecodeError, decodeTyped } from "../codec/typed.ts";
import { type Call, kindContext, storedObject } from "../context.ts";
import { metaTypes } from "../description.ts";
import { invalid, unsupported } from "../field-errors.ts";
import { bareError, checkOptions, conflict, missing } from "../refusals.ts";
import { type ApiRequest, flag, integer } from "../request.ts";
import { readStored, serveStored } from "../resource.ts";
import { readBody } from "./body.ts";
import { dryRunErrors } from "./options.ts";

const policies: readonly string[] = ["Foreground", "Background", "Orphan"];
const optionsType = `${metaTypes}DeleteOptions`;

function sentOptions(request: ApiRequest): DeleteOptions {
  const { query, body } = request;
  if (body === undefined || (Buffer.isBuffer(body) && body.length === 0)) {
    return {
      dryRun: query.getAll("dryRun"),
      gracePeriodSeconds: integer(query, "gracePeriodSeconds"),
      propagationPolicy: query.get("propagationPolicy") ?? undefined,
      orphanDependents: query.has("orphanDependents") ? flag(query, "orphanDependents") : undefined,
    };
  }
  try {
    const { value } = readBody(request, optionsType);
    return decodeTyped<DeleteOptions>(isObject(value) ? value : {}, optionsType).object;
  } catch (error) {
    throw error instanceof DecodeError ? bareError(error.message) : error;
  }
}

export function readDeleteOptions(request: ApiRequest): DeleteOptions {
  const options = sentOptions(request);
  const { propagationPolicy: policy, orphanDependents, dryRun = [] } = options;
  const both = policy !== undefined && orphanDependents !== undefined;
  checkOptions("DeleteOptions", [
    ...(both
      ? [invalid("propagationPolicy", policy, "orphanDependents and deletionPropagation cannot be both set")]
      : []),
    ...(policy === undefined || policies.includes(policy)
      ? []
      : [unsupported("propagationPolicy", policy, [...policies, "nil"])]),
    ...dryRunErrors(dryRun),
  ]);
  return options;
}

function checkPreconditions({ resource }: Call, { metadata }: KubeObject, { preconditions }: DeleteOptions): void {
  const refuse = (what: string, wanted: string, found: string | undefined, guess: string): Error => {
    const why = `the ${what} in the precondition (${wanted}) does not match the ${what} in record (${found}). The object might have been ${guess}`;
    return conflict({ group: resource.group, plural: resource.kind }, metadata.name, why);
  };
  const { uid = metadata.uid, resourceVersion = metadata.resourceVersion ?? "" } = preconditions ?? {};
  if (uid !== metadata.uid) throw refuse("UID", uid, metadata.uid, "deleted and then recreated");
  if (resourceVersion !== metadata.resourceVersion) {
    throw refuse("ResourceVersion", resourceVersion, metadata.resourceVersion, "modified");
  }
}

/** The garbage collector learns what to do with the dependents from a finalizer. */
function setCollectorFinalizers({ resource }: Call, { metadata }: KubeObject, options: DeleteOptions): void {
  const { finalizers = [] } = metadata;
  const byFlag =
    options.orphanDependents === undefined ? undefined : options.orphanDependents ? "Orphan" : "Background";
  const policy = byFlag ?? options.propagationPolicy;
  const isCollectors = (name: string): boolean => name === "orphan" || name === "foregroundDeletion";
  const byDefault = finalizers.find(isCollectors) ?? (resource.rules.orphansByDefault ? "orphan" : undefined);
  const wanted = policy === undefined ? byDefault : { Orphan: "orphan", Foreground: "foregroundDeletion" }[policy];
  if (finalizers.find(isCollectors) === wanted) return;
  metadata.finalizers = [...finalizers.filter((name) => !isCollectors(name)), ...(wanted ? [wanted] : [])];
}

/** A later DELETE can shorten the grace period, but not lengthen it. */
function mark({ server }: Call, { metadata }: KubeObject, seconds: number): void {
  const { deletionTimestamp, deletionGracePeriodSeconds: earlier = 0 } = metadata;
  if (deletionTimestamp && seconds >= earlier) return;
  const asked = deletionTimestamp ? Date.parse(deletionTimestamp) - earlier * 1000 : server.clock.now();
  if (!deletionTimestamp && metadata.generation) metadata.generation++;
  metadata.deletionTimestamp = timestamp(asked + seconds * 1000);
  metadata.deletionGracePeriodSeconds = seconds;
}

export interface Deleted {
  object: KubeObject;
  /** Otherwise a finalizer or a grace period keeps it for now. */
  isGone: boolean;
}

async function attempt(call: Call, current: KubeObject, options: DeleteOptions): Promise<Deleted | undefined> {
  const { server, request, resource } = call;
  const { rules } = resource;
  const { name } = current.metadata;
  const dryRun = (options.dryRun ?? []).length > 0;
  const old = await readStored(resource, current);
  checkPreconditions(call, old, options);
  if (request.subresource === "") {
    const attributes = { call, operation: "DELETE", name, old: resource.toServed(old), dryRun, options } as const;
    await server.admission.mutate({ ...attributes, object: undefined });
    await server.admission.validate({ ...attributes, object: undefined });
  }
  const object = clone(old);
  const requested = (options.gracePeriodSeconds ?? 0) < 0 ? 1 : options.gracePeriodSeconds;
  const seconds = object.metadata.deletionTimestamp
    ? Math.min(requested ?? Number.POSITIVE_INFINITY, object.metadata.deletionGracePeriodSeconds ?? 0)
    : (rules.gracePeriod?.(object, requested) ?? 0);
  rules.beginDeletion?.(object, kindContext(call));
  if (resource.table !== "events") setCollectorFinalizers(call, object, options);
  const isGone = seconds === 0 && !object.metadata.finalizers?.length && !rules.holdsDeletion?.(object);
  if (!isGone || rules.gracePeriod) mark(call, object, seconds);
  const stored = await resource.toStorage(object);
  if (storedObject(call, name) !== current) return undefined;
  const changed = (!isGone || rules.gracePeriod !== undefined) && !equal(stored, current);
  if (!dryRun && changed) server.store.put(resource.table, stored);
  if (!dryRun && isGone) server.store.remove(resource.table, keyOf(current));
  const along = isGone && !dryRun ? rules.takesAlong : undefined;
  const resourceVersion = isGone && !dryRun ? String(server.store.revision) : stored.metadata.resourceVersion;
  if (along && server.store.table(along).get(keyOf(current))) server.store.remove(along, keyOf(current));
  return {
    object: await serveStored(resource, { ...stored, metadata: { ...stored.metadata, resourceVersion } }),
    isGone,
  };
}

export async function deleteObject(call: Call, name: string, options: DeleteOptions): Promise<Deleted> {
  for (;;) {
    const current = storedObject(call, name);
    if (current === undefined) throw missing(call.resource, name);
    const deleted = await attempt(call, current, options);
    if (deleted !== undefined) return deleted;
  }
}

export async function deleteEach(call: Call, objects: readonly KubeObject[], options: DeleteOptions): Promise<void> {
  for (const { metadata } of objects) {
    try {
      await deleteObject(call, metadata.name, options);
    } catch (error) {
      if (!hasCode(error, 404)) throw error;
    }
  }
}
