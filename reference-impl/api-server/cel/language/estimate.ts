import { anySize, creationCosts, either, exactly, type Operand, type Size, unbounded } from "./prices.ts";
import { type Aggregate, type Call, type Loop, type Node, type Select, typeOf } from "./syntax.ts";
import { isOptional, parameterOf, type Type } from "./types.ts";
import { sizeOf } from "./values.ts";

/** The largest size of what lies at a path, such as `self`, `ports`, `@items`. Maps have `@keys` and `@values`. */
export type Limits = (path: readonly string[]) => number | undefined;

/** What is known of a node before it runs. */
interface Forecast {
  cost: number;
  path?: string[];
  size?: Size;
  /** Of a list or map that the expression builds itself. */
  entries?: { isList: boolean; key: Size; value: Size };
}

function hasFixedSize(type: Type): boolean {
  if (isOptional(type)) return hasFixedSize(parameterOf(type));
  return /^(bool|double|int|uint|google\.protobuf\.(Duration|Timestamp))$/.test(type.name);
}

function widest(sizes: Size[]): Size {
  return sizes.length === 0 ? exactly(0) : sizes.reduce(either);
}

function total(forecasts: Forecast[]): number {
  return forecasts.reduce((sum, { cost }) => sum + cost, 0);
}

function mixedEntries({ entries: a }: Forecast, { entries: b }: Forecast): Forecast["entries"] {
  return a && b && { isList: a.isList, key: either(a.key, b.key), value: either(a.value, b.value) };
}

class Estimator {
  readonly #limits: Limits;
  readonly #locals: { name: string; known: Forecast }[] = [];

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  forecast(node: Node): Forecast {
    const found = this.#byKind(node);
    const size = found.size ?? this.#limitAt(found.path) ?? (hasFixedSize(typeOf(node)) ? exactly(1) : undefined);
    return { ...found, cost: Math.min(found.cost, unbounded), size };
  }

  #limitAt(path: string[] | undefined): Size | undefined {
    const max = path && this.#limits(path);
    return max === undefined ? undefined : { min: 0, max };
  }

  #byKind(node: Node): Forecast {
    switch (node.kind) {
      case "literal":
        return { cost: 0, size: exactly(sizeOf(node.value)) };
      case "name": {
        const local = this.#locals.findLast(({ name }) => name === node.name)?.known;
        if (local === undefined) return { cost: 1, path: [node.name] };
        return { ...local, cost: 1, size: this.#limitAt(local.path) ?? local.size };
      }
      case "select":
        return this.#select(node);
      case "call":
        return this.#call(node);
      case "loop":
        return this.#loop(node);
      default:
        return this.#aggregate(node);
    }
  }

  #select({ operand, field, mode }: Select): Forecast {
    const { cost, path = [] } = this.forecast(operand);
    if (mode === "test") return { cost };
    if (mode === "optional") return { cost: cost + 1 };
    const type = typeOf(operand);
    return { cost: type.name === "map" || type.field ? cost + 1 : cost, path: [...path, field] };
  }

  #operand(node: Node, { size = anySize, path }: Forecast): Operand {
    const longestItem = this.#limitAt(path && [...path, "@items"])?.max ?? unbounded;
    return { ...size, type: typeOf(node), longestItem, constant: node.kind === "literal" ? node.value : undefined };
  }

  #call(node: Call): Forecast {
    const args = node.args.map((argument) => this.forecast(argument));
    const [first, second, third] = args as [Forecast, Forecast, Forecast];
    switch (node.name) {
      case "_&&_":
      case "_||_":
        return { cost: total(args) };
      case "_?_:_":
        return {
          cost: first.cost + Math.max(second.cost, third.cost),
          size: either(second.size ?? anySize, third.size ?? anySize),
          entries: mixedEntries(second, third),
        };
      case "dyn":
        return { cost: first.cost + 1, size: first.size, entries: first.entries };
      case "_[_]": {
        if (isOptional(typeOf(node.args[0] as Node))) return { cost: total(args) + 1 };
        const step = typeOf(node.args[0] as Node).name === "list" ? "@items" : "@values";
        return { cost: total(args) + 1, size: first.entries?.value, path: [...(first.path ?? []), step] };
      }
      default:
        return { ...this.#priced(node, args), entries: node.name === "_+_" ? mixedEntries(first, second) : undefined };
    }
  }

  /** The dearest of the overloads that may be meant. */
  #priced(node: Call, args: Forecast[]): Forecast {
    const operands = node.args.map((argument, index) => this.#operand(argument, args[index] as Forecast));
    const prices = node.overloads.map(({ price }) => price);
    const costs = prices.map(
      ({ estimate, bySize }) => estimate?.(...operands) ?? bySize?.(...operands.map(({ max }) => max)) ?? 1,
    );
    const sizes = prices.flatMap(({ resultSize }) => resultSize?.(...operands) ?? []);
    const { min, max } = widest(sizes);
    const size = sizes.length > 0 ? { min, max: Math.min(max, unbounded) } : undefined;
    return { cost: total(args) + Math.max(...costs), size };
  }

  #aggregate({ kind, entries }: Aggregate): Forecast {
    const keys = entries.flatMap(({ key }) => (key ? this.forecast(key) : []));
    const values = entries.map(({ value }) => this.forecast(value));
    const cost = creationCosts[kind] + total(keys) + total(values);
    if (kind === "struct") return { cost };
    const key = kind === "list" ? exactly(1) : widest(keys.map(({ size }) => size ?? anySize));
    const value = widest(values.map(({ size }) => size ?? anySize));
    return { cost, size: exactly(entries.length), entries: { isList: kind === "list", key, value } };
  }

  #loopVariables(node: Loop, { path = [], entries }: Forecast): Forecast[] {
    const isList = entries?.isList ?? typeOf(node.range).name === "list";
    const key = { cost: 0, path: [...path, isList ? "@indices" : "@keys"], size: entries?.key };
    const value = { cost: 0, path: [...path, isList ? "@items" : "@values"], size: entries?.value };
    return isList && node.variables.length === 1 ? [value] : [key, value];
  }

  #loop(node: Loop): Forecast {
    const range = this.forecast(node.range);
    const initial = this.forecast(node.initial);
    const variables = this.#loopVariables(node, range);
    this.#locals.push({ name: node.accumulator, known: initial });
    this.#locals.push(...node.variables.map((name, index) => ({ name, known: variables[index] as Forecast })));
    const condition = this.forecast(node.condition);
    const step = this.forecast(node.step);
    this.#locals.length -= node.variables.length;
    const result = this.forecast(node.result);
    this.#locals.pop();
    const rounds = range.size ?? anySize;
    const cost = total([range, initial, result]) + rounds.max * total([condition, step]);
    if (node.variables[0] === "#unused") return { cost, size: result.size, entries: result.entries };
    return node.initial.kind === "literal"
      ? { cost, size: initial.size }
      : { cost, size: rounds, entries: step.entries };
  }
}

/** The most that a checked expression can cost, as Kubernetes reckons it. */
export function estimateCost(root: Node, limits: Limits): number {
  return new Estimator(limits).forecast(root).cost;
}
