import { Mistake } from "./errors.ts";
import { expand } from "./macros.ts";
import { call, childrenOf, type Entry, literal, method, type Node, qualifiedName } from "./syntax.ts";
import { type Token, tokensOf, unquote } from "./tokens.ts";
import { sizeOf, Uint } from "./values.ts";

const startsOfExpression =
  "{'[', '{', '(', '.', '-', '!', 'true', 'false', 'null', NUM_FLOAT, NUM_INT, NUM_UINT, STRING, BYTES, IDENTIFIER}";

const longestSource = 100_000;
const deepestNesting = 250;
/** Macros repeat parts of their arguments, so a short text can stand for a huge tree. */
const mostNodes = 500_000;

const keywords = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);
const reserved =
  /^(as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;

/** From the loosest to the tightest. */
const binaryOperators = [
  ["==", "!=", "<", "<=", ">", ">=", "in"],
  ["+", "-"],
  ["*", "/", "%"],
];

function numberLiteral({ text, offset }: Token, isNegative: boolean): Node {
  if (/u$/i.test(text)) {
    const value = BigInt(text.slice(0, -1));
    if (BigInt.asUintN(64, value) !== value) throw new Mistake(offset, "invalid uint literal");
    return literal(offset, new Uint(value));
  }
  if (/^(0x.*|\d+)$/.test(text)) {
    const value = isNegative ? -BigInt(text) : BigInt(text);
    if (BigInt.asIntN(64, value) !== value) throw new Mistake(offset, "invalid int literal");
    return literal(offset, value);
  }
  if (!Number.isFinite(Number(text))) throw new Mistake(offset, "invalid double literal");
  return literal(offset, isNegative ? -Number(text) : Number(text));
}

/** Joins a long chain of `&&` or `||` into a shallow tree. */
function balanced(terms: Node[], operators: Token[]): Node {
  const middle = Math.floor(operators.length / 2);
  const operator = operators[middle];
  if (operator === undefined) return terms[0] as Node;
  const left = balanced(terms.slice(0, middle + 1), operators.slice(0, middle));
  const right = balanced(terms.slice(middle + 1), operators.slice(middle + 1));
  return call(operator.offset, `_${operator.text}_`, left, right);
}

function tooDeep(offset: number): Mistake {
  return new Mistake(offset, `expression recursion limit exceeded: ${deepestNesting}`);
}

class Parser {
  readonly #tokens: Token[];
  #position = 0;
  #depth = 0;

  constructor(source: string) {
    this.#tokens = tokensOf(source);
  }

  whole(): Node {
    const node = this.#expression();
    if (this.#next.kind !== "end") throw this.#unexpected("<EOF>");
    return node;
  }

  get #next(): Token {
    return this.#tokens[this.#position] as Token;
  }

  #advance(): Token {
    return this.#tokens[this.#position++] as Token;
  }

  #accept(...texts: string[]): Token | undefined {
    return texts.includes(this.#next.text) ? this.#advance() : undefined;
  }

  #expect(text: string): void {
    if (!this.#accept(text)) throw this.#unexpected(`'${text}'`);
  }

  #unexpected(wanted: string): Mistake {
    return new Mistake(this.#next.offset, `Syntax error: mismatched input '${this.#next.text}' expecting ${wanted}`);
  }

  #word(): Token {
    const { kind, text } = this.#next;
    if (kind !== "word" || keywords.has(text) || text === "in") throw this.#unexpected("IDENTIFIER");
    return this.#advance();
  }

  #expression(): Node {
    if (++this.#depth > deepestNesting) throw tooDeep(this.#next.offset);
    let node = this.#or();
    const question = this.#accept("?");
    if (question) {
      const ifTrue = this.#or();
      this.#expect(":");
      node = call(question.offset, "_?_:_", node, ifTrue, this.#expression());
    }
    this.#depth--;
    return node;
  }

  #or(): Node {
    return this.#chain("||", () => this.#chain("&&", () => this.#binary(0)));
  }

  #chain(operator: string, term: () => Node): Node {
    const terms = [term()];
    const operators: Token[] = [];
    while (this.#next.text === operator) {
      operators.push(this.#advance());
      terms.push(term());
    }
    return balanced(terms, operators);
  }

  #binary(level: number): Node {
    const operators = binaryOperators[level];
    if (operators === undefined) return this.#unary();
    let node = this.#binary(level + 1);
    while (operators.includes(this.#next.text)) {
      const { text, offset } = this.#advance();
      node = call(offset, text === "in" ? "@in" : `_${text}_`, node, this.#binary(level + 1));
    }
    return node;
  }

  /** The sign belongs to the literal, or the smallest int could not be written. */
  #atNegativeNumber(): boolean {
    const after = this.#tokens[this.#position + 1];
    return this.#next.text === "-" && after?.kind === "number" && !/u$/i.test(after.text);
  }

  #unary(): Node {
    const { text, offset } = this.#next;
    if ((text !== "!" && text !== "-") || this.#atNegativeNumber()) return this.#member();
    let count = 0;
    while (this.#accept(text)) count++;
    const operand = this.#member();
    return count % 2 === 0 ? operand : call(offset, `${text}_`, operand);
  }

  #member(): Node {
    let node = this.#primary();
    for (let steps = 0; steps <= deepestNesting; steps++) {
      const { text, offset } = this.#next;
      const structName = text === "{" ? qualifiedName(node) : undefined;
      if (structName) node = { kind: "struct", offset, structName, entries: this.#entries("}", () => this.#field()) };
      else if (this.#accept(".")) node = this.#selection(node, offset);
      else if (this.#accept("[")) node = this.#index(node, offset);
      else return node;
    }
    throw tooDeep(node.offset);
  }

  #selection(operand: Node, offset: number): Node {
    const mode = this.#accept("?") ? "optional" : "plain";
    const field = this.#word().text;
    if (mode === "optional" || this.#next.text !== "(") return { kind: "select", offset, operand, field, mode };
    return expand(method(this.#next.offset, field, operand, ...this.#arguments()));
  }

  #index(operand: Node, offset: number): Node {
    const node = call(offset, this.#accept("?") ? "_[?_]" : "_[_]", operand, this.#expression());
    this.#expect("]");
    return node;
  }

  #arguments(): Node[] {
    this.#expect("(");
    if (this.#accept(")")) return [];
    const args = [this.#expression()];
    while (this.#accept(",")) args.push(this.#expression());
    this.#expect(")");
    return args;
  }

  #field(): Node {
    const { text, offset } = this.#word();
    return literal(offset, text);
  }

  #entries(closer: string, readKey?: () => Node): Entry[] {
    this.#advance();
    const entries: Entry[] = [];
    const isOnlyComma = this.#accept(",") !== undefined;
    while (!isOnlyComma && this.#next.text !== closer) {
      const isOptional = this.#accept("?") !== undefined;
      const key = readKey?.();
      if (key) this.#expect(":");
      entries.push({ key, value: this.#expression(), isOptional });
      if (!this.#accept(",")) break;
    }
    this.#expect(closer);
    return entries;
  }

  #primary(): Node {
    const { kind, text, offset } = this.#next;
    if (this.#atNegativeNumber() && this.#accept("-")) return numberLiteral(this.#advance(), true);
    if (kind === "number") return numberLiteral(this.#advance(), false);
    if (kind === "text") return literal(offset, unquote(this.#advance()));
    if (keywords.has(text)) return literal(offset, keywords.get(this.#advance().text) ?? null);
    if (text === "[") return { kind: "list", offset, entries: this.#entries("]") };
    if (text === "{") return { kind: "map", offset, entries: this.#entries("}", () => this.#expression()) };
    if (kind === "word" || this.#accept(".")) return this.#nameOrCall();
    if (!this.#accept("(")) throw this.#unexpected(startsOfExpression);
    const inner = this.#expression();
    this.#expect(")");
    return inner;
  }

  #nameOrCall(): Node {
    const { text, offset } = this.#word();
    if (reserved.test(text)) throw new Mistake(offset, `reserved identifier: ${text}`);
    if (this.#next.text !== "(") return { kind: "name", offset, name: text };
    return expand(call(this.#next.offset, text, ...this.#arguments()));
  }
}

/** Later stages recurse over the tree, and rely on this. */
function checkExtent(root: Node): void {
  let count = 0;
  const visit = (node: Node, depth: number): void => {
    if (depth > deepestNesting) throw tooDeep(node.offset);
    if (++count > mostNodes) throw new Mistake(0, "expression is too large once its macros are expanded");
    for (const child of childrenOf(node)) visit(child, depth + 1);
  };
  visit(root, 0);
}

/** Throws `Mistake`. */
export function parse(source: string): Node {
  if (sizeOf(source) > longestSource)
    throw new Mistake(0, `expression code point size exceeds limit: size: ${sizeOf(source)}, limit ${longestSource}`);
  const root = new Parser(source).whole();
  checkExtent(root);
  return root;
}
