/**
 * A field of a Go struct of the API: its JSON name (empty where it is inlined), its type, its protobuf number, when
 * JSON leaves it out, and Go's name for its type where that differs.
 *
 * A type is a scalar (`string`, `bool`, `int32`, `int64`, `float64`, `bytes`), one of `specialTypes`, the OpenAPI name
 * of a struct, or one of those behind a prefix: `*` pointer, `[]` slice, `{}` map, and `()` for a named slice, which
 * protobuf wraps in a message. `!` marks a slice that is `[]`, not `null`, when it is missing.
 */
export type WireField = [name: string, type: string, number: number, omit: "" | "empty" | "zero", goType?: string];

/** The structs of the API by OpenAPI name, each with its fields in the order that JSON has them. */
export type WireTypes = Record<string, WireField[]>;

/** Structs that have a JSON form of their own, with the TypeScript type of that form. */
export const specialTypes = {
  Time: "string",
  MicroTime: "string",
  Quantity: "string",
  IntOrString: "number | string",
  RawExtension: "unknown",
  FieldsV1: "Record<string, unknown>",
  JSON: "unknown",
  JSONSchemaPropsOrArray: "JSONSchemaProps | JSONSchemaProps[]",
  JSONSchemaPropsOrBool: "JSONSchemaProps | boolean",
  JSONSchemaPropsOrStringArray: "JSONSchemaProps | string[]",
} as const;

export type SpecialType = keyof typeof specialTypes;

export function isSpecial(type: string): type is SpecialType {
  return Object.hasOwn(specialTypes, type);
}

export function shortName(openApiName: string): string {
  return openApiName.slice(openApiName.lastIndexOf(".") + 1);
}
