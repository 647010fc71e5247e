import { member } from "../../common/json.ts";

/** The parts of an OpenAPI schema that decide how values merge. */
export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  oneOf?: Schema[];
  type?: string;
  description?: string;
  format?: string;
  default?: unknown;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  "x-kubernetes-list-type"?: string;
  "x-kubernetes-list-map-keys"?: string[];
  "x-kubernetes-map-type"?: string;
  "x-kubernetes-patch-strategy"?: string;
  "x-kubernetes-patch-merge-key"?: string;
  "x-kubernetes-preserve-unknown-fields"?: boolean;
  "x-kubernetes-group-version-kind"?: { group: string; version: string; kind: string }[];
}

export type Schemas = Record<string, Schema>;

export const referencePrefix = "#/components/schemas/";

/** A schema with its references followed on demand, for walking beside a value. */
export class Shape {
  /** Anything at all: maps merge by key, and lists are replaced. */
  static readonly free: Shape = new Shape({}, {});
  readonly schema: Schema;
  private readonly definitions: Schemas;
  private readonly children = new Map<Schema, Shape>();

  constructor(schema: Schema, definitions: Schemas) {
    const reference = schema.$ref ?? schema.allOf?.[0]?.$ref;
    this.schema = reference ? { ...definitions[reference.slice(referencePrefix.length)], ...schema } : schema;
    this.definitions = definitions;
  }

  static named(name: string, definitions: Schemas): Shape {
    return new Shape({ $ref: referencePrefix + name }, definitions);
  }

  declares(name: string): boolean {
    return member(this.schema.properties, name) !== undefined;
  }

  /** The shape of a field or a map's value, or `undefined` for a field that is not allowed. */
  field(name: string): Shape | undefined {
    const { properties, additionalProperties } = this.schema;
    const schema = member(properties, name) ?? additionalProperties;
    if (typeof schema === "object") return this.child(schema);
    const open = schema ?? (properties === undefined || this.schema["x-kubernetes-preserve-unknown-fields"]);
    return open ? Shape.free : undefined;
  }

  get item(): Shape {
    return this.schema.items ? this.child(this.schema.items) : Shape.free;
  }

  /** The field that names a list's items in a strategic merge patch. */
  get mergeKey(): string | undefined {
    return this.schema["x-kubernetes-patch-merge-key"];
  }

  patchesBy(strategy: "merge" | "replace" | "retainKeys"): boolean {
    return this.schema["x-kubernetes-patch-strategy"]?.includes(strategy) ?? false;
  }

  /** For server-side apply: the fields that name a list's items, none for a set, and `undefined` for an atomic list. */
  get listKeys(): readonly string[] | undefined {
    const type = this.schema["x-kubernetes-list-type"];
    if (type === "map") return this.schema["x-kubernetes-list-map-keys"];
    if (type === "set") return [];
    if (type === "atomic" || !this.patchesBy("merge")) return undefined;
    return this.mergeKey === undefined ? [] : [this.mergeKey];
  }

  get isAtomicMap(): boolean {
    return this.schema["x-kubernetes-map-type"] === "atomic";
  }

  private child(schema: Schema): Shape {
    let shape = this.children.get(schema);
    if (shape === undefined) {
      shape = new Shape(schema, this.definitions);
      this.children.set(schema, shape);
    }
    return shape;
  }
}
