import { isDeepStrictEqual } from "node:util";
import type * as Cel from "@marcbachmann/cel-js";
import { isObject, member } from "../../../common/json.ts";
import type { JSONSchemaProps } from "../../core/api.generated.ts";

/** A schema as CEL sees it: the type's name, and how JSON data becomes a value of it. */
export interface CelType {
  name: string;
  convert(value: unknown): unknown;
}

const reservedWords =
  /^(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;
const escapes: Record<string, string> = { __: "__underscores__", ".": "__dot__", "-": "__dash__", "/": "__slash__" };

/** The names under which a rule can reach a property. */
function fieldNames(property: string): string[] {
  if (reservedWords.test(property)) return [`__${property}__`, property];
  return /^[a-zA-Z_./-][\w./-]*$/.test(property)
    ? [property.replace(/__|[./-]/g, (found) => escapes[found] as string)]
    : [];
}

function dynamic(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(dynamic);
  if (isObject(value)) return new Map(Object.entries(value).map(([key, item]) => [key, dynamic(item)]));
  return Number.isInteger(value) ? BigInt(value as number) : value;
}

const text: JSONSchemaProps = { type: "string" };
const resourceFields: Record<string, JSONSchemaProps> = {
  apiVersion: text,
  kind: text,
  metadata: { type: "object", properties: { name: text, generateName: text } },
};

/** Declares to an environment the object types that a schema needs. */
export class SchemaTypes {
  readonly #environment: Cel.Environment;
  #declared = 0;

  constructor(environment: Cel.Environment) {
    this.#environment = environment;
  }

  of(schema: JSONSchemaProps, isResource = schema["x-kubernetes-embedded-resource"]): CelType {
    const { name, convert } = this.#typeOf(schema, isResource ?? false);
    return { name: schema.nullable ? "dyn" : name, convert: (value) => (value === null ? null : convert(value)) };
  }

  #typeOf(schema: JSONSchemaProps, isResource: boolean): CelType {
    const { type, format, items, additionalProperties } = schema;
    if (type === "array" && isObject(items)) {
      const item = this.of(items);
      return {
        name: `list<${item.name}>`,
        convert: (value) => (Array.isArray(value) ? value.map(item.convert) : value),
      };
    }
    if (type === "object" && isObject(additionalProperties)) {
      const item = this.of(additionalProperties);
      const convert = (value: unknown): unknown =>
        new Map(Object.entries(value as object).map(([key, each]) => [key, item.convert(each)]));
      return { name: `map<string, ${item.name}>`, convert };
    }
    if (type === "object") return this.#objectType({ ...schema.properties, ...(isResource && resourceFields) });
    if (type === "integer") return { name: "int", convert: dynamic };
    if (format === "date-time" || format === "date")
      return { name: "google.protobuf.Timestamp", convert: (value) => new Date(value as string) };
    if (format === "byte")
      return { name: "bytes", convert: (value) => new Uint8Array(Buffer.from(value as string, "base64")) };
    if (format === "duration") {
      return {
        name: "google.protobuf.Duration",
        convert: (value) => this.#environment.evaluate(`duration(${JSON.stringify(value)})`),
      };
    }
    const name = member({ string: "string", boolean: "bool", number: "double" }, type ?? "");
    return name === undefined ? { name: "dyn", convert: dynamic } : { name, convert: (value) => value };
  }

  #objectType(properties: Record<string, JSONSchemaProps>): CelType {
    const fields = Object.entries(properties).flatMap(([property, schema]) => {
      const type = this.of(schema);
      return fieldNames(property).map((name) => ({ property, name, type }));
    });
    const name = `Object${++this.#declared}`;
    class Instance extends Map<string, unknown> {}
    this.#environment.registerType(name, {
      ctor: Instance,
      fields: Object.fromEntries(fields.map((field) => [field.name, field.type.name])),
    });
    this.#environment.registerOperator(`${name} == ${name}`, isDeepStrictEqual);
    const convert = (value: unknown): Instance => {
      const given = fields.filter(({ property }) => isObject(value) && member(value, property) !== undefined);
      return new Instance(
        given.map(({ property, name: field, type }) => [
          field,
          type.convert((value as Record<string, unknown>)[property]),
        ]),
      );
    };
    return { name, convert };
  }
}
