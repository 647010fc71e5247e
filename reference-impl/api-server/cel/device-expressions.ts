import { environmentWith } from "./base-environment.ts";
import { CelError, compile } from "./expression.ts";
import { dyn, mapOf, objectOf, showType, string } from "./language/types.ts";

const byDomain = mapOf(string, mapOf(string, dyn));
const device = objectOf("kubernetes.DRADevice", { driver: string, attributes: byDomain, capacity: byDomain });

/** Why an expression cannot select devices, if it cannot. The reference allocates none, so it never runs one. */
export function deviceExpressionProblem(source: string): string | undefined {
  // Only these expressions have `cel.bind`.
  if (source.includes("cel.bind(")) return undefined;
  const expression = compile(source, environmentWith({ device }));
  if (expression instanceof CelError) return `compilation failed: ${expression.message}`;
  const type = showType(expression.type);
  return type === "bool" || type === "dyn" ? undefined : `must evaluate to bool or the unknown type, not ${type}`;
}
