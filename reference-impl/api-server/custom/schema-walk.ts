import { isObject, member } from "../../../common/json.ts";
import type { JSONSchemaProps } from "../../core/api.generated.ts";

/** A value of a custom object with its schema, and the value that it replaces where that can be told. */
export interface Site {
  path: string;
  /** The same place as a JSON pointer. */
  pointer: string;
  schema: JSONSchemaProps;
  value: unknown;
  old: unknown;
  parent: Site | undefined;
}

export function itemsOf({ items }: JSONSchemaProps): JSONSchemaProps | undefined {
  return isObject(items) ? items : undefined;
}

export function valuesOf({ additionalProperties }: JSONSchemaProps): JSONSchemaProps | undefined {
  return isObject(additionalProperties) ? additionalProperties : undefined;
}

export function fieldOf(schema: JSONSchemaProps, key: string): JSONSchemaProps | undefined {
  return member(schema.properties, key) ?? valuesOf(schema);
}

/** The keys of an item of a list of type `map`. */
export function keysOf(item: unknown, list: JSONSchemaProps): unknown {
  const keys = list["x-kubernetes-list-map-keys"] ?? [];
  return Object.fromEntries(keys.map((key) => [key, isObject(item) ? member(item, key) : undefined]));
}

function childrenOf(parent: Site): Site[] {
  const { path, pointer, schema, value, old } = parent;
  const items = itemsOf(schema);
  if (Array.isArray(value) && items) {
    const isKeyed = schema["x-kubernetes-list-type"] === "map" && Array.isArray(old);
    const earlier = new Map(isKeyed ? old.map((item) => [JSON.stringify(keysOf(item, schema)), item]) : []);
    const oldOf = (item: unknown): unknown => (isKeyed ? earlier.get(JSON.stringify(keysOf(item, schema))) : undefined);
    return value.map((item, index) => ({
      path: `${path}[${index}]`,
      pointer: `${pointer}/${index}`,
      schema: items,
      value: item,
      old: oldOf(item),
      parent,
    }));
  }
  return Object.entries(isObject(value) ? value : {}).flatMap(([key, item]) => {
    const field = fieldOf(schema, key);
    if (field === undefined || item === undefined) return [];
    const step = key.replaceAll("~", "~0").replaceAll("/", "~1");
    return [
      {
        path: path ? `${path}.${key}` : key,
        pointer: `${pointer}/${step}`,
        schema: field,
        value: item,
        old: isObject(old) ? member(old, key) : undefined,
        parent,
      },
    ];
  });
}

/** Every value that the schema describes, parents first. */
export function sitesOf(schema: JSONSchemaProps, value: unknown, old: unknown): Site[] {
  const sites: Site[] = [];
  const visit = (site: Site): void => {
    sites.push(site);
    childrenOf(site).forEach(visit);
  };
  visit({ path: "", pointer: "", schema, value, old, parent: undefined });
  return sites;
}
