import { compilerOf, type Owner, type Purpose } from "../cel/admission-expressions.ts";
import { toCel } from "../cel/data.ts";
import { CelError, type Expression } from "../cel/expression.ts";
import type { Variables } from "../cel/language/evaluator.ts";
import { Budget } from "../cel/language/meter.ts";
import { Mapping, type Value } from "../cel/language/values.ts";
import { Question } from "../cel/libraries/authorizer.ts";
import { type Access, type Decision, resourceAccess } from "../security/access.ts";
import type { Attempt } from "./admission.ts";
import type { Review } from "./matching.ts";

const budgetOfConditions = 2_500_000;

/** No validation of the policy counts after this. */
export class OutOfBudget extends CelError {
  constructor() {
    super("validation failed due to running out of cost budget, no further validation rules will be run");
  }
}

/** An expression cannot wait. It is broken off with this, and runs again once the authorizer has answered. */
class Undecided extends Error {
  constructor(readonly access: Access) {
    super("the authorizer has not been asked yet");
  }
}

/** `variables`, each of which is worked out when it is first read. */
class PolicyVariables extends Mapping {
  readonly #known = new Map<number, Value | CelError>();

  constructor(
    private readonly names: string[],
    private readonly workOut: (index: number) => Value | CelError,
  ) {
    super();
  }

  keys(): Value[] {
    return this.names;
  }

  get(name: Value): Value | undefined {
    const index = this.names.indexOf(name as string);
    if (index < 0) return undefined;
    if (!this.#known.has(index)) {
      // Through `dyn(variables)` a variable could read itself.
      this.#known.set(index, new CelError("it depends on itself"));
      try {
        this.#known.set(index, this.workOut(index));
      } catch (error) {
        this.#known.delete(index);
        throw error;
      }
    }
    const value = this.#known.get(index);
    if (value instanceof CelError)
      throw new CelError(`composited variable "${name}" fails to evaluate: ${value.message}`);
    return value;
  }
}

/** What the CEL expressions of one policy or webhook see of one request, and what they may still cost. */
export class Scope {
  readonly #attempt: Attempt;
  readonly #owner: Owner;
  readonly #values: Variables;
  readonly #decisions = new Map<string, Decision>();
  #budget = new Budget();

  constructor(attempt: Attempt, review: Review, owner: Owner, params?: unknown) {
    const { object, oldObject, ...request } = review.request;
    const { user, group, plural, subresource, namespace } = attempt.call.request;
    const authorizer = new Question("Authorizer", resourceAccess(user, "", {}), (access) => this.#decision(access));
    const about = { group, plural, subresource, namespace, name: attempt.name };
    const names = (owner.variables ?? []).map(({ name }) => name);
    this.#attempt = attempt;
    this.#owner = owner;
    this.#values = {
      object: toCel(object),
      oldObject: toCel(oldObject),
      request: toCel(request),
      params: toCel(params),
      namespaceObject: toCel(attempt.call.server.store.table("namespaces").get(attempt.call.namespace)),
      variables: new PolicyVariables(names, (index) => this.#run(compilerOf(owner).variables[index] as Expression)),
      authorizer,
      "authorizer.requestResource": authorizer.next("ResourceCheck", about),
    };
  }

  /** Throws `CelError`. */
  async evaluate(source: string, purpose: Purpose): Promise<Value> {
    const outcome = await this.#settle(compilerOf(this.#owner).compile(source, purpose));
    if (this.#budget.isExhausted) throw new OutOfBudget();
    if (outcome instanceof CelError) throw new CelError(`expression '${source}' resulted in error: ${outcome.message}`);
    return outcome;
  }

  /** Conditions, validations and annotations each have a budget of their own. */
  renewBudget(): void {
    this.#budget = new Budget();
  }

  /** One false condition settles it, even beside one that fails. */
  async meetsConditions(): Promise<boolean> {
    const outcomes: unknown[] = [];
    this.#budget = new Budget(budgetOfConditions);
    for (const { expression } of this.#owner.matchConditions ?? []) {
      outcomes.push(await this.evaluate(expression, "condition").catch((error) => error));
      if (this.#budget.isExhausted) throw new OutOfBudget();
    }
    this.renewBudget();
    if (outcomes.includes(false)) return false;
    const failure = outcomes.find((outcome) => outcome instanceof Error);
    if (failure) throw failure;
    return true;
  }

  async #settle(expression: Expression | CelError): Promise<Value | CelError> {
    try {
      return this.#run(expression);
    } catch (error) {
      if (!(error instanceof Undecided)) throw error;
      this.#decisions.set(
        JSON.stringify(error.access),
        await this.#attempt.call.server.authorization.decide(error.access),
      );
      return this.#settle(expression);
    }
  }

  #run(expression: Expression | CelError): Value | CelError {
    if (expression instanceof CelError) return expression;
    return this.#budget.isExhausted ? new OutOfBudget() : expression.evaluate(this.#values, this.#budget);
  }

  #decision(access: Access): Decision {
    const known = this.#decisions.get(JSON.stringify(access));
    if (known === undefined) throw new Undecided(access);
    return known;
  }
}
