import type { MutatingAdmissionPolicySpec, ValidatingAdmissionPolicySpec } from "../../core/api.generated.ts";
import { type FieldError, invalid, required } from "../field-errors.ts";
import { each } from "../kinds/checks.ts";
import type { AdmissionCompiler, Owner, Purpose } from "./admission-expressions.ts";
import { cel } from "./index.ts";

type Check = (field: string, source: string | undefined, purpose: Purpose) => FieldError[];

function checkWith(compiler: AdmissionCompiler): Check {
  return (field, source, purpose) => {
    if (!source?.trim()) return [required(field, "expression is not specified")];
    const expression = compiler.compile(source, purpose);
    return expression instanceof Error ? [invalid(field, source, expression.message)] : [];
  };
}

/** Compiles the `matchConditions` of the webhook or the policy's spec that lies at `at`. */
export function validateConditionExpressions(at: string, { matchConditions, paramKind }: Owner): FieldError[] {
  if (matchConditions === undefined) return [];
  const check = checkWith(new (cel().AdmissionCompiler)({ paramKind }));
  return each(`${at}.matchConditions`, matchConditions, (field, { expression }) =>
    check(`${field}.expression`, expression, "condition"),
  );
}

/** Compiles every expression of a policy. */
export function validatePolicyExpressions(
  spec: ValidatingAdmissionPolicySpec & MutatingAdmissionPolicySpec,
): FieldError[] {
  const compiler = new (cel().AdmissionCompiler)(spec);
  const check = checkWith(compiler);
  const inVariables = (spec.variables ?? []).flatMap(({ expression }, index) => {
    const field = `spec.variables[${index}].expression`;
    const variable = compiler.variables[index];
    if (!expression?.trim()) return required(field, "expression is not specified");
    return variable instanceof Error ? invalid(field, expression, `compilation failed: ${variable.message}`) : [];
  });
  return [
    ...validateConditionExpressions("spec", spec),
    ...inVariables,
    ...each("spec.validations", spec.validations, (at, { expression, messageExpression }) => [
      ...check(`${at}.expression`, expression, "validation"),
      ...(messageExpression?.trim() ? check(`${at}.messageExpression`, messageExpression, "message") : []),
    ]),
    ...each("spec.auditAnnotations", spec.auditAnnotations, (at, { valueExpression }) =>
      check(`${at}.valueExpression`, valueExpression, "annotation"),
    ),
    ...each("spec.mutations", spec.mutations, (at, mutation) => {
      const purpose = mutation.patchType === "JSONPatch" ? "jsonPatch" : "applyConfiguration";
      return mutation[purpose] ? check(`${at}.${purpose}.expression`, mutation[purpose].expression, purpose) : [];
    }),
  ];
}
