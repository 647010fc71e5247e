import { isUtf8 } from "node:buffer";
import { isObject, type JsonObject } from "../../../common/json.ts";
import { parseYamlDocuments, YamlError } from "../../../common/yaml.ts";
import { quote } from "../../core/go-text.ts";
import { type KubeObject, splitApiVersion } from "../../core/objects.ts";
import { depthLimit, type Parsed, parseJson } from "../codec/json.ts";
import { decodeProtobuf } from "../codec/protobuf.ts";
import { DecodeError, jsonTypeOf } from "../codec/typed.ts";
import { typeNameOf } from "../description.ts";
import { contentTypeOf, json, protobuf, yaml } from "../negotiation.ts";
import { badRequest, tooLarge, unsupportedMediaType } from "../refusals.ts";
import type { ApiRequest } from "../request.ts";
import type { BodyType } from "../resource.ts";

export const bodyLimit: number = 3 * 1024 * 1024;

const typeHeader =
  'struct { APIVersion string "json:\\"apiVersion,omitempty\\""; Kind string "json:\\"kind,omitempty\\"" }';

export function parseYamlBody(text: string): Parsed {
  // JSON is YAML too, and its own parser is a hundred times faster.
  if (/^\s*\{\s*"/.test(text)) {
    try {
      return parseJson(text);
    } catch {}
  }
  try {
    const { value = null, duplicates = [] } = parseYamlDocuments(text, depthLimit)[0] ?? {};
    const lines = duplicates.map(({ key, line }) => `\n  line ${line}: key ${quote(key)} already set in map`);
    return { value, duplicates: lines.length === 0 ? [] : [`yaml: unmarshal errors:${lines.join("")}`] };
  } catch (error) {
    throw error instanceof YamlError ? new DecodeError(`yaml: ${error.message}`) : error;
  }
}

/** The body as JSON data. Throws `DecodeError`. */
export function parseBody({ body }: ApiRequest, parse: (bytes: Buffer) => Parsed): Parsed {
  if (body !== undefined && !Buffer.isBuffer(body)) return { value: body, duplicates: [] };
  if (body !== undefined && body.length > bodyLimit) throw tooLarge(`limit is ${bodyLimit}`);
  return parse(body ?? Buffer.alloc(0));
}

/** Reads a body in the format that its Content-Type names. */
export function readBody(request: ApiRequest, typeName: string | undefined): Parsed {
  const contentType = contentTypeOf(request.headers) || json;
  const accepted = typeName === undefined ? [json, yaml] : [json, yaml, protobuf];
  if (!accepted.includes(contentType)) throw unsupportedMediaType(accepted);
  try {
    return parseBody(request, (bytes) => {
      if (contentType === protobuf) return { value: decodeProtobuf(bytes, typeName), duplicates: [] };
      if (contentType === yaml && !isUtf8(bytes)) throw new DecodeError("yaml: invalid leading UTF-8 octet");
      return contentType === yaml ? parseYamlBody(bytes.toString()) : parseJson(bytes.toString());
    });
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    const problem =
      contentType === json ? `couldn't get version/kind; json parse error: ${error.message}` : error.message;
    throw unrecognised(request.plural, problem, request.body);
  }
}

function unrecognised(kind: string, problem: string, body: unknown): Error {
  const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body) ?? "");
  const start = bytes[0] === 0x7b ? bytes.toString("utf8", 0, 30) : bytes.toString("hex", 0, 30);
  const summary = bytes.length === 0 ? "<empty>" : start + (bytes.length > 30 ? " ..." : "");
  return badRequest(`the object provided is unrecognized (must be of type ${kind}): ${problem} (${summary})`);
}

/** Acts on the request's `fieldValidation`. Returns the complaint where that is `Strict`. */
export function strictComplaint(request: ApiRequest, duplicates: string[], unknown: string[]): string | undefined {
  const problems = [...duplicates, ...unknown.map((path) => `unknown field ${quote(path)}`)];
  const mode = request.query.get("fieldValidation") || "Warn";
  if (problems.length === 0 || mode === "Ignore") return undefined;
  if (mode === "Strict") return `strict decoding error: ${problems.join(", ")}`;
  for (const problem of problems) {
    for (const line of problem.replace(/^yaml: unmarshal errors:\n/, "").split("\n")) request.warnings.add(line.trim());
  }
  return undefined;
}

/** Why data of another type cannot stand for the expected one. */
function typeProblem(apiVersion: string, kind: string, type: BodyType): string | undefined {
  if (type.typeName === undefined || (apiVersion === type.apiVersion && kind === type.kind)) return undefined;
  if (typeNameOf(apiVersion, kind) === undefined) {
    return `no kind ${quote(kind)} is registered for version ${quote(apiVersion)} in scheme "pkg/api/legacyscheme/scheme.go:30"`;
  }
  if (kind === type.kind) return undefined;
  const internal = splitApiVersion(type.apiVersion).group.split(".")[0] || "core";
  return `converting (${splitApiVersion(apiVersion).version}.${kind}) to (${internal}.${type.kind}): unknown conversion`;
}

/** The object that a create or an update sent, with its defaults. */
export function readObject(request: ApiRequest, type: BodyType): KubeObject {
  const { value, duplicates } = readBody({ ...request, plural: type.kind }, type.typeName);
  const data = (value ?? {}) as JsonObject;
  if (!isObject(data) || [data.apiVersion, data.kind].some((text) => typeof (text ?? "") !== "string")) {
    throw unrecognised(
      type.kind,
      `couldn't get version/kind; json parse error: json: cannot unmarshal ${jsonTypeOf(data)} into Go value of type ${typeHeader}`,
      request.body,
    );
  }
  const builtIn = type.typeName !== undefined;
  if (!builtIn && !data.kind) {
    throw unrecognised(type.kind, `Object 'Kind' is missing in '${JSON.stringify(data)}'`, request.body);
  }
  const apiVersion = (data.apiVersion || (builtIn ? type.apiVersion : "")) as string;
  const kind = (data.kind || type.kind) as string;
  const refuse = (problem: string): Error =>
    badRequest(
      `${kind} in version ${quote(splitApiVersion(apiVersion).version)} cannot be handled as a ${type.kind}: ${problem}`,
    );
  const mismatch = typeProblem(apiVersion, kind, type);
  if (mismatch !== undefined) throw refuse(mismatch);
  if (apiVersion !== type.apiVersion) {
    throw badRequest(
      `the API version in the data (${apiVersion}) does not match the expected API version (${type.apiVersion})`,
    );
  }
  try {
    const { object, unknown } = type.decode(data);
    const complaint = strictComplaint(request, duplicates, unknown);
    if (complaint !== undefined) throw refuse(complaint);
    type.setDefaults(object);
    return object;
  } catch (error) {
    throw error instanceof DecodeError ? refuse(error.message) : error;
  }
}
