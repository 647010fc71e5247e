import type { JsonObject } from "../../../common/json.ts";
import { timestamp } from "../../core/clock.ts";
import type { KubeObject } from "../../core/objects.ts";
import { StatusError } from "../../core/status.ts";
import { recordUpdate } from "../apply/field-manager.ts";
import { type Call, kindContext, storedObject } from "../context.ts";
import { alreadyExists, badRequest, bareError, refused } from "../refusals.ts";
import { serveStored } from "../resource.ts";
import { readObject } from "./body.ts";
import { judge, refuseFor } from "./judgement.ts";
import { checkWriteOptions, isDryRun } from "./options.ts";
import { writerOf } from "./writer.ts";

/** etcd's limit on a request. */
const storageLimit: number = 1.5 * 1024 * 1024;
const nameAttempts = 8;

/** Puts the object into the URL's namespace, or into none. */
export function settleNamespace({ namespace }: Call, object: KubeObject): void {
  if (namespace !== "" && (object.metadata.namespace || namespace) !== namespace) {
    throw badRequest("the namespace of the provided object does not match the namespace sent on the request");
  }
  if (namespace === "") delete object.metadata.namespace;
  else object.metadata.namespace = namespace;
}

export function checkStorable({ request, resource }: Call, object: KubeObject): void {
  if (request.isOverdue) throw bareError("context deadline exceeded");
  const size = Buffer.byteLength(JSON.stringify(object));
  // Built-in kinds are stored as protobuf, where bytes take three quarters of their size in JSON.
  if (size * (resource.definition ? 1 : 0.75) > storageLimit) throw bareError("etcdserver: request is too large");
}

export function dropRepeatedOwners({ request }: Call, { metadata }: KubeObject): void {
  const owners = metadata.ownerReferences ?? [];
  if (owners.length < 2) return;
  const texts = owners.map((owner) => JSON.stringify(owner));
  const repeated = owners.filter((_, index) => texts.indexOf(texts[index] as string) !== index);
  if (repeated.length === 0) return;
  metadata.ownerReferences = owners.filter((owner) => !repeated.includes(owner));
  const uids = repeated.map(({ uid }) => uid).join(", ");
  request.warnings.add(
    `.metadata.ownerReferences contains duplicate entries; API server dedups owner references in 1.20+, and may reject such requests as early as 1.24; please fix your requests; duplicate UID(s) observed: ${uids}`,
  );
}

function generateName(call: Call, prefix: string): string {
  let name = "";
  for (let attempt = 0; attempt < nameAttempts && (name === "" || storedObject(call, name)); attempt++) {
    name = prefix.slice(0, 58) + call.server.random.nameSuffix();
  }
  return name;
}

function prepare(call: Call, object: KubeObject): void {
  const { server, resource } = call;
  const { rules } = resource;
  const { metadata } = object;
  const context = kindContext(call);
  metadata.uid = server.random.uuid();
  metadata.creationTimestamp = timestamp(server.clock.now());
  if (!metadata.name && metadata.generateName) metadata.name = generateName(call, metadata.generateName);
  if (rules.raisesGeneration && rules.startsAtGeneration !== 0) metadata.generation = 1;
  if (resource.subresources.has("status") && !rules.keepsStatusOnCreate) {
    const blank = resource.toRules(writerOf(call).blank) as unknown as JsonObject;
    Object.assign(object, { status: structuredClone(blank.status) });
  }
  refuseFor(call, object, rules.reserve?.(object, undefined, context));
  rules.prepare?.(object, undefined, context);
  judge(call, rules, object, undefined, context);
}

/** Admits, validates and stores a new object, whose managedFields are settled. Returns it as served. */
export async function createObject(call: Call, sent: KubeObject): Promise<KubeObject> {
  const { server, request, resource } = call;
  if (resource.definition?.metadata.deletionTimestamp) {
    const why = "create not allowed while custom resource definition is terminating";
    throw refused(resource, "", why);
  }
  for (const key of ["deletionTimestamp", "deletionGracePeriodSeconds", "selfLink"] as const) delete sent.metadata[key];
  const attributes = { call, operation: "CREATE", name: sent.metadata.name ?? "", dryRun: isDryRun(request) } as const;
  const admitted = await server.admission.mutate({ ...attributes, object: sent });
  dropRepeatedOwners(call, admitted);
  const object = resource.toRules(admitted);
  prepare(call, object);
  const { name, resourceVersion } = object.metadata;
  await server.admission.validate({ ...attributes, name, object: resource.toServed(object) });
  if (resourceVersion && resourceVersion !== "0" && !attributes.dryRun) {
    throw new StatusError(500, "", "resourceVersion should not be set on objects to be created");
  }
  // The store fills this in. Here it takes its place among the fields.
  object.metadata.resourceVersion = attributes.dryRun ? undefined : "0";
  const stored = await resource.toStorage(object);
  const existing = storedObject(call, name);
  if (existing) throw alreadyExists(resource, name, existing.metadata.deletionTimestamp && "object is being deleted: ");
  checkStorable(call, stored);
  if (!attributes.dryRun) server.store.put(resource.table, stored);
  return serveStored(resource, stored);
}

export async function create(call: Call): Promise<KubeObject> {
  checkWriteOptions(call.request, "Create");
  const object = readObject(call.request, call.resource);
  settleNamespace(call, object);
  return createObject(call, await recordUpdate(undefined, object, writerOf(call)));
}
