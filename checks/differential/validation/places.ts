import { isObject, type JsonObject } from "../../../common/json.ts";
import { schemas, wireTypes } from "../../../reference-impl/api-server/description.ts";
import { isSpecial } from "../../../reference-impl/core/wire-types.ts";

/** A field of a struct. Types are written as in `fixtures/api/wire-types.json`, without the mark of a pointer. */
export interface Field {
  name: string;
  type: string;
  /** The values that the schema allows, for it or for its items. */
  choices?: string[];
}

/** Where a value is, or could be. */
export interface Place extends Field {
  path: string;
  holder: JsonObject;
  key: string;
}

interface Listing {
  enum?: string[];
  items?: Listing;
  additionalProperties?: Listing;
}

/** What the server alone writes, and what says which kind an object is. */
const untouched = /^(metadata\.(managedFields|resourceVersion|selfLink|namespace)|apiVersion|kind)$/;
const fieldsByType = new Map<string, Field[]>();

export function isStruct(type: string): boolean {
  return !isSpecial(type) && Object.hasOwn(wireTypes, type);
}

export function isList(type: string): boolean {
  return type.startsWith("[]");
}

export function isMap(type: string): boolean {
  return type.startsWith("{}");
}

/** The items of a list, or the values of a map. */
export function itemOf(field: Field): Field {
  return { ...field, type: field.type.slice(2) };
}

function readFields(type: string, published: string): Field[] {
  return (wireTypes[type] ?? []).flatMap(([name, written]): Field[] => {
    if (name === "") return readFields(written, published);
    const listing = (schemas[published]?.properties?.[name] ?? {}) as Listing;
    const choices = listing.enum ?? listing.items?.enum ?? listing.additionalProperties?.enum;
    return [{ name, type: written.replace(/[*!]/g, "").replace("()", "[]"), choices }];
  });
}

export function fieldsOf(type: string): Field[] {
  if (!fieldsByType.has(type)) fieldsByType.set(type, readFields(type, type));
  return fieldsByType.get(type) as Field[];
}

function collect(value: unknown, field: Field, path: string, found: Place[]): void {
  const visit = (inner: Field, key: string, at: string): void => {
    if (untouched.test(at)) return;
    found.push({ ...inner, path: at, holder: value as JsonObject, key });
    collect((value as JsonObject)[key], inner, at, found);
  };
  if (isStruct(field.type) && isObject(value)) {
    for (const inner of fieldsOf(field.type)) visit(inner, inner.name, path ? `${path}.${inner.name}` : inner.name);
  } else if ((isList(field.type) && Array.isArray(value)) || (isMap(field.type) && isObject(value))) {
    for (const key of Object.keys(value)) visit(itemOf(field), key, `${path}[${key}]`);
  }
}

/** Every value in an object, and every field that one of its structs leaves out. */
export function placesOf(object: JsonObject, type: string): Place[] {
  const found: Place[] = [];
  collect(object, { name: "", type }, "", found);
  return found;
}

export function valueAtPlace({ holder, key }: Place): unknown {
  return holder[key];
}
