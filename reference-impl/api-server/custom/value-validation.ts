import type { Ajv, ErrorObject, ValidateFunction } from "ajv";
import { equal, isObject, type JsonObject } from "../../../common/json.ts";
import { lazy } from "../../../common/lazy.ts";
import type { JSONSchemaProps } from "../../core/api.generated.ts";
import { quote } from "../../core/go-text.ts";
import {
  duplicate,
  type FieldError,
  invalid,
  required,
  tooLong,
  tooMany,
  typeInvalid,
  unsupported,
} from "../field-errors.ts";
import { goMatches } from "../regexp.ts";
import { formats, isChecked } from "./formats.ts";
import { itemsOf, keysOf, type Site, valuesOf } from "./schema-walk.ts";

const library = lazy<{ Ajv: typeof Ajv }>("ajv");
/** By the schema's text: every fresh cluster meets the same definitions again, and compiling is slow. */
const validators = new Map<string, ValidateFunction>();
const cacheLimit = 200;
let ajv: Ajv | undefined;

/** The same constraints in JSON Schema's present form. */
function toJsonSchema(schema: JSONSchemaProps, minor: number): JsonObject {
  const inner = (part: JSONSchemaProps): JsonObject => toJsonSchema(part, minor);
  const {
    type,
    format = "",
    minimum,
    maximum,
    exclusiveMinimum,
    exclusiveMaximum,
    nullable,
    properties = {},
    not,
  } = schema;
  const { pattern, multipleOf, minLength, maxLength, minItems, maxItems, minProperties, maxProperties } = schema;
  const types = schema["x-kubernetes-int-or-string"] ? ["integer", "string"] : type && [type];
  const items = itemsOf(schema);
  const values = valuesOf(schema);
  return {
    ...{ pattern, multipleOf, minLength, maxLength, minItems, maxItems, minProperties, maxProperties },
    type: types && nullable ? [...types, "null"] : types,
    format: isChecked(format, minor) ? format : undefined,
    enum: schema.enum,
    required: schema.required,
    [exclusiveMinimum ? "exclusiveMinimum" : "minimum"]: minimum,
    [exclusiveMaximum ? "exclusiveMaximum" : "maximum"]: maximum,
    properties: Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, inner(field)])),
    additionalProperties: values && inner(values),
    items: items && inner(items),
    allOf: schema.allOf?.map(inner),
    anyOf: schema.anyOf?.map(inner),
    oneOf: schema.oneOf?.map(inner),
    not: not && inner(not),
  };
}

export function validatorOf(schema: JSONSchemaProps, minor: number): ValidateFunction {
  const text = JSON.stringify(toJsonSchema(schema, minor));
  const known = validators.get(text);
  if (known !== undefined) return known;
  const regExp = Object.assign(
    (pattern: string) => ({ test: (value: string) => goMatches(pattern, value), toString: () => pattern }),
    { code: "re2" },
  );
  if (validators.size >= cacheLimit) validators.clear();
  if (validators.size === 0) ajv = undefined;
  const lenient = { strict: false, meta: false, validateSchema: false, logger: false, multipleOfPrecision: 9 } as const;
  ajv ??= new (library().Ajv)({
    ...lenient,
    allErrors: true,
    verbose: true,
    ownProperties: true,
    formats,
    code: { regExp, optimize: false },
  });
  const validator = ajv.compile(JSON.parse(text));
  validators.set(text, validator);
  return validator;
}

function typeName(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
}

const bounds: Record<string, string> = {
  minimum: "should be greater than or equal to %",
  maximum: "should be less than or equal to %",
  exclusiveMinimum: "should be greater than %",
  exclusiveMaximum: "should be less than %",
  multipleOf: "should be a multiple of %",
  minLength: "should be at least % chars long",
  pattern: "should match '%'",
  minItems: "should have at least % items",
  minProperties: "should have at least % properties",
};

function toFieldError({ keyword, data, schema, params }: ErrorObject, path: string): FieldError {
  const field = path || "<nil>";
  const size = Array.isArray(data) || isObject(data) ? Object.keys(data).length : undefined;
  const wrongType = (wanted: unknown, found: string): FieldError =>
    typeInvalid(field, found, `${path} in body must be of type ${wanted}: ${quote(found)}`);
  const whole = (problem: string): FieldError => invalid("<nil>", "", `${quote(path)} must ${problem}`);
  switch (keyword) {
    case "required":
      return required(path ? `${path}.${params.missingProperty}` : params.missingProperty);
    case "type":
      return wrongType(
        (schema as string[]).filter((type) => type !== "null"),
        typeName(data),
      );
    case "format":
      return wrongType(schema, data as string);
    case "enum":
      return unsupported(
        field,
        data,
        (schema as unknown[]).map((value) => (typeof value === "string" ? value : JSON.stringify(value))),
      );
    case "maxLength":
      return tooLong(field, schema as number);
    case "maxItems":
    case "maxProperties":
      return tooMany(field, size ?? 0, schema as number);
    case "anyOf":
      return whole("validate at least one schema (anyOf)");
    case "not":
      return whole("not validate the schema (not)");
    case "oneOf":
      return whole(
        `validate one and only one schema (oneOf). Found ${params.passingSchemas ? `${params.passingSchemas.length} valid alternatives` : "none valid"}`,
      );
    default:
      return invalid(field, size ?? data, `${path} in body ${bounds[keyword]?.replace("%", () => String(schema))}`);
  }
}

/** An update may leave a value as it was, even if the schema has since come to forbid it. */
export function isUnchanged(site: Site | undefined): boolean {
  if (site === undefined) return false;
  return site.old === undefined ? isUnchanged(site.parent) : equal(site.value, site.old);
}

/** `sites` are those of the whole value, the root first. */
export function validateValues(validator: ValidateFunction, sites: Site[]): FieldError[] {
  if (validator(sites[0]?.value)) return [];
  const byPointer = new Map(sites.map((site) => [site.pointer, site]));
  // Of alternatives that all fail, Kubernetes explains one.
  const errors = (validator.errors ?? []).filter(({ schemaPath }) => !/\/(any|one)Of\/[1-9]/.test(schemaPath));
  return errors.flatMap((error) => {
    const site = byPointer.get(error.instancePath);
    return isUnchanged(site)
      ? []
      : [toFieldError(error, site?.path ?? error.instancePath.slice(1).replaceAll("/", "."))];
  });
}

/** Sets and keyed lists hold each item once. */
export function validateUniqueItems(site: Site): FieldError[] {
  const { path, schema, value } = site;
  const type = schema["x-kubernetes-list-type"];
  if (!Array.isArray(value) || (type !== "set" && type !== "map") || isUnchanged(site)) return [];
  const seen = new Set<string>();
  return value.flatMap((item, index) => {
    const id = type === "set" ? item : keysOf(item, schema);
    return seen.size === seen.add(JSON.stringify(id)).size ? [duplicate(`${path}[${index}]`, id)] : [];
  });
}
