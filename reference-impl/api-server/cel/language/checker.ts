import type { Environment } from "./environment.ts";
import { Mistake } from "./errors.ts";
import { Inference, moreGeneral } from "./inference.ts";
import type { Overload } from "./overloads.ts";
import {
  type Aggregate,
  type Call,
  type Entry,
  type Loop,
  literal,
  type Node,
  nodesOf,
  qualifiedName,
  type Select,
  typeOf,
} from "./syntax.ts";
import {
  bool,
  dyn,
  int,
  isDynamic,
  isOptional,
  isSameType,
  listOf,
  mapOf,
  mistaken,
  named,
  optionalOf,
  parameterOf,
  parseTypes,
  showType,
  type Type,
} from "./types.ts";
import { TypeValue, typeNameOf, type Value } from "./values.ts";

export function mismatch(wanted: Type, found: Type): string {
  return `expected type '${showType(wanted)}' but found '${showType(found)}'`;
}

function typeOfConstant(value: Value): Type {
  return value instanceof TypeValue ? named("type", ...parseTypes(value.name)) : named(typeNameOf(value));
}

class Checker {
  readonly mistakes: Mistake[] = [];
  readonly inference = new Inference();
  readonly #environment: Environment;
  /** The variables of the loops around, the innermost last. */
  readonly #locals: { name: string; type: Type }[] = [];

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  check(node: Node): Node {
    switch (node.kind) {
      case "literal":
        return { ...node, type: typeOfConstant(node.value) };
      case "name":
        return this.#declared(node) ?? { ...node, type: this.#undeclared(node, node.name) };
      case "select":
        return this.#declared(node) ?? this.#select(node);
      case "call":
        return this.#call(node);
      case "loop":
        return this.#loop(node);
      default:
        return this.#aggregate(node);
    }
  }

  #complain({ offset }: Node, message: string): Type {
    this.mistakes.push(new Mistake(offset, message));
    return mistaken;
  }

  #undeclared(node: Node, name: string): Type {
    return this.#complain(node, `undeclared reference to '${name}' (in container '')`);
  }

  #expect(node: Node, wanted: Type): void {
    if (!this.inference.unify([wanted], [typeOf(node)])) this.#complain(node, mismatch(wanted, typeOf(node)));
  }

  /** The variable or constant that a name stands for. A name may have dots, as `net.IP` does. */
  #declared(node: Node): Node | undefined {
    const name = qualifiedName(node);
    if (name === undefined) return undefined;
    const type = this.#locals.findLast((local) => local.name === name)?.type ?? this.#environment.variables.get(name);
    if (type) return { kind: "name", offset: node.offset, name, type };
    const constant = this.#environment.constants.get(name);
    return constant === undefined ? undefined : this.check(literal(node.offset, constant));
  }

  #select(node: Select): Node {
    const operand = this.check(node.operand);
    const type = this.inference.resolve(typeOf(operand));
    const field = this.#fieldOf(isOptional(type) ? parameterOf(type) : type, node);
    if (node.mode === "test") return { ...node, operand, type: bool };
    return { ...node, operand, type: isOptional(type) || node.mode === "optional" ? optionalOf(field) : field };
  }

  #fieldOf(type: Type, node: Select): Type {
    if (type.name === "map") return parameterOf(type, 1);
    if (type.field) return type.field(node.field) ?? this.#complain(node, `undefined field '${node.field}'`);
    if (type.isVariable) this.inference.unify([dyn], [type]);
    else if (!isDynamic(type)) this.#complain(node, `type '${showType(type)}' does not support field selection`);
    return dyn;
  }

  /** `sets.contains(a, b)` reads like a method of `sets`, and is a function. */
  #withNamespace(node: Call): Call {
    const name = node.isMethod && `${qualifiedName(node.args[0] as Node)}.${node.name}`;
    if (!name || !this.#environment.functions.has(name)) return node;
    return { ...node, name, isMethod: false, args: node.args.slice(1) };
  }

  #call(written: Call): Node {
    const node = { ...this.#withNamespace(written) };
    node.args = node.args.map((argument) => this.check(argument));
    const declared = this.#environment.functions.get(node.name);
    if (declared === undefined) return { ...node, type: this.#undeclared(node, node.name) };
    if (node.name !== "_&&_" && node.name !== "_||_") return this.#resolve(node, declared);
    for (const argument of node.args) this.#expect(argument, bool);
    return { ...node, overloads: declared, type: bool };
  }

  #resolve(node: Call, declared: Overload[]): Node {
    const given = node.args.map(typeOf);
    const overloads: Overload[] = [];
    let type: Type | undefined;
    for (const overload of declared.filter(({ isMethod }) => isMethod === node.isMethod)) {
      const [result = dyn, ...wanted] = this.inference.instantiate([overload.result, ...overload.parameters]);
      if (!this.inference.unify(given, wanted)) continue;
      const resolved = this.inference.resolve(result);
      type = type === undefined || isSameType(type, resolved) ? resolved : dyn;
      overloads.push(overload);
    }
    if (type) return { ...node, overloads, type };
    const shown = given.map((each) => showType(this.inference.resolve(each, dyn)));
    const applied = node.isMethod ? `${shown[0]}.(${shown.slice(1).join(", ")})` : `(${shown.join(", ")})`;
    const message = `found no matching overload for '${node.name}' applied to '${applied}'`;
    return { ...node, type: this.#complain(node, message) };
  }

  #valueType({ value, isOptional: mayBeAbsent }: Entry): Type {
    const type = typeOf(value);
    if (!mayBeAbsent || isDynamic(type)) return type;
    return isOptional(type) ? parameterOf(type) : this.#complain(value, mismatch(optionalOf(type), type));
  }

  #join(types: Type[]): Type {
    if (types.length === 0) return this.inference.newVariable();
    return types.reduce((joined, type) => (this.inference.unify([joined], [type]) ? moreGeneral(joined, type) : dyn));
  }

  #aggregate(node: Aggregate): Node {
    const entries = node.entries.map((entry) => ({
      ...entry,
      key: entry.key && this.check(entry.key),
      value: this.check(entry.value),
    }));
    if (node.kind === "struct") return { ...node, entries, type: this.#struct(node, entries) };
    const values = this.#join(entries.map((entry) => this.#valueType(entry)));
    if (node.kind === "list") return { ...node, entries, type: listOf(values) };
    return { ...node, entries, type: mapOf(this.#join(entries.map(({ key }) => typeOf(key as Node))), values) };
  }

  #struct(node: Aggregate, entries: Entry[]): Type {
    const struct = this.#environment.struct(node.structName ?? "");
    if (struct === undefined) return this.#undeclared(node, node.structName ?? "");
    for (const entry of entries) {
      const name = String(entry.key?.kind === "literal" && entry.key.value);
      const wanted = struct.field(name) ?? this.#complain(entry.value, `undefined field '${name}'`);
      const given = this.#valueType(entry);
      if (this.inference.unify([wanted], [given])) continue;
      const types = `is '${showType(wanted)}' but provided type is '${showType(given)}'`;
      this.#complain(entry.value, `expected type of field '${name}' ${types}`);
    }
    return struct.type;
  }

  #loopVariables(range: Node, count: number): readonly Type[] {
    const type = this.inference.resolve(typeOf(range));
    if (type.name === "list") return count === 1 ? type.parameters : [int, parameterOf(type)];
    if (type.name === "map") return type.parameters;
    if (type.isVariable) this.inference.unify([dyn], [type]);
    else if (!isDynamic(type))
      this.#complain(
        range,
        `expression of type '${showType(type)}' cannot be range of a comprehension (must be list, map, or dynamic)`,
      );
    return [];
  }

  #loop(node: Loop): Node {
    const range = this.check(node.range);
    const initial = this.check(node.initial);
    const types = this.#loopVariables(range, node.variables.length);
    this.#locals.push({ name: node.accumulator, type: typeOf(initial) });
    this.#locals.push(...node.variables.map((name, index) => ({ name, type: types[index] ?? dyn })));
    const condition = this.check(node.condition);
    const step = this.check(node.step);
    this.#expect(step, typeOf(initial));
    this.#locals.length -= node.variables.length;
    const result = this.check(node.result);
    this.#locals.pop();
    return { ...node, range, initial, condition, step, result, type: this.inference.resolve(typeOf(result)) };
  }
}

/** A copy of the tree in which each node has its type and each call its overloads. */
export function check(parsed: Node, environment: Environment): { root: Node; mistakes: Mistake[] } {
  const checker = new Checker(environment);
  const root = checker.check(parsed);
  for (const node of nodesOf(root)) node.type = checker.inference.resolve(typeOf(node), dyn);
  return { root, mistakes: checker.mistakes };
}
