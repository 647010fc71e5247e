import { parse } from "@babel/parser";
import type { Node } from "@babel/types";
import type { Mutant } from "./mutants.ts";
import type { Sources } from "./sources.ts";

interface Span {
  start: number;
  end: number;
}

/** The probes by which a run tells whether it has to do with a mutant. */
export interface Triggers {
  /** Is hit when the mutant's code runs. Code at the top of a module has none. */
  reach?: number;
  /** Is hit when the mutant would make a difference there, such as a true condition for one that is always false. */
  infection?: number;
}

const comparisons = /^([=!]==?|[<>]=?|in|instanceof)$/;
const straightStatements = /^(VariableDeclaration|ExpressionStatement|FunctionDeclaration)$/;

function keyOf({ start, end }: Node | Span): string {
  return `${start}-${end}`;
}

function childrenOf(node: Node): Node[] {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === "string")
    .sort((a, b) => a.start - b.start);
}

/** The parts of a node that may not run when the node does. */
function branchesOf(node: Node): (Node | null | undefined)[] {
  if (node.type === "IfStatement" || node.type === "ConditionalExpression") return [node.consequent, node.alternate];
  if (node.type === "LogicalExpression" || node.type === "AssignmentPattern") return [node.right];
  if (node.type === "ClassProperty" || node.type === "ClassPrivateProperty") return [node.value];
  return /^(For|While|DoWhile|ArrowFunction)/.test(node.type) ? [(node as { body: Node }).body] : [];
}

/** The parts of a node whose truth decides something. */
function testsOf(node: Node): (Node | null | undefined)[] {
  if (node.type === "LogicalExpression") return [node.left];
  if (node.type === "OptionalMemberExpression") return node.optional ? [node.object] : [];
  return node.type !== "SwitchCase" && "test" in node ? [node.test] : [];
}

/** One module with its probes, which are numbered from `first`. They call a `Recorder`. */
export class ProbedModule {
  readonly text: string;
  readonly first: number;
  /** The line of each probe. */
  readonly lines: number[] = [];
  readonly #insertions: { at: number; code: string }[] = [];
  readonly #regions: (Span & { probe: number })[] = [];
  /** By an expression's span, the probe for a false value. The next one is for a true value. */
  readonly #truths = new Map<string, number>();
  /** By the span of an ordering, the probe for equal operands. */
  readonly #ties = new Map<string, number>();
  /** By a node's span, a probe that lies elsewhere. It is known once the whole module has been seen. */
  readonly #proxies = new Map<string, () => number | undefined>();

  constructor(source: string, first: number) {
    this.first = first;
    this.#visit(parse(source, { sourceType: "module", plugins: ["typescript"], attachComment: false }).program, false);
    const sorted = this.#insertions.sort((a, b) => a.at - b.at);
    const pieces = sorted.map(({ at, code }, index) => source.slice(sorted[index - 1]?.at ?? 0, at) + code);
    this.text = pieces.join("") + source.slice(sorted.at(-1)?.at ?? 0);
  }

  triggersOf(mutant: Mutant): Triggers {
    return { reach: this.#regionOf(mutant), infection: this.#infectionOf(mutant) };
  }

  /** The probe by which a `Recorder` can switch this mutant on, if it forces a condition. */
  switchOf(mutant: Mutant): number | undefined {
    const isSwitch = mutant.mutator === "ConditionalExpression" && this.#truths.has(keyOf(mutant));
    return isSwitch ? this.#infectionOf(mutant) : undefined;
  }

  /** The probes of the code at these offsets. */
  probesAt(offsets: number[]): number[] {
    return offsets.flatMap((start) => this.#regionOf({ start, end: start }) ?? []);
  }

  #infectionOf(mutant: Mutant): number | undefined {
    const { mutator, original, replacement } = mutant;
    const key = keyOf(mutant);
    const whenFalse = this.#truths.get(key);
    if (mutator === "ConditionalExpression" && whenFalse !== undefined)
      return whenFalse + Number(replacement === "false");
    if (mutator === "LogicalOperator") return this.#proxies.get(`operator ${key}`)?.();
    const directions = (code: string): string => code.replace(/[^<>]/g, "");
    if (mutator === "EqualityOperator")
      return directions(original) === directions(replacement) ? this.#ties.get(key) : undefined;
    return /^(ArrowFunction|OptionalChaining|StringLiteral|ConditionalExpression)$/.test(mutator)
      ? this.#proxies.get(key)?.()
      : undefined;
  }

  /** An inner region is added after those around it. */
  #regionOf(node: Node | Span): number | undefined {
    const { start, end } = node as Span;
    return this.#regions.findLast((region) => region.start <= start && end <= region.end)?.probe;
  }

  #newProbe(node: Node): number {
    return this.first + this.lines.push(node.loc?.start.line ?? 0) - 1;
  }

  #newRegion(node: Node, { start, end }: Span = node as Span): string {
    const probe = this.#newProbe(node);
    this.#regions.push({ start, end, probe });
    return `$probes.hits[${probe}]=1`;
  }

  #insert(at: number | null | undefined, code: string): void {
    this.#insertions.push({ at: at as number, code });
  }

  #noteProxies(node: Node): void {
    const when = (value: boolean, test: Node) => (): number | undefined => {
      const whenFalse = this.#truths.get(keyOf(test));
      return whenFalse === undefined ? undefined : whenFalse + Number(value);
    };
    if (node.type === "ArrowFunctionExpression") this.#proxies.set(keyOf(node), () => this.#regionOf(node.body));
    if (node.type === "OptionalMemberExpression") this.#proxies.set(keyOf(node), when(false, node.object));
    if (node.type === "LogicalExpression" && node.operator !== "??")
      this.#proxies.set(`operator ${keyOf(node)}`, when(node.operator === "||", node));
    if (node.type === "BinaryExpression" && /^[=!]==$/.test(node.operator) && node.right.type === "StringLiteral")
      this.#proxies.set(keyOf(node.right), when(node.operator === "===", node));
    if (node.type !== "SwitchCase") return;
    const [body] = node.consequent;
    for (const part of body ? [node, node.test ?? node] : [])
      this.#proxies.set(keyOf(part), () => this.#regionOf(body as Node));
  }

  #visit(node: Node, isTest: boolean, ...around: [before: string, after: string][]): void {
    const isComparison = node.type === "BinaryExpression" && comparisons.test(node.operator);
    if (isTest || isComparison || node.type === "LogicalExpression") {
      this.#truths.set(keyOf(node), this.#newProbe(node));
      around.push([`$probes.truth(${this.#newProbe(node) - 1},(`, "))"]);
    }
    this.#noteProxies(node);
    for (const [before] of around) this.#insert(node.start, before);
    if (node.type === "BinaryExpression" && /^[<>]=?$/.test(node.operator)) {
      const probe = this.#newProbe(node);
      this.#ties.set(keyOf(node), probe);
      this.#visit(node.left, false, [`$probes.left(${probe},`, ")"]);
      this.#visit(node.right, false, [`$probes.right(${probe},`, ")"]);
    } else this.#visitChildren(node);
    for (const [, after] of around.reverse()) this.#insert(node.end, after);
  }

  #visitChildren(node: Node): void {
    const statements: Node[] =
      node.type === "BlockStatement" ? node.body : node.type === "SwitchCase" ? node.consequent : [];
    for (const child of childrenOf(node)) {
      const index = statements.indexOf(child);
      if (index >= 0 && !straightStatements.test(statements[index - 1]?.type ?? "")) {
        const start = index === 0 && node.type === "BlockStatement" ? node.start : child.start;
        this.#insert(child.start, `${this.#newRegion(child, { start, end: node.end } as Span)};`);
      }
      const isTest = testsOf(node).includes(child);
      if (!branchesOf(node).includes(child) || child.type === "BlockStatement") this.#visit(child, isTest);
      else if (child.type.endsWith("Statement")) this.#visit(child, false, [`{${this.#newRegion(child)};`, "}"]);
      else this.#visit(child, isTest, [`(${this.#newRegion(child)},`, ")"]);
    }
  }
}

export function probed(sources: Sources): { modules: Map<string, ProbedModule>; count: number } {
  const modules = new Map<string, ProbedModule>();
  let count = 0;
  for (const [name, source] of Object.entries(sources)) {
    const module = new ProbedModule(source, count);
    modules.set(name, module);
    count += module.lines.length;
  }
  return { modules, count };
}
