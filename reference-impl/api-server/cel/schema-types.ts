import { member } from "../../../common/json.ts";
import type { JSONSchemaProps } from "../../core/api.generated.ts";
import { itemsOf, valuesOf } from "../custom/schema-walk.ts";
import { fieldNameOf, propertyOf } from "./field-names.ts";
import type { Limits } from "./language/estimate.ts";
import {
  bool,
  bytes,
  double,
  duration,
  dyn,
  int,
  listOf,
  mapOf,
  objectOf,
  string,
  type Type,
  timestamp,
} from "./language/types.ts";

/** A schema as the checker and the cost estimate see it. */
export interface Declared {
  type: Type;
  /** The most characters, items or entries that a value can have. */
  largest: number;
  /** The fewest bytes that a value takes as JSON. */
  smallest: number;
  /** By a field's name, or `@items`, `@values` or `@keys`. */
  part?(step: string): Declared | undefined;
}

/** Where a schema sets no limit, this one does. */
export const largestRequest: number = 3 * 1024 * 1024;
const largestContent = largestRequest - 2;
const bytesPerCharacter = 4;

function hasText(schema: JSONSchemaProps | undefined, ...properties: string[]): boolean {
  return properties.every((property) => schema?.properties?.[property]?.type === "string");
}

/** Rules see this much of any resource, whatever its schema declares. */
export function asResource(schema: JSONSchemaProps): JSONSchemaProps {
  if (hasText(schema, "apiVersion", "kind") && hasText(schema.properties?.metadata, "name", "generateName"))
    return schema;
  const text = { type: "string" };
  const metadata = { type: "object", properties: { name: text, generateName: text } };
  return { ...schema, properties: { ...schema.properties, apiVersion: text, kind: text, metadata } };
}

function longestText({ maxLength, enum: choices }: JSONSchemaProps): number {
  if (maxLength !== undefined) return Math.max(0, maxLength) * bytesPerCharacter;
  if (!choices?.length) return largestContent;
  return Math.max(...choices.map((choice) => (typeof choice === "string" ? Buffer.byteLength(choice) : 0)));
}

function declareString(schema: JSONSchemaProps): Declared {
  switch (schema.format) {
    case "byte":
      return { type: bytes, largest: schema.maxLength ?? largestContent, smallest: 2 };
    case "duration":
      return { type: duration, largest: 32, smallest: 3 };
    case "date":
      return { type: timestamp, largest: 12, smallest: 12 };
    case "date-time":
      return { type: timestamp, largest: 32, smallest: 21 };
    default:
      return { type: string, largest: longestText(schema), smallest: 2 };
  }
}

function declareList(schema: JSONSchemaProps, name: string): Declared | undefined {
  const item = declare(itemsOf(schema) ?? {}, `${name}.@idx`);
  if (item === undefined) return undefined;
  const largest = schema.maxItems ?? Math.floor(largestContent / (item.smallest + 1));
  return {
    type: listOf(item.type),
    largest,
    smallest: 2,
    part: (step) => (/^@(items|values)$/.test(step) ? item : undefined),
  };
}

function declareMap(schema: JSONSchemaProps, name: string): Declared | undefined {
  const value = declare(valuesOf(schema) ?? {}, `${name}.@elem`);
  if (value === undefined) return undefined;
  const largest = schema.maxProperties ?? Math.floor(largestContent / (value.smallest + 6));
  // Kubernetes reckons with keys of no length.
  const parts = { "@keys": { type: string, largest: 0, smallest: 2 }, "@values": value, "@items": value };
  return { type: mapOf(string, value.type), largest, smallest: 2, part: (step) => member(parts, step) };
}

function declareObject({ properties = {}, required = [] }: JSONSchemaProps, name: string): Declared {
  const fields = new Map<string, Declared | undefined>();
  const fieldFor = (property: string): Declared | undefined => {
    const schema = member(properties, property);
    if (schema && !fields.has(property)) fields.set(property, declare(schema, `${name}.${property}`));
    return fields.get(property);
  };
  const part = (field: string): Declared | undefined => {
    const property = propertyOf(field);
    return fieldNameOf(property) === field ? fieldFor(property) : undefined;
  };
  let smallest = 2;
  for (const property of new Set(required)) {
    const field = fieldFor(property);
    if (field && properties[property]?.default === undefined) smallest += property.length + field.smallest + 4;
  }
  const field = (key: string): Type | undefined => (part(key) ?? part(`__${key}__`))?.type;
  return { type: { ...objectOf(name, {}), field }, largest: 0, smallest, part };
}

/** What has no type, such as a field that only preserves unknown fields, is hidden from expressions. */
export function declare(schema: JSONSchemaProps, name: string): Declared | undefined {
  if (schema["x-kubernetes-int-or-string"])
    return { type: dyn, largest: longestText({ maxLength: schema.maxLength }), smallest: 1 };
  switch (schema.type) {
    case "array":
      return declareList(schema, name);
    case "object":
      if (valuesOf(schema)) return declareMap(schema, name);
      return declareObject(schema["x-kubernetes-embedded-resource"] ? asResource(schema) : schema, name);
    case "string":
      return declareString(schema);
    case "boolean":
      return { type: bool, largest: 0, smallest: 4 };
    case "integer":
      return { type: int, largest: 0, smallest: 1 };
    case "number":
      return { type: double, largest: 0, smallest: 1 };
    default:
      return undefined;
  }
}

/** Every path starts at the root, whatever its first name is. */
export function limitsOf(root: Declared): Limits {
  return (path) =>
    path.slice(1).reduce<Declared | undefined>((declared, step) => declared?.part?.(step), root)?.largest;
}
