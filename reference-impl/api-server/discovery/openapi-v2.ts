import type Protobuf from "protobufjs/minimal.js";
import type { Writer } from "protobufjs/minimal.js";
import { isObject, type JsonObject } from "../../../common/json.ts";
import { lazy } from "../../../common/lazy.ts";
import { referencePrefix, type Schema } from "../../core/shape.ts";
import type { OpenApi, Operation, Parameter, PathItem } from "./openapi-v3.ts";

const protobuf = lazy<typeof Protobuf>("protobufjs/minimal.js");

export interface Swagger {
  swagger: "2.0";
  info: OpenApi["info"];
  paths: Record<string, JsonObject>;
  definitions: Record<string, JsonObject>;
}

function mapValues<From, To>(source: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(source).map(([key, value]) => [key, change(value)]));
}

/** Version 2 cannot say "one of" or "may be null", so such a schema says less rather than something false. */
function downgrade(schema: Schema & JsonObject): JsonObject {
  const {
    allOf,
    oneOf,
    anyOf: _any,
    not: _not,
    nullable,
    default: _default,
    $ref = allOf?.[0]?.$ref,
    ...rest
  } = schema;
  const { properties, additionalProperties, items, type, required } = rest;
  if ($ref !== undefined) return { ...rest, $ref: $ref.replace(referencePrefix, "#/definitions/") };
  const isOpen = nullable === true || rest["x-kubernetes-preserve-unknown-fields"] === true;
  const child = (inner: Schema): JsonObject => downgrade({ ...inner });
  return {
    ...rest,
    type:
      oneOf && !type && !rest["x-kubernetes-int-or-string"]
        ? "string"
        : nullable || (isOpen && (items || type === "object"))
          ? undefined
          : type,
    required: required?.filter((name) => !(properties?.[name] as JsonObject | undefined)?.nullable),
    properties: isOpen ? undefined : properties && mapValues(properties, child),
    items: isOpen ? undefined : items && child(items),
    additionalProperties: isObject(additionalProperties) ? child(additionalProperties) : additionalProperties,
  };
}

function flatParameter({ schema, ...parameter }: Parameter): JsonObject {
  return { ...parameter, ...schema };
}

function downgradeOperation({ requestBody, parameters, ...operation }: Operation): JsonObject {
  const responses = { 200: { description: "OK" }, 401: { description: "Unauthorized" } };
  const consumes = Object.keys(requestBody?.content ?? { "*/*": {} });
  return { ...operation, consumes, parameters: parameters.map(flatParameter), responses };
}

export function openApiV2({ info, paths, components }: OpenApi): Swagger {
  const downgradePath = ({ parameters, ...operations }: PathItem): JsonObject => ({
    ...mapValues(operations, downgradeOperation),
    parameters: parameters.map(flatParameter),
  });
  const definitions = mapValues(components.schemas, (schema) => downgrade({ ...schema }));
  return { swagger: "2.0", info, paths: mapValues(paths, downgradePath), definitions };
}

/** Writes the messages of gnostic's OpenAPI v2 protobuf, which is the only form that kubectl and helm ask for. */
class Gnostic {
  readonly writer: Writer = protobuf().Writer.create();

  text(number: number, value: unknown): void {
    for (const item of [value].flat()) if (typeof item === "string") this.writer.uint32((number << 3) | 2).string(item);
  }

  /** Nests one message for each number. */
  nested(numbers: number[], write: () => void): void {
    for (const number of numbers) this.writer.uint32((number << 3) | 2).fork();
    write();
    for (const _ of numbers) this.writer.ldelim();
  }

  named<T>(number: number, entries: [string, T][], write: (value: T) => void): void {
    for (const [name, value] of entries) {
      this.nested([number], () => {
        this.text(1, name);
        this.nested([2], () => write(value));
      });
    }
  }

  extensions(number: number, source: JsonObject): void {
    const entries = Object.entries(source).filter(([name]) => name.startsWith("x-"));
    this.named(number, entries, (value) => this.text(2, JSON.stringify(value)));
  }

  schemas(all: unknown): void {
    this.named(1, Object.entries(all as Record<string, JsonObject>), (schema) => this.schema(schema));
  }

  schema(schema: JsonObject): void {
    const { additionalProperties, items, properties } = schema;
    this.text(1, schema.$ref);
    this.text(2, schema.format);
    this.text(4, schema.description);
    this.text(19, schema.required);
    if (isObject(additionalProperties)) this.nested([21, 1], () => this.schema(additionalProperties));
    if (schema.type) this.nested([22], () => this.text(1, schema.type));
    if (isObject(items)) this.nested([23, 1], () => this.schema(items));
    if (properties) this.nested([25], () => this.schemas(properties));
    this.extensions(31, schema);
  }

  operation(operation: JsonObject): void {
    this.text(5, operation.operationId);
    this.text(7, operation.consumes);
    for (const { name, type } of operation.parameters as JsonObject[]) {
      this.nested([8, 1, 2, 3], () => {
        this.text(2, "query");
        this.text(4, name);
        this.text(6, type);
      });
    }
    this.extensions(13, operation);
  }

  path(item: JsonObject): void {
    for (const [method, number] of Object.entries({ get: 2, put: 3, post: 4, delete: 5, patch: 8 })) {
      const operation = item[method];
      if (isObject(operation)) this.nested([number], () => this.operation(operation));
    }
  }
}

export function encodeSwagger({ swagger, info, paths, definitions }: Swagger): Buffer {
  const out = new Gnostic();
  out.text(1, swagger);
  out.nested([2], () => {
    out.text(1, info.title);
    out.text(2, info.version);
  });
  out.nested([8], () => out.named(2, Object.entries(paths), (item) => out.path(item)));
  out.nested([9], () => out.schemas(definitions));
  return Buffer.from(out.writer.finish());
}
