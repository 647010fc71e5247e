import type { Environment } from "./environment.ts";
import { Evaluator } from "./evaluator.ts";
import { Meter } from "./meter.ts";
import { type Call, childrenOf, literal, type Node, nodesOf } from "./syntax.ts";
import { numberOf, type Value } from "./values.ts";

const conversions = /^(bool|bytes|double|duration|dyn|int|string|timestamp|type|uint)$/;

function isConstant(node: Node): boolean {
  const canFold = node.kind === "list" || node.kind === "map" || (node.kind === "call" && conversions.test(node.name));
  return canFold && childrenOf(node).every(({ kind }) => kind === "literal");
}

function isPrimitive(value: Value): boolean {
  return typeof value === "string" || typeof value === "boolean" || numberOf(value) !== undefined;
}

function isLookUpInConstants({ name, overloads, args: [, list] }: Call): boolean {
  return (
    name === "@in" &&
    overloads.length === 1 &&
    list?.kind === "literal" &&
    Array.isArray(list.value) &&
    list.value.every(isPrimitive)
  );
}

/** Works out in place what needs no variable, which then costs nothing when the expression runs. Throws `CelError`. */
export function foldConstants(root: Node, environment: Environment): void {
  for (const node of nodesOf(root)) {
    if (isConstant(node)) {
      Object.assign(node, literal(node.offset, new Evaluator(environment, {}, new Meter()).evaluate(node)));
    } else if (node.kind === "call" && isLookUpInConstants(node)) {
      node.overloads = node.overloads.map((overload) => ({ ...overload, price: { count: () => 0 } }));
    }
  }
}
