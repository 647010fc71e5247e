import { readFileSync } from "node:fs";
import type { JsonObject } from "../../common/json.ts";
import type { WireField } from "../../reference-impl/core/wire-types.ts";

/** A field of a struct as `types.go` declares it. */
interface Declaration {
  goType: string;
  tag: string;
  /** The lines such as `+listType=map` in its comment. */
  markers: string[];
}

export interface Described {
  schema: JsonObject;
  fields: WireField[];
  /** The OpenAPI names of the structs in its fields. */
  needs: string[];
}

const meta = "io.k8s.apimachinery.pkg.apis.meta.v1.";
const scalars: Record<string, JsonObject> = {
  string: { type: "string" },
  bool: { type: "boolean" },
  int32: { format: "int32", type: "integer" },
  int64: { format: "int64", type: "integer" },
  bytes: { format: "byte", type: "string" },
};

function tagParts({ tag }: Declaration, key: string): string[] {
  return new RegExp(`\\b${key}:"([^"]*)"`).exec(tag)?.[1]?.split(",") ?? [];
}

function marked({ markers }: Declaration, name: string): string[] {
  return markers.filter((marker) => marker.split("=")[0] === name).map((marker) => marker.slice(name.length + 1));
}

function schemaOf(type: string): JsonObject {
  if (type.startsWith("*")) return schemaOf(type.slice(1));
  if (type.startsWith("[]")) return { items: schemaOf(type.slice(2)), type: "array" };
  if (type.startsWith("{}")) return { additionalProperties: schemaOf(type.slice(2)), type: "object" };
  return scalars[type] ?? { allOf: [{ $ref: `#/components/schemas/${type === "Time" ? meta + type : type}` }] };
}

function mergeHints(field: Declaration): JsonObject {
  const keys = marked(field, "listMapKey");
  return {
    "x-kubernetes-list-map-keys": keys.length > 0 ? keys : undefined,
    "x-kubernetes-list-type": marked(field, "listType")[0],
    "x-kubernetes-patch-merge-key": tagParts(field, "patchMergeKey")[0],
    "x-kubernetes-patch-strategy": tagParts(field, "patchStrategy")[0],
  };
}

/** The structs of one package of Kubernetes' API, read from its source. */
export class GoSource {
  readonly #text: string;
  readonly #prefix: string;

  /** `prefix` starts the OpenAPI names of its types. */
  constructor(files: string[], prefix: string) {
    this.#text = files.map((file) => readFileSync(file, "utf8")).join("\n");
    this.#prefix = prefix;
  }

  /** A field behind a feature gate is left out. */
  describe(struct: string): Described {
    const properties: JsonObject = {};
    const required: string[] = [];
    const fields = this.#declarations(struct)
      .filter((field) => marked(field, "featureGate").length === 0)
      .map((field): WireField => {
        const [name = "", ...options] = tagParts(field, "json");
        const type = this.#wireType(field.goType);
        const omit = options.includes("omitempty") ? "empty" : "";
        if (name === "") Object.assign(properties, { apiVersion: scalars.string, kind: scalars.string });
        else properties[name] = { ...schemaOf(type), ...mergeHints(field) };
        const isRequired = marked(field, "required").length > 0 || (!omit && marked(field, "optional").length === 0);
        if (name !== "" && isRequired) required.push(name);
        return [name, type, Number(tagParts(field, "protobuf")[1] ?? 0), omit];
      });
    const needs = fields.flatMap(([, type]) => /io\.k8s\..*/.exec(type) ?? []);
    return {
      schema: { properties, required: required.length > 0 ? required : undefined, type: "object" },
      fields,
      needs,
    };
  }

  #declarations(struct: string): Declaration[] {
    const body = new RegExp(`^type ${struct} struct \\{\\n(.*?)^\\}`, "ms").exec(this.#text)?.[1];
    if (body === undefined) throw new Error(`the source of ${this.#prefix} has no struct ${struct}`);
    const declarations: Declaration[] = [];
    let markers: string[] = [];
    for (const line of body.split("\n").map((each) => each.trim())) {
      if (line.startsWith("// +")) markers.push(line.slice(4));
      const [, goType, tag = ""] = (!line.startsWith("//") && /(\S+)\s+`(.*)`/.exec(line)) || [];
      if (goType) declarations.push({ goType, tag, markers });
      if (goType || line === "") markers = [];
    }
    return declarations;
  }

  #wireType(goType: string): string {
    if (goType === "[]byte") return "bytes";
    const [, prefix, rest = ""] = /^(\*|\[\]|map\[string\])(.*)/.exec(goType) ?? [];
    if (prefix) return (prefix.startsWith("map") ? "{}" : prefix) + this.#wireType(rest);
    if (goType === "metav1.Time") return "Time";
    if (goType.startsWith("metav1.")) return meta + goType.slice("metav1.".length);
    if (goType.startsWith("types.") || this.#text.includes(`\ntype ${goType} string\n`)) return "string";
    return Object.hasOwn(scalars, goType) ? goType : this.#prefix + goType;
  }
}
