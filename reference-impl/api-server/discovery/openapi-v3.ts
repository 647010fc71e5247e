import { isObject, type JsonObject } from "../../../common/json.ts";
import { minorOf } from "../../../common/versions.ts";
import { joinApiVersion } from "../../core/objects.ts";
import { referencePrefix, type Schemas } from "../../core/shape.ts";
import { customSchemas, customTypeName } from "../custom/published-schema.ts";
import { metaTypes, type ResourceEntry, schemasIn, typeNameOf } from "../description.ts";
import { json, protobuf, yaml } from "../negotiation.ts";
import type { Resource } from "../resource.ts";
import { acceptedPatchTypes } from "../verbs/patch.ts";

export interface Parameter {
  name: string;
  in: "query" | "path";
  required?: boolean;
  schema: { type: string; uniqueItems: true };
}

export interface Operation {
  operationId: string;
  parameters: Parameter[];
  requestBody?: { content: JsonObject };
  responses: JsonObject;
  "x-kubernetes-action": string;
  "x-kubernetes-group-version-kind": { group: string; version: string; kind: string };
}

export type PathItem = Partial<Record<"get" | "put" | "post" | "delete" | "patch", Operation>> & {
  parameters: Parameter[];
};

export interface OpenApi {
  openapi: string;
  info: { title: string; version: string };
  paths: Record<string, PathItem>;
  components: { schemas: Schemas };
}

const writing = ["dryRun", "fieldManager", "fieldValidation"];
const listing = [
  "continue",
  "fieldSelector",
  "labelSelector",
  "limit",
  "resourceVersion",
  "resourceVersionMatch",
  "timeoutSeconds",
];
const deleting = ["dryRun", "gracePeriodSeconds", "orphanDependents", "propagationPolicy"];

/** By verb: the HTTP method, the action, the start of the operation's id, and the query parameters. */
const verbs: Record<string, [keyof Omit<PathItem, "parameters">, string, string, string[]]> = {
  list: ["get", "list", "list", [...listing, "allowWatchBookmarks", "sendInitialEvents", "watch"]],
  create: ["post", "post", "create", writing],
  deletecollection: ["delete", "deletecollection", "delete", [...deleting, ...listing]],
  get: ["get", "get", "read", []],
  update: ["put", "put", "replace", writing],
  patch: ["patch", "patch", "patch", [...writing, "force"]],
  delete: ["delete", "delete", "delete", deleting],
};

function parameter(name: string, place: Parameter["in"]): Parameter {
  const isFlag = /^(force|watch|orphanD|allowW|sendI)/.test(name);
  const type = isFlag ? "boolean" : /Seconds$|^limit/.test(name) ? "integer" : "string";
  return { name, in: place, required: place === "path" || undefined, schema: { type, uniqueItems: true } };
}

function content(mediaTypes: string[], typeName: string | undefined): { content: JsonObject } {
  const schema = typeName === undefined ? { type: "string" } : { $ref: referencePrefix + typeName };
  return { content: Object.fromEntries(mediaTypes.map((type) => [type, { schema }])) };
}

function capitalised(text: string): string {
  return text.replace(/(?:^|[^a-zA-Z0-9]+)(.)/g, (_, letter: string) => letter.toUpperCase());
}

function operation(resource: Resource, entry: ResourceEntry, verb: string, suffix: string): Operation {
  const [, action, prefix, names] = verbs[verb] as (typeof verbs)[string];
  const { group = resource.group, version = resource.version, kind } = entry;
  const typeOf = (name: string): string | undefined =>
    resource.definition && entry.group === undefined
      ? customTypeName(resource, name)
      : typeNameOf(joinApiVersion(group, version), name);
  const deletes = verb.startsWith("delete");
  const result = deletes ? `${metaTypes}Status` : typeOf(verb === "list" ? resource.listKind : kind);
  const sent = deletes ? `${metaTypes}DeleteOptions` : verb === "patch" ? `${metaTypes}Patch` : result;
  const sentTypes = verb === "patch" ? acceptedPatchTypes(resource.definition !== undefined) : ["*/*"];
  const area = capitalised(`${resource.group.replace(".k8s.io", "") || "core"} ${resource.version}`);
  return {
    operationId: `${prefix}${area}${verb === "deletecollection" ? "Collection" : ""}${suffix}`,
    parameters: names.map((name) => parameter(name, "query")),
    requestBody: verb === "get" || verb === "list" ? undefined : content(sentTypes, sent),
    responses: {
      200: { description: "OK", ...content(resource.definition ? [json, yaml] : [json, protobuf, yaml], result) },
      401: { description: "Unauthorized" },
    },
    "x-kubernetes-action": action,
    "x-kubernetes-group-version-kind": { group, version, kind },
  };
}

function pathsOf(resource: Resource): [string, PathItem][] {
  const { group, apiVersion, plural, kind, namespaced, entry } = resource;
  const root = `/${group === "" ? "api" : "apis"}/${apiVersion}`;
  const collection = `${root}${namespaced ? "/namespaces/{namespace}" : ""}/${plural}`;
  const item = (path: string, of: ResourceEntry, wanted: string[], suffix: string): [string, PathItem] => {
    const parameters = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => parameter(name, "path"));
    const offered = wanted.filter((verb) => of.verbs.includes(verb));
    const operations = offered.map((verb) => [verbs[verb]?.[0], operation(resource, of, verb, suffix)]);
    return [path, { ...Object.fromEntries(operations), parameters }];
  };
  const name = `${namespaced ? "Namespaced" : ""}${kind}`;
  return [
    ...(namespaced ? [item(`${root}/${plural}`, entry, ["list"], `${kind}ForAllNamespaces`)] : []),
    item(collection, entry, ["list", "create", "deletecollection"], name),
    item(`${collection}/{name}`, entry, ["get", "update", "delete", "patch"], name),
    ...[...resource.subresources].map(([part, of]) =>
      item(`${collection}/{name}/${part}`, of, ["get", "create", "update", "patch"], name + capitalised(part)),
    ),
  ].filter(([, operations]) => Object.keys(operations).length > 1);
}

/** Adds every schema that the value refers to, directly or not. */
function collect(value: unknown, known: Schemas, found: Schemas): void {
  if (typeof value !== "object" || value === null) return;
  const name = isObject(value) && typeof value.$ref === "string" ? value.$ref.slice(referencePrefix.length) : undefined;
  if (name !== undefined && found[name] === undefined) {
    found[name] = known[name] ?? { type: "object" };
    collect(found[name], known, found);
  }
  for (const item of Object.values(value)) collect(item, known, found);
}

export function openApiV3(resources: Iterable<Resource>, version: string): OpenApi {
  const all = [...resources];
  const paths = Object.fromEntries(all.flatMap(pathsOf));
  const found: Schemas = {};
  collect(
    paths,
    Object.assign({}, schemasIn(minorOf(version)), ...all.filter(({ definition }) => definition).map(customSchemas)),
    found,
  );
  return { openapi: "3.0.0", info: { title: "Kubernetes", version }, paths, components: { schemas: found } };
}
