import { mismatch } from "./language/checker.ts";
import { attempt, CelError, fail, Mistake } from "./language/errors.ts";
import { type Aggregate, type Call, childrenOf, type Node, nodesOf, typeOf } from "./language/syntax.ts";
import { isDynamic, isOptional, isSameType, parameterOf, type Type } from "./language/types.ts";
import { parsePattern } from "./libraries/regex.ts";
import { checkClause, parseTemplate } from "./libraries/string-format.ts";
import { parseDuration, parseTimestamp } from "./libraries/time.ts";

function textIn(node: Node | undefined): string | undefined {
  return node?.kind === "literal" && typeof node.value === "string" ? node.value : undefined;
}

function mixedTypes(members: { node: Node; type: Type }[]): Mistake[] {
  const wanted = members[0]?.type as Type;
  const odd = members.find(({ type }) => !isSameType(type, wanted));
  return odd ? [new Mistake(odd.node.offset, mismatch(wanted, odd.type))] : [];
}

function checkUniform({ entries }: Aggregate): Mistake[] {
  const keys = entries.flatMap(({ key }) => (key ? { node: key, type: typeOf(key) } : []));
  const values = entries.map(({ value, isOptional: mayBeAbsent }) => {
    const type = typeOf(value);
    return { node: value, type: mayBeAbsent && isOptional(type) ? parameterOf(type) : type };
  });
  return [...mixedTypes(keys), ...mixedTypes(values)];
}

/** Lists and maps hold one type, except in the arguments of `format`. */
function checkAggregates(node: Node): Mistake[] {
  if (node.kind === "call" && node.name === "format") return [];
  const own = node.kind === "list" || node.kind === "map" ? checkUniform(node) : [];
  return [...own, ...childrenOf(node).flatMap(checkAggregates)];
}

function checkFormatted(verb: string, node: Node): void {
  if (!isDynamic(typeOf(node))) checkClause(verb, typeOf(node).name);
  if (node.kind === "list" || node.kind === "map") for (const child of childrenOf(node)) checkFormatted(verb, child);
}

function checkTemplate(template: string, values: Node[]): void {
  const clauses = parseTemplate(template).filter((piece) => typeof piece !== "string");
  for (const [index, { verb }] of clauses.entries())
    checkFormatted(verb, values[index] ?? fail(`index ${index} out of range`));
  if (values.length > clauses.length)
    fail(`too many arguments supplied to string.format (expected ${clauses.length}, got ${values.length})`);
}

function checkArguments({ name, args }: Call): void {
  const [first, second] = args.map(textIn);
  if (name === "duration" && first !== undefined) parseDuration(first);
  if (name === "timestamp" && first !== undefined) parseTimestamp(first);
  if (/^(matches|find|findAll)$/.test(name) && second !== undefined) parsePattern(second);
  if (name === "format" && first !== undefined && args[1]?.kind === "list") checkTemplate(first, childrenOf(args[1]));
}

/** What Kubernetes refuses in the literals of an expression whose types are right. */
export function checkLiterals(root: Node): Mistake[] {
  const inCalls = nodesOf(root).flatMap((node) => {
    if (node.kind !== "call") return [];
    const outcome = attempt(() => checkArguments(node));
    return outcome instanceof CelError
      ? new Mistake(node.offset, `invalid ${node.name} argument: ${outcome.message}`)
      : [];
  });
  return [...checkAggregates(root), ...inCalls];
}
