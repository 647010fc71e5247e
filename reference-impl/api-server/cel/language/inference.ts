import { dyn, isDynamic, isSameType, parameterOf, type Type } from "./types.ts";

function isAtLeastAsGeneral(a: Type, b: Type): boolean {
  if (a.name === dyn.name || a.isVariable) return true;
  if (a.name !== b.name) return false;
  return a.name === "type" || a.parameters.every((each, index) => isAtLeastAsGeneral(each, parameterOf(b, index)));
}

export function moreGeneral(a: Type, b: Type): Type {
  return isAtLeastAsGeneral(a, b) ? a : b;
}

function replaceVariables(type: Type, replace: (variable: Type) => Type): Type {
  if (type.isVariable) return replace(type);
  if (type.parameters.length === 0) return type;
  return { ...type, parameters: type.parameters.map((each) => replaceVariables(each, replace)) };
}

/** Finds out what the type variables of one expression stand for. */
export class Inference {
  readonly #bindings = new Map<string, Type>();
  /** What the current trial has bound. It is kept only if the trial succeeds. */
  readonly #tentative = new Map<string, Type>();
  #variables = 0;

  newVariable(): Type {
    return { name: `_var${this.#variables++}`, parameters: [], isVariable: true };
  }

  /** A signature's types, with variables that no other call shares. */
  instantiate(types: Type[]): Type[] {
    const suffix = this.newVariable().name;
    return types.map((type) => replaceVariables(type, (variable) => ({ ...variable, name: variable.name + suffix })));
  }

  /** The type with all that is known so far filled in, and with `open` for the rest if that is given. */
  resolve(type: Type, open?: Type): Type {
    return replaceVariables(type, (variable) => {
      const bound = this.#boundTo(variable);
      return bound ? this.resolve(bound, open) : (open ?? variable);
    });
  }

  /** Whether the types can be made to agree, pair by pair. If so, they are from now on. */
  unify(given: readonly Type[], wanted: readonly Type[]): boolean {
    const agree = this.#allAgree(given, wanted);
    if (agree) for (const [name, type] of this.#tentative) this.#bindings.set(name, type);
    this.#tentative.clear();
    return agree;
  }

  #boundTo({ name }: Type): Type | undefined {
    return this.#tentative.get(name) ?? this.#bindings.get(name);
  }

  #allAgree(a: readonly Type[], b: readonly Type[]): boolean {
    return a.length === b.length && a.every((type, index) => this.#agree(type, b[index] as Type));
  }

  #agree(a: Type, b: Type): boolean {
    if (b.isVariable && this.#bind(b, a)) return true;
    if (b.isVariable && this.#boundTo(b)) return false;
    if (a.isVariable) return this.#bind(a, b);
    if (isDynamic(a) || isDynamic(b)) return true;
    if (a.name !== b.name)
      return Boolean((a.name === "null_type" && b.acceptsNull) || (b.name === "null_type" && a.acceptsNull));
    return a.name === "type" || this.#allAgree(a.parameters, b.parameters);
  }

  #bind(variable: Type, type: Type): boolean {
    const bound = this.#boundTo(variable);
    if (isSameType(variable, type) || (bound && isSameType(bound, type))) return true;
    if (bound && !this.#agree(type, bound)) return false;
    const widened = bound ? moreGeneral(type, bound) : type;
    if (this.#occursIn(variable, widened)) return bound !== undefined;
    this.#tentative.set(variable.name, widened);
    return true;
  }

  #occursIn(variable: Type, type: Type): boolean {
    if (type.name === variable.name) return true;
    const bound = type.isVariable ? this.#boundTo(type) : undefined;
    return (bound ? [bound] : type.parameters).some((each) => this.#occursIn(variable, each));
  }
}
