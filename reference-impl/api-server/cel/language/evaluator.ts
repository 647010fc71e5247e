import type { Environment } from "./environment.ts";
import { attempt, CelError, CostLimitError, fail } from "./errors.ts";
import type { Meter } from "./meter.ts";
import { accepts, type Overload } from "./overloads.ts";
import { creationCosts } from "./prices.ts";
import { type Aggregate, type Call, type Loop, type Node, resultName, type Select } from "./syntax.ts";
import { CelMap, Mapping, numberOf, Optional, sizeOf, typeNameOf, type Value } from "./values.ts";

export type Variables = Readonly<Record<string, Value | undefined>>;

/** An error is held back where a later `true` or `false` can still settle the matter. */
type Outcome = Value | CelError;

function settled(outcome: Outcome): Value {
  if (outcome instanceof CelError) throw outcome;
  return outcome;
}

function isIndex(node: Node): node is Call {
  return node.kind === "call" && (node.name === "_[_]" || node.name === "_[?_]");
}

function isChoice(node: Node): node is Call {
  return node.kind === "call" && node.name === "_?_:_";
}

/** A path such as `a.b[0]` costs 1 for each step, and 1 for its start unless that is a choice. */
function startCost(path: Node): number {
  if (path.kind === "select") return startCost(path.operand);
  if (isIndex(path)) return startCost(path.args[0] as Node);
  return isChoice(path) ? 0 : 1;
}

function shown(key: Value): string {
  return String(numberOf(key) ?? key);
}

function memberOf(container: Value, key: Value): Value | undefined {
  if (container instanceof Mapping) return container.get(key);
  if (!Array.isArray(container)) return undefined;
  const index = Number(numberOf(key));
  return Number.isInteger(index) ? container[index] : fail(`unsupported index type '${typeNameOf(key)}' in list`);
}

/** A step from an optional value is optional too. */
function stepInto(from: Value, key: Value, mode: Select["mode"]): Value {
  const container = from instanceof Optional ? from.value : from;
  const found = container === undefined ? undefined : memberOf(container, key);
  if (mode === "test") return found !== undefined;
  if (mode === "optional" || from instanceof Optional) return new Optional(found);
  if (found !== undefined) return found;
  return fail(`${Array.isArray(container) ? "index out of bounds" : "no such key"}: ${shown(key)}`);
}

/** What a loop's one or two variables stand for in each round. */
function* roundsOf(range: Value, variables: number): Generator<Value[]> {
  if (Array.isArray(range)) {
    for (const [index, item] of range.entries()) yield variables === 1 ? [item] : [BigInt(index), item];
  } else if (range instanceof Mapping) {
    for (const key of range.keys()) yield variables === 1 ? [key] : [key, range.get(key) ?? null];
  } else fail("no such overload");
}

/** One run of a checked expression. */
export class Evaluator {
  readonly #locals: { name: string; value: Outcome }[] = [];

  constructor(
    private readonly environment: Environment,
    private readonly variables: Variables,
    private readonly meter: Meter,
  ) {}

  evaluate(node: Node): Value {
    if (node.kind === "name" || node.kind === "select" || isIndex(node)) this.meter.charge(startCost(node));
    return this.#follow(node);
  }

  /** Like `evaluate`, for a node that is part of a path whose start is paid for. */
  #follow(node: Node): Value {
    switch (node.kind) {
      case "literal":
        return node.value;
      case "name":
        return settled(this.#lookUp(node.name));
      case "select":
        return this.#step(this.#follow(node.operand), node.field, node.mode);
      case "call":
        return this.#call(node);
      case "loop":
        return this.#loop(node);
      default:
        return this.#aggregate(node);
    }
  }

  #outcome(node: Node): Outcome {
    try {
      return this.evaluate(node);
    } catch (error) {
      if (error instanceof CelError && !(error instanceof CostLimitError)) return error;
      throw error;
    }
  }

  #lookUp(name: string): Outcome {
    let depth = this.#locals.length - 1;
    while (depth >= 0 && this.#locals[depth]?.name !== name) depth--;
    const value = depth >= 0 ? this.#locals[depth]?.value : this.variables[name];
    return value === undefined ? fail(`no such attribute(s): ${name}`) : value;
  }

  #step(from: Value, key: Value, mode: Select["mode"]): Value {
    const result = attempt(() => stepInto(from, key, mode));
    const isFree = mode === "test" || (result instanceof Optional && result.value === undefined);
    if (!isFree) this.meter.charge(1);
    return settled(result);
  }

  #call(node: Call): Value {
    const [first, second, third] = node.args as [Node, Node, Node];
    switch (node.name) {
      case "_&&_":
      case "_||_":
        return this.#logic(first, second, node.name === "_||_");
      case "_?_:_": {
        const condition = this.evaluate(first);
        return typeof condition === "boolean" ? this.#follow(condition ? second : third) : fail("no such overload");
      }
      case "_[_]":
      case "_[?_]":
        return this.#step(this.#follow(first), this.#follow(second), node.name === "_[_]" ? "plain" : "optional");
      case "@not_strictly_false":
        this.meter.charge(1);
        return this.#outcome(first) !== false;
      case "or":
      case "orValue": {
        const optional = this.evaluate(first);
        if (!(optional instanceof Optional)) return optional;
        if (optional.value === undefined) return this.evaluate(second);
        return node.name === "or" ? optional : optional.value;
      }
      default:
        return this.#apply(node);
    }
  }

  #logic(left: Node, right: Node, decisive: boolean): Value {
    const first = this.#outcome(left);
    if (first === decisive) return decisive;
    const second = this.#outcome(right);
    if (second === decisive) return decisive;
    const areBoolean = typeof settled(first) === "boolean" && typeof settled(second) === "boolean";
    return areBoolean ? !decisive : fail("no such overload");
  }

  /** A call is paid for even if it is never made. A comparison then looks at both sides, and an error has the size 1. */
  #arguments({ name, args }: Call): Value[] {
    const isComparison = name === "_==_" || name === "_!=_";
    const outcomes: Outcome[] = [];
    let error: CelError | undefined;
    for (const argument of args) {
      const outcome = this.#outcome(argument);
      outcomes.push(outcome);
      if (outcome instanceof CelError) error ??= outcome;
      if (error && !isComparison) break;
    }
    if (error === undefined) return outcomes as Value[];
    const sizeIn = (outcome: Outcome): number => (outcome instanceof CelError ? 1 : sizeOf(outcome));
    this.meter.charge(isComparison ? Math.min(...outcomes.map(sizeIn)) : 1);
    throw error;
  }

  #apply(node: Call): Value {
    const args = this.#arguments(node);
    const overload = node.overloads.find((each) => accepts(each, args)) ?? fail("no such overload");
    // Paying first keeps a call that is too dear from running at all.
    this.#pay(overload, args, node.overloads.length === 1);
    const [left, right] = args;
    if (node.name === "_+_" && Array.isArray(left) && Array.isArray(right)) {
      const target = node.args[0];
      if (target?.kind === "name" && target.name === resultName) {
        left.push(...right);
        return left;
      }
      this.meter.exert(left.length + right.length);
    }
    return overload.run(...(args as never[]));
  }

  #pay({ price }: Overload, args: Value[], isResolved: boolean): void {
    const cost = price.count?.(...(args as never[])) ?? price.bySize?.(...args.map(sizeOf)) ?? 1;
    if (price.isEffort || (price.needsTypes && !isResolved)) {
      this.meter.exert(cost);
      this.meter.charge(1);
    } else this.meter.charge(cost);
  }

  #aggregate({ kind, entries, structName = "" }: Aggregate): Value {
    const pairs = entries.flatMap(({ key, value, isOptional }): [Value, Value][] => {
      const name = key ? this.evaluate(key) : null;
      const given = this.evaluate(value);
      if (!isOptional) return [[name, given]];
      if (!(given instanceof Optional)) return fail("cannot initialize an optional entry from a non-optional value");
      return given.value === undefined ? [] : [[name, given.value]];
    });
    this.meter.charge(creationCosts[kind]);
    if (kind === "list") return pairs.map(([, value]) => value);
    if (kind === "map") return new CelMap(pairs);
    return this.environment.struct(structName)?.create(new CelMap(pairs, structName)) ?? null;
  }

  /** Lists and maps that macros build grow in place, so each run starts with its own. */
  #initial({ initial, accumulator }: Loop): Value {
    const value = this.evaluate(initial);
    if (accumulator !== resultName) return value;
    if (Array.isArray(value)) return [];
    return value instanceof Mapping ? new CelMap() : value;
  }

  #loop(node: Loop): Value {
    const range = this.evaluate(node.range);
    const accumulator = { name: node.accumulator, value: this.#initial(node) as Outcome };
    const variables = node.variables.map((name) => ({ name, value: null as Value }));
    const depth = this.#locals.length;
    this.#locals.push(accumulator, ...variables);
    try {
      for (const values of roundsOf(range, variables.length)) {
        this.meter.exert(1);
        for (const [index, variable] of variables.entries()) variable.value = values[index] as Value;
        if (this.evaluate(node.condition) === false) break;
        accumulator.value = this.#outcome(node.step);
        if (accumulator.value instanceof CelError && node.condition.kind === "literal") break;
      }
      return this.evaluate(node.result);
    } finally {
      this.#locals.length = depth;
    }
  }
}
