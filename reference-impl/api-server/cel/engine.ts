export { OutOfBudget, Scope } from "../admission/scope.ts";
export { RuleRun, rulesOf } from "../custom/validation-rules.ts";
export { AdmissionCompiler } from "./admission-expressions.ts";
export { fromCel } from "./data.ts";
export { usableMessage } from "./expression.ts";
export { largestRequest } from "./schema-types.ts";
export { typeWarnings } from "./type-warnings.ts";
