import type { JSONSchemaProps, ValidationRule } from "../../core/api.generated.ts";
import { cel } from "../cel/index.ts";
import { type FieldError, forbidden, invalid, required } from "../field-errors.ts";
import { each, oneOf, when } from "../kinds/checks.ts";
import { resolveFieldPath } from "./rule-paths.ts";
import type { CompiledRule } from "./validation-rules.ts";

/** A place in the schema of a definition. */
export interface SchemaNode {
  path: string;
  schema: JSONSchemaProps;
  level: "root" | "field" | "item";
  /** The list above, if any, whose items cannot be matched with their old selves. */
  unkeyedList: string | undefined;
  /** How many values of it one object can have, if the lists and maps above all have limits. */
  occurrences: number | undefined;
}

interface Estimate {
  field: string;
  what: "rule" | "messageExpression";
  cost: number;
}

const costLimitOfRule = 10_000_000;
const costLimitOfSchema = 100_000_000;
const reasons = ["FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"];

function hasLineBreak(text: string): boolean {
  return /[\n\r]/.test(text.trim());
}

function validateTexts(at: string, { rule, message = "" }: ValidationRule): FieldError[] {
  if (!rule?.trim()) return [required(`${at}.rule`, "rule is not specified")];
  if (message && !message.trim()) return [invalid(`${at}.message`, message, "must be non-empty if specified")];
  if (hasLineBreak(message)) return [invalid(`${at}.message`, message, "must not contain line breaks")];
  return when(hasLineBreak(rule) && !message, () =>
    required(`${at}.message`, "message must be specified if rule contains line breaks"),
  );
}

/** What can be told of a node's rules without compiling them. */
export function validateRuleFields({ path, schema }: SchemaNode): FieldError[] {
  return each(`${path}.x-kubernetes-validations`, schema["x-kubernetes-validations"], (at, rule) => [
    ...validateTexts(at, rule),
    ...when(rule.messageExpression && !rule.messageExpression.trim(), () =>
      required(`${at}.messageExpression`, "messageExpression must be non-empty if specified"),
    ),
    ...oneOf(`${at}.reason`, rule.reason, reasons),
    ...when(resolveFieldPath(rule.fieldPath ?? "", schema) === undefined, () =>
      invalid(`${at}.fieldPath`, rule.fieldPath, "must be a valid path"),
    ),
  ]);
}

/** A rule as Go prints its internal form. */
function shown({
  rule,
  message = "",
  messageExpression = "",
  reason,
  fieldPath = "",
  optionalOldSelf,
}: ValidationRule): object {
  return {
    Rule: rule,
    Message: message,
    MessageExpression: messageExpression,
    Reason: reason ?? null,
    FieldPath: fieldPath,
    OptionalOldSelf: optionalOldSelf ?? null,
  };
}

function validateTypes(at: string, { rule, test, message }: CompiledRule): FieldError[] {
  const refuse = (key: string, detail: string): FieldError[] => [invalid(`${at}.${key}`, shown(rule), detail)];
  if (test instanceof Error) return refuse("rule", `compilation failed: ${test.message}`);
  if (test.type.name !== "bool") return refuse("rule", "cel expression must evaluate to a bool");
  if (message instanceof Error)
    return refuse("messageExpression", `messageExpression compilation failed: ${message.message}`);
  return message && message.type.name !== "string"
    ? refuse("messageExpression", "messageExpression must evaluate to a string")
    : [];
}

function validateUseOfOld(at: string, { rule, isTransition }: CompiledRule, { unkeyedList }: SchemaNode): FieldError[] {
  if (!isTransition) {
    return when(rule.optionalOldSelf !== undefined, () =>
      invalid(`${at}.optionalOldSelf`, rule.optionalOldSelf, "may not be set if oldSelf is not used in rule"),
    );
  }
  return when(unkeyedList, () =>
    invalid(
      `${at}.rule`,
      rule.rule,
      `oldSelf cannot be used on the uncorrelatable portion of the schema within ${unkeyedList}`,
    ),
  );
}

function validateCompiled(node: SchemaNode): FieldError[] {
  const field = `${node.path}.x-kubernetes-validations`;
  const compiled = cel().rulesOf(node.schema, node.level === "root");
  if (compiled === undefined) {
    const message =
      "Internal error: internal error: failed to construct type information for x-kubernetes-validations rules: unable to convert structural schema to CEL declarations";
    return [{ reason: "InternalError", field, message }];
  }
  return each(field, compiled.rules, (at, rule) => [...validateTypes(at, rule), ...validateUseOfOld(at, rule, node)]);
}

/** A rule counts as often as its value can occur. A message counts once. */
function estimatesOf({ path, schema, level, occurrences }: SchemaNode): Estimate[] {
  const compiled = cel().rulesOf(schema, level === "root");
  if (compiled === undefined) return [];
  const times = occurrences ?? Math.floor(cel().largestRequest / (compiled.self.smallest + 1));
  return compiled.rules.flatMap(({ test, message }, index): Estimate[] => {
    if (test instanceof Error || test.type.name !== "bool") return [];
    const at = `${path}.x-kubernetes-validations[${index}]`;
    const ofMessage = message instanceof Error ? 0 : (message?.estimatedCost ?? 0);
    return [
      { field: `${at}.rule`, what: "rule", cost: test.estimatedCost * times },
      { field: `${at}.messageExpression`, what: "messageExpression", cost: ofMessage },
    ];
  });
}

function overBudget(field: string, what: string, factor: number): FieldError {
  const excess = factor > 100 ? "more than 100" : factor.toFixed(factor < 1.5 ? 6 : 1);
  const advice =
    "try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared";
  return forbidden(field, `${what} exceeds budget by factor of ${excess}x (${advice})`);
}

function validateCosts(root: string, estimates: Estimate[]): FieldError[] {
  const errors = estimates
    .filter(({ cost }) => cost > costLimitOfRule)
    .map(({ field, what, cost }) => overBudget(field, `estimated ${what} cost`, cost / costLimitOfRule));
  const total = estimates.reduce((sum, { cost }) => sum + cost, 0);
  if (total <= costLimitOfSchema) return errors;
  const dearest = estimates.filter(({ cost }) => cost >= costLimitOfSchema / 100).sort((a, b) => b.cost - a.cost);
  const blame = "contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema";
  return [
    ...errors,
    ...dearest.slice(0, 4).map(({ field }) => forbidden(field, blame)),
    overBudget(
      root,
      "x-kubernetes-validations estimated rule cost total for entire OpenAPIv3 schema",
      total / costLimitOfSchema,
    ),
  ];
}

/** Compiles the rules of the sound schema at `root`, and estimates what they can cost. */
export function validateRules(root: string, nodes: SchemaNode[]): FieldError[] {
  const withRules = nodes.filter(({ schema }) => schema["x-kubernetes-validations"]?.length);
  return [...withRules.flatMap(validateCompiled), ...validateCosts(root, withRules.flatMap(estimatesOf))];
}
