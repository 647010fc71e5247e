import { check } from "./language/checker.ts";
import { foldConstants } from "./language/constants.ts";
import type { Environment } from "./language/environment.ts";
import { attempt, CelError, Mistake, reportOf } from "./language/errors.ts";
import { estimateCost, type Limits } from "./language/estimate.ts";
import { Evaluator, type Variables } from "./language/evaluator.ts";
import { Budget, Meter } from "./language/meter.ts";
import { parse } from "./language/parser.ts";
import { type Node, nodesOf, typeOf } from "./language/syntax.ts";
import type { Type } from "./language/types.ts";
import type { Value } from "./language/values.ts";
import { checkLiterals } from "./literal-checks.ts";

export { CelError };

export interface Expression {
  type: Type;
  /** The most that a run can cost. */
  estimatedCost: number;
  mentions(variable: string): boolean;
  /** What the run costs is taken from the budget, even if it fails. */
  evaluate(variables: Variables, budget?: Budget): Value | CelError;
}

function checked(source: string, environment: Environment): Node | CelError {
  try {
    const { root, mistakes } = check(parse(source), environment);
    const found = mistakes.length > 0 ? mistakes : checkLiterals(root);
    return found.length > 0 ? reportOf(source, found) : root;
  } catch (error) {
    if (error instanceof Mistake) return reportOf(source, [error]);
    throw error;
  }
}

function run(evaluator: Evaluator, root: Node): Value | CelError {
  try {
    return evaluator.evaluate(root);
  } catch (error) {
    if (error instanceof CelError) return error;
    // A string has grown beyond what JavaScript can hold.
    if (error instanceof RangeError) return new CelError(error.message);
    throw error;
  }
}

/** An expression that is ready to run, or why it does not compile. */
export function compile(
  source: string,
  environment: Environment,
  limits: Limits = () => undefined,
): Expression | CelError {
  const root = checked(source, environment);
  if (root instanceof CelError) return root;
  const names = new Set(nodesOf(root).flatMap((node) => (node.kind === "name" ? node.name : [])));
  const estimatedCost = estimateCost(root, limits);
  const folded = attempt(() => foldConstants(root, environment));
  if (folded instanceof CelError) return folded;
  return {
    type: typeOf(root),
    estimatedCost,
    mentions: (variable) => names.has(variable),
    evaluate(variables, budget = new Budget()) {
      const meter = new Meter();
      const outcome = run(new Evaluator(environment, variables, meter), root);
      budget.remaining -= meter.cost;
      return outcome;
    },
  };
}

const longestMessage = 5 * 1024;

/** What a `messageExpression` gave, if that is one line of text and not too long. */
export function usableMessage(outcome: unknown): string | undefined {
  const text = typeof outcome === "string" ? outcome.trim() : "";
  return text === "" || text.includes("\n") || Buffer.byteLength(text) > longestMessage ? undefined : text;
}
