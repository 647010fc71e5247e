import type { JSONSchemaProps, ValidationRule } from "../../core/api.generated.ts";
import { CelError, compile, type Expression, withoutStrings } from "../cel/expression.ts";
import { newEnvironment } from "../cel/library.ts";
import { type CelType, SchemaTypes } from "../cel/schema-types.ts";
import { duplicate, type FieldError, forbidden, invalid, required } from "../field-errors.ts";
import type { Site } from "./schema-walk.ts";
import { isUnchanged } from "./value-validation.ts";

interface CompiledRule {
  rule: ValidationRule;
  /** It compares with the old value. */
  isTransition: boolean;
  test: Expression | CelError;
  message: Expression | CelError | undefined;
}

interface CompiledRules {
  type: CelType;
  rules: CompiledRule[];
  optionalOf(value: unknown): unknown;
}

const compiled = new WeakMap<JSONSchemaProps, CompiledRules>();

/** The `x-kubernetes-validations` of one schema, compiled against its type. */
export function rulesOf(schema: JSONSchemaProps, isRoot: boolean): CompiledRules {
  const known = compiled.get(schema);
  if (known !== undefined) return known;
  const base = newEnvironment();
  const type = new SchemaTypes(base).of(schema, isRoot || undefined);
  base.registerVariable("self", type.name);
  const rules = (schema["x-kubernetes-validations"] ?? []).map((rule) => {
    const environment = base
      .clone()
      .registerVariable("oldSelf", rule.optionalOldSelf ? `optional<${type.name}>` : type.name);
    const attempt = (source: string): Expression | CelError => {
      try {
        return compile(environment, source);
      } catch (error) {
        if (error instanceof CelError) return error;
        throw error;
      }
    };
    const isTransition = /\boldSelf\b/.test(withoutStrings(rule.rule));
    return {
      rule,
      isTransition,
      test: attempt(rule.rule),
      message: rule.messageExpression ? attempt(rule.messageExpression) : undefined,
    };
  });
  const optionalOf = (self: unknown): unknown =>
    base.evaluate(self === undefined ? "optional.none()" : "optional.of(self)", { self });
  compiled.set(schema, { type, rules, optionalOf });
  return { type, rules, optionalOf };
}

function messageOf({ rule, message }: CompiledRule, variables: Record<string, unknown>): string {
  const fallback = rule.message?.trim() || `failed rule: ${rule.rule.trim()}`;
  try {
    const text = message instanceof CelError ? "" : String(message?.evaluate(variables) ?? "").trim();
    return text === "" || text.includes("\n") ? fallback : text;
  } catch {
    return fallback;
  }
}

function failure({ reason, fieldPath = "" }: ValidationRule, site: Site, message: string): FieldError {
  const field = `${site.path}${fieldPath.replace(/\['(.*?)'\]/g, "[$1]")}`.replace(/^\./, "") || "<nil>";
  if (reason === "FieldValueForbidden") return forbidden(field, message);
  if (reason === "FieldValueRequired") return required(field, message);
  return reason === "FieldValueDuplicate"
    ? duplicate(field, site.schema.type)
    : invalid(field, site.schema.type ?? "", message);
}

export function validateByRules(site: Site): FieldError[] {
  const { schema, value, old = null } = site;
  if (schema["x-kubernetes-validations"] === undefined || value === null) return [];
  const { type, rules, optionalOf } = rulesOf(schema, site.parent === undefined);
  const self = type.convert(value);
  return rules.flatMap((each) => {
    const { rule, isTransition, test } = each;
    if (isTransition ? old === null && !rule.optionalOldSelf : isUnchanged(site)) return [];
    const earlier = isTransition && old !== null ? type.convert(old) : undefined;
    const variables = { self, oldSelf: rule.optionalOldSelf ? optionalOf(earlier) : earlier };
    try {
      if (test instanceof CelError) throw test;
      return test.evaluate(variables) === true ? [] : [failure(rule, site, messageOf(each, variables))];
    } catch (error) {
      if (!(error instanceof CelError)) throw error;
      return [
        invalid(
          site.path || "<nil>",
          schema.type ?? "",
          `${error.message} evaluating rule: ${(rule.message || rule.rule).trim()}`,
        ),
      ];
    }
  });
}
