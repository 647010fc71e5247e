import { isSpecial, shortName, type WireField, type WireTypes } from "../../reference-impl/core/wire-types.ts";
import type { GoBinary, GoField, GoType } from "./go-binary.ts";

/** No stored object has these empty, so the reference reads them as `[]` where Go has `null`. */
const neverNull: ReadonlySet<string> = new Set(["io.k8s.api.core.v1.PodSpec.containers"]);

/** `k8s.io/api/core/v1` and `v1.Pod` give `io.k8s.api.core.v1.Pod`. */
function openApiName(struct: GoType): string {
  const [host = "", ...folders] = struct.packagePath.split("/");
  return [...host.split(".").reverse(), ...folders, shortName(struct.text)].join(".");
}

function tagParts(field: GoField, key: string): string[] | undefined {
  return new RegExp(`\\b${key}:"([^"]*)"`).exec(field.tag)?.[1]?.split(",");
}

/**
 * The named structs and all that they contain. OpenAPI doesn't tell field order, protobuf numbers, or whether a zero
 * is kept (`replicas: 0`) or dropped (`minReadySeconds: 0`), but the server's own type information does.
 */
export function readWireTypes(binary: GoBinary, roots: Iterable<string>): WireTypes {
  const types: WireTypes = {};

  function typeOf(type: GoType): string {
    if (type.kind === "pointer") return `*${typeOf(type.element)}`;
    if (type.kind === "map") return `{}${typeOf(type.element)}`;
    if (type.kind === "slice") {
      if (type.element.kind === "uint8") return "bytes";
      return `${type.named ? "()" : "[]"}${typeOf(type.element)}`;
    }
    if (type.kind !== "struct") return type.kind;
    if (isSpecial(shortName(type.text))) return shortName(type.text);
    const name = openApiName(type);
    if (types[name] === undefined) {
      types[name] = [];
      types[name] = type.fields.flatMap((field) => describe(name, field));
    }
    return name;
  }

  function describe(struct: string, field: GoField): WireField[] {
    const [name, ...options] = tagParts(field, "json") ?? [];
    if (name === undefined || name === "-") return [];
    const type = typeOf(field.type);
    const number = Number(tagParts(field, "protobuf")?.[1] ?? 0);
    const omit = options.includes("omitzero") ? "zero" : options.includes("omitempty") ? "empty" : "";
    const goType = field.type.text.replace(/^\*/, "");
    const described: WireField = [name, neverNull.has(`${struct}.${name}`) ? `!${type}` : type, number, omit];
    if (goType !== type.replace(/^\*/, "")) described.push(goType);
    return [described];
  }

  const wanted = new Set(roots);
  for (const struct of binary.structs()) {
    if (wanted.has(openApiName(struct))) typeOf(struct);
  }
  return types;
}
