// The fields of the stable API. They are counted by type, so a pod's fields count once, whatever kinds hold a template.
import { isObject, type JsonObject, member } from "../../common/json.ts";
import { releases } from "../../common/versions.ts";
import { builtInEntries, schemasIn, typeNameOf } from "../../reference-impl/api-server/description.ts";
import { joinApiVersion } from "../../reference-impl/core/objects.ts";
import { referencePrefix, type Schema } from "../../reference-impl/core/shape.ts";

export interface Field {
  /** Such as `core.v1.Probe.periodSeconds`. */
  id: string;
  type: string;
  name: string;
  /** The cluster writes it, in a status or in a kind that it makes by itself. */
  isReport: boolean;
}

/** One occurrence of a field in an object. */
export interface Place {
  holder: JsonObject;
  name: string;
  /** From the object's root to the field. */
  path: string[];
}

const schemas = schemasIn(releases.usual);
const reportingKinds = /\.(Endpoints|EndpointSlice|Event|ControllerRevision|Lease|ManagedFieldsEntry)$/;
const envelope: readonly string[] = ["apiVersion", "kind", "metadata"];

function shortName(type: string): string {
  return type.split(".").slice(-3).join(".");
}

function referenceOf(schema: Schema): string | undefined {
  const reference = (schema.$ref ?? schema.allOf?.[0]?.$ref)?.slice(referencePrefix.length);
  // A schema's `items` and `additionalProperties` are unions, whose one structured form is a schema again.
  return reference?.replace(/JSONSchemaPropsOr(Array|Bool)$/, "JSONSchemaProps");
}

/** The schema of a list's items or of a map's values. */
function elementOf({ items, additionalProperties }: Schema): Schema | undefined {
  return items ?? (isObject(additionalProperties) ? additionalProperties : undefined);
}

function typeWithin(schema: Schema | undefined): string | undefined {
  return schema && (referenceOf(schema) ?? typeWithin(elementOf(schema)));
}

function stableKinds(): string[] {
  return Object.entries(builtInEntries)
    .filter(([apiVersion]) => /v\d+$/.test(apiVersion))
    .flatMap(([apiVersion, entries]) =>
      entries.map(({ group = "", version, kind }) =>
        typeNameOf(version ? joinApiVersion(group, version) : apiVersion, kind),
      ),
    )
    .filter((type) => type !== undefined);
}

export function stableFields(): Field[] {
  const fields = new Map<string, Field>();
  const seen = new Set<string>();
  const collect = (type: string | undefined, isInReport: boolean): void => {
    if (type === undefined || seen.has(`${type} ${isInReport}`)) return;
    seen.add(`${type} ${isInReport}`);
    const { properties = {}, "x-kubernetes-group-version-kind": kinds } = schemas[type] ?? {};
    for (const [name, schema] of Object.entries(properties)) {
      const id = `${shortName(type)}.${name}`;
      const isEnvelope = kinds !== undefined && envelope.includes(name);
      const isReport =
        !isEnvelope && (isInReport || reportingKinds.test(type) || (name === "status" && kinds !== undefined));
      if (!isEnvelope)
        fields.set(id, { id, type: shortName(type), name, isReport: isReport || Boolean(fields.get(id)?.isReport) });
      collect(typeWithin(schema), isReport);
    }
  };
  for (const kind of stableKinds()) collect(kind, false);
  return [...fields.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

type Visitor = (id: string, place: Place) => void;

function visitValue(value: unknown, schema: Schema | undefined, path: string[], visitor: Visitor): void {
  if (typeof value !== "object" || value === null || schema === undefined) return;
  const type = referenceOf(schema);
  if (type !== undefined) visitType(value, type, path, visitor);
  else for (const [key, item] of Object.entries(value)) visitValue(item, elementOf(schema), [...path, key], visitor);
}

function visitType(holder: unknown, type: string, path: string[], visitor: Visitor): void {
  if (!isObject(holder)) return;
  for (const [name, value] of Object.entries(holder)) {
    const schema = member(schemas[type]?.properties, name);
    if (schema === undefined || value === undefined) continue;
    visitValue(value, schema, [...path, name], visitor);
    visitor(`${shortName(type)}.${name}`, { holder, name, path: [...path, name] });
  }
}

/** Calls the visitor for each field in an object or a list. A patch names no kind, so `like` gives it one. */
export function visitFields(object: unknown, visitor: Visitor, like: unknown = object): void {
  const type = isObject(like) ? typeNameOf(String(like.apiVersion), String(like.kind)) : undefined;
  if (type !== undefined) visitType(object, type, [], visitor);
}

export function placesOf(id: string, object: unknown, like: unknown = object): Place[] {
  const places: Place[] = [];
  visitFields(object, (each, place) => each === id && places.push(place), like);
  return places;
}
