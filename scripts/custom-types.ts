import { isObject } from "../common/json.ts";
import type { CustomResourceDefinition, JSONSchemaProps } from "../reference-impl/core/api.generated.ts";

function members({ properties = {}, required = [] }: JSONSchemaProps, indent: string): string {
  const lines = Object.entries(properties).flatMap(([name, schema]) => [
    ...(schema.description ? [`/** ${schema.description.replaceAll("*/", "* /")} */`] : []),
    `${/^[a-z]\w*$/i.test(name) ? name : JSON.stringify(name)}${required.includes(name) ? "" : "?"}: ${typeOf(schema, `${indent}  `)};`,
  ]);
  return `{\n${lines.map((line) => `${indent}  ${line}\n`).join("")}${indent}}`;
}

function typeOf(schema: JSONSchemaProps, indent: string): string {
  const { type, items, additionalProperties, properties } = schema;
  if (schema.nullable) return `${typeOf({ ...schema, nullable: false }, indent)} | null`;
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema["x-kubernetes-int-or-string"]) return "number | string";
  if (type === "array" && isObject(items)) return `Array<${typeOf(items, indent)}>`;
  if (type !== "object") return type === "integer" ? "number" : (type ?? "unknown");
  return properties
    ? members(schema, indent)
    : `Record<string, ${isObject(additionalProperties) ? typeOf(additionalProperties, indent) : "unknown"}>`;
}

/** The types of a definition's storage version, and the value from which a typed client, informer and lister are made. */
export function renderCustomTypes({ metadata, spec }: CustomResourceDefinition): string {
  const { kind, plural } = spec.names;
  const version = spec.versions?.find(({ storage }) => storage);
  return `// Generated from the definition ${metadata.name} by \`npm run logger-types\`.
import { Api, type List } from "../client/api.ts";
import type { Typed } from "../client/machinery/scheme.ts";
import type { KubeObject } from "../core/objects.ts";
import type { Transport } from "../core/transport.ts";

export interface ${kind} extends KubeObject ${members(version?.schema?.openAPIV3Schema ?? {}, "")}

export type ${kind}List = List<${kind}>;

export const ${plural}: Typed<${kind}> = { apiVersion: "${spec.group}/${version?.name}", kind: "${kind}", plural: "${plural}" };

export function ${plural}Client(transport: Transport): Api<${kind}> {
  return new Api(transport, ${plural});
}
`;
}
