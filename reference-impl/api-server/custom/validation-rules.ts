import type { JSONSchemaProps, ValidationRule } from "../../core/api.generated.ts";
import { environmentWith } from "../cel/base-environment.ts";
import { toCel } from "../cel/data.ts";
import { CelError, compile, type Expression, usableMessage } from "../cel/expression.ts";
import { attempt, CostLimitError } from "../cel/language/errors.ts";
import type { Variables } from "../cel/language/evaluator.ts";
import { Budget } from "../cel/language/meter.ts";
import { optionalOf } from "../cel/language/types.ts";
import { Optional } from "../cel/language/values.ts";
import { asResource, type Declared, declare, limitsOf } from "../cel/schema-types.ts";
import { duplicate, type FieldError, forbidden, invalid, required } from "../field-errors.ts";
import { resolveFieldPath, rulePathOf } from "./rule-paths.ts";
import type { Site } from "./schema-walk.ts";
import { isUnchanged } from "./value-validation.ts";

export interface CompiledRule {
  rule: ValidationRule;
  /** It compares with the old value. */
  isTransition: boolean;
  test: Expression | CelError;
  message: Expression | CelError | undefined;
}

interface CompiledRules {
  /** The schema as the rules see it. */
  schema: JSONSchemaProps;
  self: Declared;
  rules: CompiledRule[];
}

function compileRule(rule: ValidationRule, self: Declared): CompiledRule {
  const oldSelf = rule.optionalOldSelf ? optionalOf(self.type) : self.type;
  const environment = environmentWith({ self: self.type, oldSelf });
  const test = compile(rule.rule, environment, limitsOf(self));
  const message = rule.messageExpression ? compile(rule.messageExpression, environment, limitsOf(self)) : undefined;
  return { rule, isTransition: !(test instanceof CelError) && test.mentions("oldSelf"), test, message };
}

const compiled = new WeakMap<JSONSchemaProps, CompiledRules | undefined>();

/** The `x-kubernetes-validations` of one schema, compiled against its type. `undefined` if it has no type. */
export function rulesOf(given: JSONSchemaProps, isRoot: boolean): CompiledRules | undefined {
  if (!compiled.has(given)) {
    const schema = isRoot ? asResource(given) : given;
    const self = declare(schema, "selfType");
    const rules = given["x-kubernetes-validations"] ?? [];
    compiled.set(given, self && { schema, self, rules: rules.map((rule) => compileRule(rule, self)) });
  }
  return compiled.get(given);
}

function failure({ reason, fieldPath = "" }: ValidationRule, site: Site, message: string): FieldError {
  const { schema } = site;
  const field = [rulePathOf(site), resolveFieldPath(fieldPath, schema)].filter(Boolean).join(".") || "<nil>";
  if (reason === "FieldValueForbidden") return forbidden(field, message);
  if (reason === "FieldValueRequired") return required(field, message);
  return reason === "FieldValueDuplicate" ? duplicate(field, schema.type) : invalid(field, schema.type ?? "", message);
}

/** The rules of one object, run on one budget. */
export class RuleRun {
  readonly errors: FieldError[] = [];
  /** Broken rules that are let pass, because the update leaves their values as they were. */
  readonly tolerated: FieldError[] = [];
  readonly #budget = new Budget();
  #isOver = false;

  /** `isResource` says whether the first site is a whole object, and not a default. */
  constructor(sites: Site[], isResource: boolean) {
    for (const site of sites) {
      if (this.#isOver || site.value === null || !site.schema["x-kubernetes-validations"]) continue;
      const problem = attempt(() => this.#visit(site, isResource && site.parent === undefined));
      if (problem instanceof CelError) this.#report(site, problem.message);
    }
  }

  #visit(site: Site, isRoot: boolean): void {
    const { value, old = null } = site;
    const { schema, rules = [] } = rulesOf(site.schema, isRoot) ?? {};
    const self = toCel(value, schema);
    const earlier = old !== null && rules.some(({ isTransition }) => isTransition) ? toCel(old, schema) : undefined;
    for (const each of rules) {
      const { rule, isTransition } = each;
      if (this.#isOver || (isTransition && old === null && !rule.optionalOldSelf)) continue;
      this.#check(each, site, { self, oldSelf: rule.optionalOldSelf ? new Optional(earlier) : earlier }, earlier);
    }
  }

  #check(
    { rule, test, message, isTransition }: CompiledRule,
    site: Site,
    variables: Variables,
    earlier: Variables[string],
  ): void {
    const name = (rule.message || rule.rule).trim();
    const verdict = test instanceof CelError ? test : test.evaluate(variables, this.#budget);
    if (this.#endsRun(verdict, site, name) || verdict === true) return;
    if (verdict instanceof CelError) {
      this.#report(site, `${verdict.message} evaluating rule: ${name}`);
      return;
    }
    // Kubernetes gives a message the plain old value, even where the rule has an optional one.
    const computed =
      message instanceof CelError ? "" : message?.evaluate({ ...variables, oldSelf: earlier }, this.#budget);
    if (this.#endsRun(computed, site, name)) return;
    const text = usableMessage(computed) ?? (rule.message ? name : `failed rule: ${name}`);
    (!isTransition && isUnchanged(site) ? this.tolerated : this.errors).push(failure(rule, site, text));
  }

  #endsRun(outcome: unknown, site: Site, name: string): boolean {
    const ending = "no further validation rules will be run";
    if (this.#budget.isExhausted) this.#report(site, `validation failed due to running out of cost budget, ${ending}`);
    else if (outcome instanceof CostLimitError)
      this.#report(site, `'${outcome.message}': ${ending} due to call cost exceeds limit for rule: ${name}`);
    else return false;
    this.#isOver = true;
    return true;
  }

  #report(site: Site, detail: string): void {
    this.errors.push(invalid(rulePathOf(site) || "<nil>", site.schema.type ?? "", detail));
  }
}
