import type { Price } from "./prices.ts";
import { dyn, isDynamic, parameterOf, parseTypes, type Type } from "./types.ts";
import { Mapping, typeNameOf, type Value } from "./values.ts";

/** It is only called with arguments of the types in its signature. */
export type Implementation = (...args: never[]) => Value;

/** Functions by signature, such as `string.charAt(int): string`. A name with a dot in it has `::` instead. */
export type Library = Record<string, Implementation | [Implementation, Price]>;

export interface Overload {
  name: string;
  isMethod: boolean;
  /** A method's receiver is the first. */
  parameters: Type[];
  result: Type;
  run: Implementation;
  price: Price;
}

export type Functions = ReadonlyMap<string, Overload[]>;

function overloadOf(signature: string, definition: Library[string]): Overload {
  const [, receiver = "", name = "", parameters, result = ""] =
    /^(?:(.*)\.)?([^.(]+)\((.*)\): (.*)$/.exec(signature) ?? [];
  const [run, price] = Array.isArray(definition) ? definition : [definition, {}];
  return {
    name: name.replace("::", "."),
    isMethod: receiver !== "",
    parameters: parseTypes(`${receiver}, ${parameters}`),
    result: parseTypes(result)[0] ?? dyn,
    run,
    price,
  };
}

export function functionsOf(libraries: Library[]): Functions {
  const functions = new Map<string, Overload[]>();
  for (const [signature, definition] of libraries.flatMap(Object.entries)) {
    const overload = overloadOf(signature, definition);
    functions.set(overload.name, [...(functions.get(overload.name) ?? []), overload]);
  }
  return functions;
}

/** One library with what `define` gives for each of the names. */
export function forEach(names: readonly string[], define: (name: string) => Library): Library {
  return Object.assign({}, ...names.map(define));
}

/** A list is judged by its first item. */
function isOfType(value: Value, type: Type): boolean {
  if (type.isVariable || isDynamic(type)) return true;
  if (type.name === "map") return value instanceof Mapping;
  if (typeNameOf(value) !== type.name) return false;
  return !Array.isArray(value) || value[0] === undefined || isOfType(value[0], parameterOf(type));
}

export function accepts({ parameters }: Overload, args: Value[]): boolean {
  return parameters.every((type, index) => isOfType(args[index] as Value, type));
}
