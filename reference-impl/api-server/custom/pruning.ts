import { clone, isObject, type JsonObject, member, setMember } from "../../../common/json.ts";
import type { JSONSchemaProps } from "../../core/api.generated.ts";
import { decodeTyped } from "../codec/typed.ts";
import { metaTypes } from "../description.ts";
import { fieldOf, itemsOf } from "./schema-walk.ts";

const preserve = "x-kubernetes-preserve-unknown-fields";

/** A copy in key order, without the fields that the schema does not declare. Their paths are added to `unknown`. */
export function pruned(value: unknown, schema: JSONSchemaProps, unknown: string[], path = ""): unknown {
  if (Array.isArray(value)) {
    const items = { ...itemsOf(schema), ...(schema[preserve] && { [preserve]: true }) };
    return value.map((item, index) => pruned(item, items, unknown, `${path}[${index}]`));
  }
  if (!isObject(value)) return value;
  const isResource = schema["x-kubernetes-embedded-resource"];
  const result: JsonObject = {};
  for (const key of Object.keys(value).sort()) {
    const item = value[key];
    const field = fieldOf(schema, key);
    const at = path ? `${path}.${key}` : key;
    if (item === undefined) continue;
    if (isResource && key === "metadata") {
      const metadata = decodeTyped<JsonObject>(item, `${metaTypes}ObjectMeta`);
      unknown.push(...metadata.unknown.map((inner) => `${at}.${inner}`));
      result.metadata = metadata.object;
    } else if (isResource && (key === "apiVersion" || key === "kind")) {
      result[key] = item;
    } else if (field !== undefined) {
      const isVoid = item === null && !field.nullable && field.default === undefined;
      if (!isVoid) setMember(result, key, pruned(item, field, unknown, at));
    } else if (schema[preserve] || schema.additionalProperties === true) {
      setMember(result, key, pruned(item, { [preserve]: true }, unknown, at));
    } else {
      unknown.push(at);
    }
  }
  return result;
}

function wantsDefault(value: unknown, schema: JSONSchemaProps): boolean {
  return schema.default !== undefined && (value === undefined || (value === null && !schema.nullable));
}

/** Fills in defaults in place, from the top down, so that a default's own fields get theirs. */
export function setDefaults(value: unknown, schema: JSONSchemaProps): void {
  const items = itemsOf(schema);
  if (Array.isArray(value) && items) {
    for (const index of value.keys()) {
      if (wantsDefault(value[index], items)) value[index] = clone(items.default);
      setDefaults(value[index], items);
    }
  }
  if (!isObject(value)) return;
  for (const key of new Set([...Object.keys(schema.properties ?? {}), ...Object.keys(value)])) {
    const field = fieldOf(schema, key);
    if (field === undefined) continue;
    if (wantsDefault(member(value, key), field)) setMember(value, key, clone(field.default));
    setDefaults(member(value, key), field);
  }
}
