import { isObject, type JsonObject } from "../../../common/json.ts";
import { mergePatch } from "../../../common/merge-patch.ts";
import { goJson, plain } from "../../core/go-text.ts";
import { type KubeObject, splitApiVersion } from "../../core/objects.ts";
import { jsonPatch } from "../../core/patch/json-patch.ts";
import { PatchError } from "../../core/patch/patch-error.ts";
import { strategicMerge } from "../../core/patch/strategic-merge.ts";
import { StatusError } from "../../core/status.ts";
import { apply, recordUpdate } from "../apply/field-manager.ts";
import { manifestProblems } from "../apply/merge.ts";
import { type Parsed, parseJson } from "../codec/json.ts";
import { DecodeError, jsonTypeOf } from "../codec/typed.ts";
import type { Call } from "../context.ts";
import { invalid } from "../field-errors.ts";
import { contentTypeOf } from "../negotiation.ts";
import { badRequest, bareError, conflict, invalidObject, tooLarge, unsupportedMediaType } from "../refusals.ts";
import { type ApiRequest, flag } from "../request.ts";
import type { BodyType } from "../resource.ts";
import { parseBody, parseYamlBody, strictComplaint } from "./body.ts";
import { checkWriteOptions } from "./options.ts";
import { rewrite, type Written } from "./update.ts";
import { writerOf } from "./writer.ts";

export const patchTypes = {
  json: "application/json-patch+json",
  merge: "application/merge-patch+json",
  strategic: "application/strategic-merge-patch+json",
  apply: "application/apply-patch+yaml",
} as const;

const operationLimit = 10_000;

export interface Patch extends Parsed {
  type: string;
}

export function acceptedPatchTypes(isCustom: boolean): string[] {
  return Object.values(patchTypes).filter((type) => !isCustom || type !== patchTypes.strategic);
}

function checkForm({ type, value }: Patch): void {
  const found = jsonTypeOf(value);
  const wanted = type === patchTypes.json ? "[]handlers.jsonPatchOp" : "map[string]interface {}";
  if (type === patchTypes.json ? !Array.isArray(value) || !value.every(isObject) : !isObject(value)) {
    throw new DecodeError(`json: cannot unmarshal ${found} into Go value of type ${wanted}`);
  }
  const members = (Array.isArray(value) ? value : []).flatMap((operation) => Object.entries(operation));
  const [key, text] =
    members.find(([key, text]) => /^(op|path|from)$/.test(key) && typeof (text ?? "") !== "string") ?? [];
  if (key)
    throw new DecodeError(
      `json: cannot unmarshal ${jsonTypeOf(text)} into Go struct field jsonPatchOp.${key} of type string`,
    );
  if (Array.isArray(value) && value.length > operationLimit) {
    throw tooLarge(`The allowed maximum operations in a JSON patch is ${operationLimit}, got ${value.length}`);
  }
}

export function readPatch({ request, resource }: Call): Patch {
  const type = contentTypeOf(request.headers);
  const accepted = acceptedPatchTypes(resource.definition !== undefined);
  if (!accepted.includes(type)) {
    throw resource.definition
      ? unsupportedMediaType(accepted)
      : new StatusError(415, "UnsupportedMediaType", "415: Unsupported Media Type", {});
  }
  const applies = type === patchTypes.apply;
  checkWriteOptions(request, applies ? "Apply" : "Patch");
  try {
    const patch = { type, ...parseBody(request, (bytes) => (applies ? parseYamlBody : parseJson)(bytes.toString())) };
    checkForm(patch);
    return patch;
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    const prefix = applies ? "error decoding YAML: " : type === patchTypes.strategic ? "" : "error decoding patch: ";
    throw badRequest(prefix + error.message);
  }
}

function patchData({ type, value }: Patch, live: JsonObject, bodyType: BodyType): unknown {
  try {
    if (type === patchTypes.json) return jsonPatch(live, value as JsonObject[]);
    return type === patchTypes.merge
      ? mergePatch(live, value)
      : strategicMerge(live, value as JsonObject, bodyType.shape);
  } catch (error) {
    if (!(error instanceof PatchError)) throw error;
    if (type !== patchTypes.json) throw error.malformed ? badRequest(error.message) : bareError(error.message);
    throw new StatusError(422, "Invalid", "the server rejected our request due to an error in our request", {});
  }
}

/** A strategic merge patch is decoded by another library, which words a wrong type differently. */
function asConversion(problem: string): string {
  const [, found, wanted = ""] = /^json: cannot unmarshal (\w+).* of type (\S+)$/.exec(problem) ?? [];
  if (found === undefined) return problem;
  if (found === "string" && !/^(\[\]|map|v1)/.test(wanted)) return `unrecognized type: ${wanted}`;
  return wanted === "string" ? `cannot convert ${found === "number" ? "int64" : found} to string` : problem;
}

/** The live object after a patch other than an apply, with its defaults. */
export function patched(request: ApiRequest, patch: Patch, live: KubeObject, type: BodyType): KubeObject {
  const data = patchData(patch, { ...live }, type);
  const refuse = (problem: string): Error => {
    const shown = patch.type === patchTypes.strategic ? plain(patch.value) : goJson(data ?? null);
    return invalidObject({ group: "", kind: "" }, "", [invalid("patch", shown, problem)]);
  };
  if (!isObject(data)) throw refuse("the result is not an object");
  if (!data.apiVersion && type.typeName !== undefined && patch.type !== patchTypes.strategic)
    throw badRequest(`the name of the object (${request.name} based on URL) was undeterminable: name must be provided`);
  const isOtherType =
    (data.apiVersion || type.apiVersion) !== type.apiVersion || (data.kind || type.kind) !== type.kind;
  // A strategic merge patch is decoded straight into the type, whatever it says of its kind.
  if (isOtherType && patch.type !== patchTypes.strategic) {
    throw refuse(`the result is not a ${type.kind} of ${type.apiVersion}`);
  }
  try {
    const { object, unknown } = type.decode({ ...data, apiVersion: type.apiVersion, kind: type.kind });
    const complaint = strictComplaint(request, patch.duplicates, unknown);
    if (complaint !== undefined) throw refuse(complaint);
    type.setDefaults(object);
    return object;
  } catch (error) {
    throw error instanceof DecodeError
      ? refuse(patch.type === patchTypes.strategic ? asConversion(error.message) : error.message)
      : error;
  }
}

/** The manifest of a server-side apply, once it is known to fit the schema. */
export function readManifest(request: ApiRequest, patch: Patch, type: BodyType): KubeObject {
  const manifest = patch.value as KubeObject;
  const { group, version } = splitApiVersion(String(manifest.apiVersion ?? ""));
  const described = `${group}/${version}, Kind=${manifest.kind ?? ""}`;
  if (manifest.apiVersion !== type.apiVersion || manifest.kind !== type.kind) {
    throw badRequest(`invalid object type: ${described}`);
  }
  const { name = "", namespace = "", managedFields } = isObject(manifest.metadata) ? manifest.metadata : {};
  if (managedFields) throw badRequest("metadata.managedFields must be nil");
  const problems = manifestProblems(manifest, type.shape);
  if (problems.length > 0) {
    const listed = problems.length === 1 ? problems[0] : `errors:\n  ${problems.join("\n  ")}`;
    throw bareError(`failed to create typed patch object (${namespace}/${name}; ${described}): ${listed}`);
  }
  const complaint = strictComplaint(request, patch.duplicates, []);
  if (complaint !== undefined)
    throw badRequest(`error strict decoding YAML: error converting YAML to JSON: ${patch.duplicates}`);
  return manifest;
}

export async function applied(call: Call, live: KubeObject | undefined, manifest: KubeObject): Promise<KubeObject> {
  const { request, resource } = call;
  const uid = manifest.metadata?.uid;
  if (live === undefined && uid) {
    const why = `uid mismatch: the provided object specified uid ${uid}, and no existing object was found`;
    throw conflict(resource, request.name, why);
  }
  const merged = await apply(live, manifest, flag(request.query, "force"), writerOf(call));
  try {
    const { object } = resource.decode({ ...merged });
    resource.setDefaults(object);

    return object;
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    const type = `${resource.group}/${resource.version}, Kind=${resource.kind}`;
    throw bareError(
      `failed to convert new object (${call.namespace}/${request.name}; ${type}) to proper version: unable to convert unstructured object to ${type}: ${error.message}`,
    );
  }
}

export async function patch(call: Call): Promise<Written> {
  const { request, resource } = call;
  const sent = readPatch(call);
  if (sent.type === patchTypes.apply) {
    const manifest = readManifest(request, sent, resource);
    return rewrite(call, { mayCreate: true, produce: (live) => applied(call, live, manifest) });
  }
  return rewrite(call, {
    produce(live) {
      const object = patched(request, sent, live as KubeObject, resource);
      object.metadata.resourceVersion ||= live?.metadata.resourceVersion;
      return recordUpdate(live, object, writerOf(call));
    },
  });
}
