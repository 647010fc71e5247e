import { isObject } from "../../../common/json.ts";
import type { JSONSchemaProps } from "../../core/api.generated.ts";
import { cel } from "../cel/index.ts";
import { type FieldError, invalid, required } from "../field-errors.ts";
import { type Site, sitesOf } from "./schema-walk.ts";
import { validateUniqueItems, validateValues, validatorOf } from "./value-validation.ts";

/** After one of these a rule could meet a value that its types or its cost did not reckon with. */
const blocking = /^FieldValue(NotSupported|Required|TooLong|TooMany|TypeInvalid)$/;
const validators = new WeakMap<JSONSchemaProps, ReturnType<typeof validatorOf>>();
const withRules = new WeakMap<JSONSchemaProps, boolean>();

function validateEmbedded({ path, schema, value }: Site): FieldError[] {
  if (!schema["x-kubernetes-embedded-resource"] || !isObject(value)) return [];
  return ["apiVersion", "kind"].filter((key) => !value[key]).map((key) => required(`${path}.${key}`));
}

function hasRules(schema: JSONSchemaProps): boolean {
  const found = withRules.get(schema) ?? JSON.stringify(schema).includes('"x-kubernetes-validations":');
  withRules.set(schema, found);
  return found;
}

/** Checks a value against its schema and then its rules. `old` is the stored value, on an update. */
export function validateBySchema(
  schema: JSONSchemaProps,
  value: unknown,
  old: unknown,
  minor: number,
  isResource = true,
): FieldError[] {
  const validator = validators.get(schema) ?? validatorOf(schema, minor);
  validators.set(schema, validator);
  const sites = sitesOf(schema, value, old);
  const errors = [
    ...validateValues(validator, sites),
    ...sites.flatMap(validateEmbedded),
    ...sites.flatMap(validateUniqueItems),
  ];
  if (!hasRules(schema)) return errors;
  if (!errors.some(({ reason }) => blocking.test(reason)))
    return [...errors, ...new (cel().RuleRun)(sites, isResource).errors];
  const skipped =
    "some validation rules were not checked because the object was invalid; correct the existing errors to complete validation";
  return [...errors, invalid("<nil>", null, skipped)];
}

/** An update may keep a value that breaks a rule, and is told so. */
export function warningsOfRules(schema: JSONSchemaProps, object: unknown, old: unknown): string[] {
  if (old === undefined || !hasRules(schema)) return [];
  return new (cel().RuleRun)(sitesOf(schema, object, old), true).tolerated.map(
    ({ field, message }) => `${field}: ${message}`,
  );
}
