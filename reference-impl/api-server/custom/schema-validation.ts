import { messageOf } from "../../../common/errors.ts";
import { clone, compareText, member } from "../../../common/json.ts";
import type { JSONSchemaProps } from "../../core/api.generated.ts";
import { type FieldError, forbidden, invalid, required } from "../field-errors.ts";
import { oneOf, when } from "../kinds/checks.ts";
import { goRegExp } from "../regexp.ts";
import { validateBySchema } from "./object-validation.ts";
import { pruned, setDefaults } from "./pruning.ts";
import { type SchemaNode as Node, validateRuleFields, validateRules } from "./rule-definitions.ts";
import { itemsOf, valuesOf } from "./schema-walk.ts";

const types: readonly string[] = ["array", "boolean", "integer", "number", "object", "string"];

function nodesOf(node: Node): Node[] {
  const { path, schema } = node;
  const items = itemsOf(schema);
  const values = valuesOf(schema);
  const unkeyedList = node.unkeyedList ?? (schema["x-kubernetes-list-type"] === "map" ? undefined : path);
  const children: Node[] = Object.entries(schema.properties ?? {}).map(([key, field]) => ({
    ...node,
    path: `${path}.properties[${key}]`,
    schema: field,
    level: "field",
  }));
  const times = (limit: number | undefined): number | undefined =>
    limit && node.occurrences && limit * node.occurrences;
  if (values) {
    const occurrences = times(schema.maxProperties);
    children.push({ ...node, path: `${path}.additionalProperties`, schema: values, level: "field", occurrences });
  }
  if (items)
    children.push({
      path: `${path}.items`,
      schema: items,
      level: "item",
      unkeyedList,
      occurrences: times(schema.maxItems),
    });
  return [node, ...children.flatMap(nodesOf)];
}

function validateListType({ path, schema }: Node): FieldError[] {
  const { "x-kubernetes-list-type": type, "x-kubernetes-list-map-keys": keys } = schema;
  const items = itemsOf(schema) ?? {};
  const at = `${path}.x-kubernetes-list-map-keys`;
  const notList = "must be array if x-kubernetes-list-type is specified";
  const keyErrors = (type === "map" ? (keys ?? []) : []).flatMap((key) => {
    const field = member(items.properties, key);
    if (field === undefined) return [invalid(at, keys, "entries must all be names of item properties")];
    return when(field.default === undefined && !items.required?.includes(key), () =>
      required(
        `${path}.items.properties[${key}].default`,
        "this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property",
      ),
    );
  });
  return [
    ...oneOf(`${path}.x-kubernetes-list-type`, type, ["atomic", "set", "map"]),
    ...when(type && schema.type !== "array", () =>
      schema.type ? invalid(`${path}.type`, schema.type, notList) : required(`${path}.type`, notList),
    ),
    ...when(keys && type !== "map", () =>
      required(`${path}.x-kubernetes-list-type`, "must be map if x-kubernetes-list-map-keys is non-empty"),
    ),
    ...when(type === "map" && !keys, () => required(at, "must not be empty if x-kubernetes-list-type is map")),
    ...keyErrors,
    ...when(type === "set" && items.type === "object" && items["x-kubernetes-map-type"] !== "atomic", () =>
      invalid(
        `${path}.items.x-kubernetes-map-type`,
        null,
        "must be atomic as item of a list with x-kubernetes-list-type=set",
      ),
    ),
  ];
}

function validatePattern({ path, schema: { pattern } }: Node): FieldError[] {
  try {
    if (pattern) goRegExp(pattern);
    return [];
  } catch (error) {
    return [invalid(`${path}.pattern`, pattern, `must be a valid regular expression, but isn't: ${messageOf(error)}`)];
  }
}

/** What a definition may not use at all. */
function validateKeywords(node: Node): FieldError[] {
  const { path, schema } = node;
  const lacking = (
    ["id", "$ref", "additionalItems", "patternProperties", "definitions", "dependencies"] as const
  ).filter((key) => schema[key]);
  const preserve = "x-kubernetes-preserve-unknown-fields";
  return [
    ...lacking.map((key) => forbidden(`${path}.${key}`, `${key} is not supported`)),
    ...oneOf(`${path}.type`, schema.type, types),
    ...when(schema.uniqueItems, () =>
      forbidden(
        `${path}.uniqueItems`,
        "uniqueItems cannot be set to true since the runtime complexity becomes quadratic",
      ),
    ),
    ...when(Array.isArray(schema.items), () =>
      forbidden(`${path}.items`, "items must be a schema object and not an array"),
    ),
    ...when(schema.properties && (schema.additionalProperties === false || valuesOf(schema)), () =>
      forbidden(`${path}.additionalProperties`, "additionalProperties and properties are mutual exclusive"),
    ),
    ...when(schema[preserve] === false, () => invalid(`${path}.${preserve}`, false, "must be true or undefined")),
    ...oneOf(`${path}.x-kubernetes-map-type`, schema["x-kubernetes-map-type"], ["atomic", "granular"]),
    ...validateListType(node),
    ...validateRuleFields(node),
  ];
}

/** Alternatives may narrow values down, but the structure is told outside them. */
function validateAlternatives({ path, schema }: Node): FieldError[] {
  if (schema["x-kubernetes-int-or-string"]) return [];
  return (["allOf", "anyOf", "oneOf"] as const).flatMap((junctor) =>
    (schema[junctor] ?? []).flatMap((inner, index) =>
      nodesOf({
        path: `${path}.${junctor}[${index}]`,
        schema: inner,
        level: "field",
        unkeyedList: undefined,
        occurrences: 1,
      }).flatMap((node) =>
        (["type", "description", "title"] as const)
          .filter((key) => node.schema[key])
          .map((key) => forbidden(`${node.path}.${key}`, "must be empty to be structural")),
      ),
    ),
  );
}

function validateStructure(node: Node): FieldError[] {
  const { path, schema, level } = node;
  const { type, properties } = schema;
  const place = { root: "at the root", field: "for specified object fields", item: "for specified array items" }[level];
  const isFree = schema["x-kubernetes-int-or-string"] || schema["x-kubernetes-preserve-unknown-fields"];
  const {
    type: _type,
    properties: inMetadata = {},
    default: _default,
    ...constraints
  } = (level === "root" && properties?.metadata) || {};
  const restrictsMetadata =
    Object.keys(constraints).length > 0 ||
    Object.keys(inMetadata).some((key) => key !== "name" && key !== "generateName");
  return [
    ...when(!type && !isFree, () => required(`${path}.type`, `must not be empty ${place}`)),
    ...when(level === "root" && type && type !== "object", () =>
      invalid(`${path}.type`, type, "must be object at the root"),
    ),
    ...when(level === "root" && schema.additionalProperties !== undefined, () =>
      forbidden(`${path}.additionalProperties`, "must not be used at the root"),
    ),
    ...when(type === "array" && !schema.items, () => required(`${path}.items`, "must be specified")),
    ...when(restrictsMetadata, () =>
      forbidden(
        `${path}.properties[metadata]`,
        "must not specify anything other than name and generateName, but metadata is implicitly specified",
      ),
    ),
    ...validatePattern(node),
    ...validateAlternatives(node),
  ];
}

function validateDefault({ path, schema }: Node, minor: number): FieldError[] {
  if (schema.default === undefined) return [];
  const unknown: string[] = [];
  const value = pruned(clone(schema.default), schema, unknown);
  if (unknown.length > 0) return [invalid(`${path}.default`, schema.default, "must not have unknown fields")];
  setDefaults(value, schema);
  const errors = validateBySchema(schema, value, undefined, minor, false);
  return errors.map((error) => ({
    ...error,
    field: `${path}.default${error.field === "<nil>" ? "" : `.${error.field}`}`,
  }));
}

/** Checks the schema of a definition's version. Later checks need what the earlier ones ensure. */
export function validateSchema(path: string, schema: JSONSchemaProps, minor: number): FieldError[] {
  const nodes = nodesOf({ path, schema, level: "root", unkeyedList: undefined, occurrences: 1 });
  const structural = nodes.flatMap(validateStructure).sort((a, b) => compareText(a.field, b.field));
  const errors = [...(nodes.some((node) => node.schema.$ref) ? [] : structural), ...nodes.flatMap(validateKeywords)];
  if (errors.length > 0) return errors;
  const inRules = validateRules(path, nodes);
  return inRules.length > 0 ? inRules : nodes.flatMap((node) => validateDefault(node, minor));
}
