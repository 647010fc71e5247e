import type { CustomResourceDefinition, JSONSchemaProps } from "../../core/api.generated.ts";
import { referencePrefix, type Schema, type Schemas } from "../../core/shape.ts";
import { metaTypes } from "../description.ts";
import type { Resource } from "../resource.ts";
import { itemsOf, valuesOf } from "./schema-walk.ts";

function header(metadataType: string): Schemas {
  return {
    apiVersion: { type: "string" },
    kind: { type: "string" },
    metadata: { allOf: [{ $ref: referencePrefix + metaTypes + metadataType }] },
  };
}

/** The schema with the fields that every object has, at the root and wherever it embeds one. */
export function completeSchema(schema: JSONSchemaProps, isResource = schema["x-kubernetes-embedded-resource"]): Schema {
  const items = itemsOf(schema);
  const values = valuesOf(schema);
  const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => [key, completeSchema(field)]);
  const isClosed =
    schema.type === "object" && !schema.additionalProperties && !schema["x-kubernetes-preserve-unknown-fields"];
  return {
    ...(schema as Schema),
    ...((isResource || isClosed || fields.length > 0) && {
      properties: { ...Object.fromEntries(fields), ...(isResource && header("ObjectMeta")) },
    }),
    ...(schema["x-kubernetes-embedded-resource"] && {
      required: [...new Set([...(schema.required ?? []), "kind", "apiVersion"])],
    }),
    ...(items && { items: completeSchema(items) }),
    ...(values && { additionalProperties: completeSchema(values) }),
  };
}

export function customTypeName({ group, version }: Resource, kind: string): string {
  return [...group.split(".").reverse(), version, kind].join(".");
}

/** What OpenAPI says of a custom resource and its list. */
export function customSchemas(resource: Resource): Schemas {
  const { group, version, kind, listKind } = resource;
  const own = (resource.definition as CustomResourceDefinition).spec.versions?.find(({ name }) => name === version);
  const items = { type: "array", items: { $ref: referencePrefix + customTypeName(resource, kind) } };
  const list: Schema = { type: "object", required: ["items"], properties: { ...header("ListMeta"), items } };
  const selectable = own?.selectableFields?.map(({ jsonPath }) => ({ fieldPath: jsonPath.slice(1) }));
  const typed = (schema: Schema, name: string): Schemas => ({
    [customTypeName(resource, name)]: {
      ...schema,
      "x-kubernetes-group-version-kind": [{ group, kind: name, version }],
      ...(selectable && { "x-kubernetes-selectable-fields": selectable }),
    },
  });
  return { ...typed(completeSchema(own?.schema?.openAPIV3Schema ?? {}, true), kind), ...typed(list, listKind) };
}
