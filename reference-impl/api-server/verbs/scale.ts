import { clone, isObject, type JsonObject, valueAt } from "../../../common/json.ts";
import type { Scale } from "../../core/api.generated.ts";
import type { KubeObject } from "../../core/objects.ts";
import { recordUpdate } from "../apply/field-manager.ts";
import { builtInType } from "../built-in-resources.ts";
import type { Call } from "../context.ts";
import { invalid } from "../field-errors.ts";
import { column, table } from "../kinds/columns.ts";
import type { Column, ScaleRules } from "../kinds/kind.ts";
import { internalError, invalidObject } from "../refusals.ts";
import type { BodyType } from "../resource.ts";
import { readObject } from "./body.ts";
import { checkWriteOptions, isDryRun } from "./options.ts";
import { applied, patched, patchTypes, readManifest, readPatch } from "./patch.ts";
import { checkName, checkUid, rewrite } from "./update.ts";
import { writerOf } from "./writer.ts";

const scaleType: BodyType = builtInType("autoscaling/v1", "Scale");

export const scaleColumns: Column<Scale>[] = table<Scale>(
  column("Desired", ({ spec }) => spec.replicas ?? 0, "integer"),
  column("Available", ({ status }) => status.replicas, "integer"),
);

function rulesOf({ resource }: Call): ScaleRules<KubeObject> {
  return resource.rules.scale as ScaleRules<KubeObject>;
}

export function scaleOf(call: Call, object: KubeObject): Scale {
  const { specPath, statusPath, selector } = rulesOf(call);
  const { name, namespace, uid, resourceVersion, creationTimestamp } = object.metadata;
  const replicas = valueAt(object, specPath);
  if (replicas === undefined && call.request.verb === "get") {
    throw internalError(`the spec replicas field ".${specPath.join(".")}" does not exist`);
  }
  return scaleType.decode({
    metadata: { name, namespace, uid, resourceVersion, creationTimestamp },
    spec: { replicas },
    status: { replicas: valueAt(object, statusPath), selector: selector(object) },
  }).object as Scale;
}

function withReplicas(call: Call, object: KubeObject, replicas: number): KubeObject {
  const { specPath } = rulesOf(call);
  let parent = object as unknown as JsonObject;
  for (const key of specPath.slice(0, -1)) {
    if (!isObject(parent[key])) parent[key] = {};
    parent = parent[key] as JsonObject;
  }
  parent[specPath.at(-1) as string] = replicas;
  return object;
}

/** Writes a Scale as a change of its owner's replicas, which is also how managedFields record it. */
async function writeScale(call: Call, wanted: (old: Scale) => Scale, applies: boolean): Promise<Scale> {
  const { server, request, resource } = call;
  const produce = async (found: KubeObject | undefined): Promise<KubeObject> => {
    const live = found as KubeObject;
    const old = scaleOf(call, live);
    const attributes = { call, operation: "UPDATE", name: request.name, old, dryRun: isDryRun(request) } as const;
    const scale = await server.admission.mutate({ ...attributes, object: wanted(old), type: scaleType });
    const { replicas = 0 } = scale.spec;
    checkName(call, scale);
    checkUid(call, scale.metadata.uid, live);
    if (replicas < 0) {
      const error = invalid("spec.replicas", replicas, "must be greater than or equal to 0");
      throw invalidObject({ group: "autoscaling", kind: "Scale" }, request.name, [error]);
    }
    await server.admission.validate({ ...attributes, object: scale, type: scaleType });
    const { apiVersion, kind } = resource;
    const manifest = { apiVersion, kind, metadata: { name: request.name } } as KubeObject;
    const object = applies
      ? await applied(call, live, withReplicas(call, manifest, replicas))
      : await recordUpdate(live, withReplicas(call, clone(live), replicas), writerOf(call));
    object.metadata.resourceVersion = scale.metadata.resourceVersion || live.metadata.resourceVersion;
    const owner = object.metadata.managedFields?.find(({ subresource }) => subresource === "scale");
    if (owner?.operation === "Update") delete owner.time;
    return object;
  };
  return scaleOf(call, (await rewrite(call, { produce, admitted: true })).object);
}

export function updateScale(call: Call): Promise<Scale> {
  checkWriteOptions(call.request, "Update");
  const sent = readObject(call.request, scaleType) as Scale;
  return writeScale(call, () => clone(sent), false);
}

export function patchScale(call: Call): Promise<Scale> {
  const sent = readPatch(call);
  const applies = sent.type === patchTypes.apply;
  if (applies) readManifest(call.request, sent, scaleType);
  const patch = applies ? { ...sent, type: patchTypes.merge } : sent;
  return writeScale(call, (old) => patched(call.request, patch, old, scaleType) as Scale, applies);
}
