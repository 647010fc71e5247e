import type { Overload } from "./overloads.ts";
import { dyn, type Type } from "./types.ts";
import type { Value } from "./values.ts";

interface Placed {
  offset: number;
  /** The checker fills this in. */
  type?: Type;
}

export interface Literal extends Placed {
  kind: "literal";
  value: Value;
}

export interface Name extends Placed {
  kind: "name";
  name: string;
}

/** `a.b`, `a.?b` or `has(a.b)`. */
export interface Select extends Placed {
  kind: "select";
  operand: Node;
  field: string;
  mode: "plain" | "optional" | "test";
}

/** A call of a function or of an operator, such as `_+_`. A method's receiver is the first argument. */
export interface Call extends Placed {
  kind: "call";
  name: string;
  isMethod: boolean;
  args: Node[];
  /** Those that the checker could not rule out. */
  overloads: Overload[];
}

export interface Entry {
  /** A list's entries have none, and a struct's have their field's name as a literal. */
  key?: Node;
  value: Node;
  isOptional: boolean;
}

export interface Aggregate extends Placed {
  kind: "list" | "map" | "struct";
  structName?: string;
  entries: Entry[];
}

/** What macros expand to: `step` gives the accumulator its next value, for each item and while `condition` holds. */
export interface Loop extends Placed {
  kind: "loop";
  range: Node;
  variables: string[];
  accumulator: string;
  initial: Node;
  condition: Node;
  step: Node;
  result: Node;
}

export type Node = Literal | Name | Select | Call | Aggregate | Loop;

/** The accumulator of most macros, under a name that no expression can spell. */
export const resultName = "@result";

export function literal(offset: number, value: Value): Literal {
  return { kind: "literal", offset, value };
}

export function call(offset: number, name: string, ...args: Node[]): Call {
  return { kind: "call", offset, name, isMethod: false, args, overloads: [] };
}

export function method(offset: number, name: string, ...args: Node[]): Call {
  return { ...call(offset, name, ...args), isMethod: true };
}

export function typeOf(node: Node): Type {
  return node.type ?? dyn;
}

/** `a.b.c` as one name, if it is nothing but names. */
export function qualifiedName(node: Node): string | undefined {
  if (node.kind === "name") return node.name;
  if (node.kind !== "select" || node.mode !== "plain") return undefined;
  const prefix = qualifiedName(node.operand);
  return prefix && `${prefix}.${node.field}`;
}

export function childrenOf(node: Node): Node[] {
  switch (node.kind) {
    case "literal":
    case "name":
      return [];
    case "select":
      return [node.operand];
    case "call":
      return node.args;
    case "loop":
      return [node.range, node.initial, node.condition, node.step, node.result];
    default:
      return node.entries.flatMap(({ key, value }) => (key ? [key, value] : [value]));
  }
}

/** Every node of a tree, children before their parent. */
export function nodesOf(root: Node, found: Node[] = []): Node[] {
  for (const child of childrenOf(root)) nodesOf(child, found);
  found.push(root);
  return found;
}
