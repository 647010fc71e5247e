import type { MatchCondition, Variable } from "../../core/api.generated.ts";
import { admissionExpression, Question, toCel } from "../cel/admission-expressions.ts";
import { CelError } from "../cel/expression.ts";
import { type Access, type Decision, noOpinion } from "../security/access.ts";
import type { Attempt } from "./admission.ts";
import { namespaceOf, type Review } from "./matching.ts";

/** What the CEL expressions of one policy or webhook see of one request. */
export class Scope {
  readonly #attempt: Attempt;
  readonly #values: Record<string, unknown>;
  readonly #decisions = new Map<string, Decision>();
  #undecided: Access[] = [];

  constructor(attempt: Attempt, review: Review, params?: unknown, definitions: readonly Variable[] = []) {
    const { object, oldObject, ...request } = review.request;
    const variables = {};
    for (const { name, expression } of definitions)
      Object.defineProperty(variables, name, { enumerable: true, get: this.#lazy(name, expression) });
    this.#attempt = attempt;
    this.#values = {
      ...(toCel({
        object,
        oldObject,
        request,
        params: params ?? null,
        namespaceObject: namespaceOf(attempt) ?? null,
      }) as object),
      variables,
      authorizer: new Question({ ...attempt.call.request, name: attempt.name }, (access) => this.#decision(access)),
    };
  }

  /** Throws `CelError`. The library cannot wait, so an expression that asks the authorizer runs again with the answer. */
  async evaluate(source: string): Promise<unknown> {
    let outcome: unknown;
    try {
      outcome = this.#run(source);
    } catch (error) {
      outcome = new CelError(`expression '${source}' resulted in error: ${(error as Error).message}`);
    }
    const questions = this.#undecided.splice(0);
    for (const access of questions)
      this.#decisions.set(keyOf(access), await this.#attempt.call.server.authorization.decide(access));
    if (questions.length > 0) return this.evaluate(source);
    if (outcome instanceof CelError) throw outcome;
    return outcome;
  }

  /** One false condition settles it, even beside one that fails. */
  async meets(conditions: readonly MatchCondition[] = []): Promise<boolean> {
    const outcomes: unknown[] = [];
    for (const { expression } of conditions) outcomes.push(await this.evaluate(expression).catch((error) => error));
    if (outcomes.includes(false)) return false;
    const failure = outcomes.find((outcome) => outcome instanceof Error);
    if (failure) throw failure;
    return true;
  }

  #run(source: string): unknown {
    const expression = admissionExpression(source);
    if (expression instanceof CelError) throw expression;
    return expression.evaluate(this.#values);
  }

  #lazy(name: string, source: string): () => unknown {
    let known: { value: unknown; decisions: number } | undefined;
    return () => {
      try {
        if (known?.decisions !== this.#decisions.size)
          known = { value: this.#run(source), decisions: this.#decisions.size };
        return known.value;
      } catch (error) {
        throw new CelError(`composited variable "${name}" fails to evaluate: ${(error as Error).message}`);
      }
    };
  }

  #decision(access: Access): Decision {
    const known = this.#decisions.get(keyOf(access));
    if (known === undefined) this.#undecided.push(access);
    return known ?? noOpinion();
  }
}

function keyOf({ isResource, verb, group, plural, subresource, namespace, name, path }: Access): string {
  return JSON.stringify([isResource, verb, group, plural, subresource, namespace, name, path]);
}
