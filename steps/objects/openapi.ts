import { anything, listOf, prose, record, type Shape, scalar } from "../language/shapes.ts";
import { objectMetadata } from "./unpublished-kinds.ts";

/** The parts of an OpenAPI schema that tell which fields there are. */
export interface Schema {
  type?: string;
  $ref?: string;
  allOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  "x-kubernetes-preserve-unknown-fields"?: boolean;
  "x-kubernetes-embedded-resource"?: boolean;
  "x-kubernetes-group-version-kind"?: { group: string; version: string; kind: string }[];
}

/** The fields in which Kubernetes words things itself. A container's last message is the container's. */
const proseFields =
  /^io\.k8s\..*((?<!ContainerStateTerminated)\.message|\.note|\.evaluationError|AccessReviewStatus\.reason|(TokenReviewStatus|ComponentCondition)\.error|ExpressionWarning\.warning)$/;

const everyObject = record("apiVersion kind", { metadata: objectMetadata }).fields;

/** Turns the schemas of one OpenAPI document into shapes. */
export class OpenApi {
  readonly #schemas: Record<string, Schema>;
  readonly #names = new Map<string, string>();
  readonly #shapes = new Map<string, Shape>();

  constructor(schemas: Record<string, Schema> = {}) {
    this.#schemas = schemas;
    for (const [name, schema] of Object.entries(schemas)) {
      for (const { group, version, kind } of schema["x-kubernetes-group-version-kind"] ?? [])
        this.#names.set(`${group ? `${group}/` : ""}${version} ${kind}`, name);
    }
  }

  shapeOfKind(apiVersion: string, kind: string): Shape | undefined {
    const name = this.#names.get(`${apiVersion} ${kind}`);
    return name === undefined ? undefined : this.#named(name);
  }

  /** Of a definition's schema, which need not list what every object has. */
  shapeOfCustom(schema: Schema): Shape {
    return this.#shapeOf({ ...schema, "x-kubernetes-embedded-resource": true });
  }

  #named(name: string): Shape {
    const known = this.#shapes.get(name);
    if (known) return known;
    // It is known before it is filled in, since a schema may hold itself.
    const shape: Shape = {};
    this.#shapes.set(name, shape);
    const schema = this.#schemas[name] ?? {};
    const isFreeForm = !schema.properties && !schema.oneOf && (schema.type ?? "object") === "object";
    return Object.assign(shape, isFreeForm ? anything : this.#shapeOf(schema, name));
  }

  #shapeOf(schema: Schema, name = ""): Shape {
    const reference = schema.$ref ?? schema.allOf?.[0]?.$ref;
    if (reference) return this.#named(reference.replace(/.*\//, ""));
    const { type, properties = {}, additionalProperties: others, items } = schema;
    const keepsAll = schema["x-kubernetes-preserve-unknown-fields"] || others === true;
    if (items) return listOf(keepsAll ? anything : this.#shapeOf(items));
    if (keepsAll && type === undefined && !schema.properties) return anything;
    if (type !== "object" && !schema.properties) return scalar;
    const fields = Object.entries(properties).map(([field, own]) => [
      field,
      proseFields.test(`${name}.${field}`) ? prose : this.#shapeOf(own),
    ]);
    const unlisted = keepsAll ? anything : undefined;
    return {
      fields: { ...Object.fromEntries(fields), ...(schema["x-kubernetes-embedded-resource"] && everyObject) },
      others: typeof others === "object" ? this.#shapeOf(others) : unlisted,
    };
  }
}
