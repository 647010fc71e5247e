import { compareText } from "../../common/json.ts";
import { aggregate, quote } from "./go-text.ts";
import { labelValueProblems, qualifiedNameProblems } from "./names.ts";
import { isInteger, type Operator, type Requirement } from "./selectors.ts";

export class SelectorError extends Error {}

const symbols: ReadonlySet<string> = new Set(["!=", "==", "=", "!", "(", ")", ",", "<", ">"]);
const operators: ReadonlySet<string> = new Set(["in", "notin", "=", "==", "!=", ">", "<"]);

function isWord(token: string): boolean {
  return token !== "" && !symbols.has(token);
}

function refuse(message: string): never {
  throw new SelectorError(`unable to parse requirement: ${message}`);
}

function invalid(field: string, value: string, problems: string[]): string[] {
  return problems.length === 0 ? [] : [`${field}: Invalid value: ${quote(value)}: ${problems.join("; ")}`];
}

class Tokens {
  readonly #tokens: string[];
  #next = 0;

  constructor(text: string) {
    this.#tokens = text.match(/!=|==|[=!(),<>]|[^=!(),<> \t\r\n]+/g) ?? [];
  }

  /** The empty string stands for the end. */
  peek(): string {
    return this.#tokens[this.#next] ?? "";
  }

  take(): string {
    return this.#tokens[this.#next++] ?? "";
  }

  atBoundary(): boolean {
    return this.peek() === "" || this.peek() === ",";
  }
}

function parseSet(tokens: Tokens): string[] {
  const opening = tokens.take();
  if (opening !== "(") refuse(`found '${opening}' expected: '('`);
  const values = new Set<string>();
  for (let first = true; ; first = false) {
    const value = isWord(tokens.peek()) ? tokens.take() : "";
    values.add(value);
    const after = tokens.take();
    if (after === ")") return [...values].sort();
    if (after === ",") continue;
    const expected = value !== "" ? "',' or ')'" : first ? "',', ')' or identifier" : "',', or identifier";
    refuse(`found '${after}', expected: ${expected}`);
  }
}

function parseValue(tokens: Tokens): string {
  if (tokens.atBoundary()) return "";
  const value = tokens.take();
  return isWord(value) ? value : refuse(`found '${value}', expected: identifier`);
}

function parseRequirement(tokens: Tokens): Requirement {
  const negated = tokens.peek() === "!" && tokens.take() !== "";
  const key = tokens.take();
  if (!isWord(key)) refuse(`found '${key}', expected: identifier`);
  for (const problem of invalid("<nil>", key, qualifiedNameProblems(key))) refuse(problem);
  if (negated || tokens.atBoundary()) return { key, operator: negated ? "!" : "exists", values: [] };
  const operator = tokens.take();
  if (!operators.has(operator)) refuse(`found '${operator}', expected: in, notin, =, ==, !=, gt, lt`);
  const values = operator === "in" || operator === "notin" ? parseSet(tokens) : [parseValue(tokens)];
  const compares = operator === ">" || operator === "<";
  const problems = values.flatMap((value, index) => [
    ...(compares && !isInteger(value)
      ? invalid(`values[${index}]`, value, ["for 'Gt', 'Lt' operators, the value must be an integer"])
      : []),
    ...invalid(`values[${index}][${key}]`, value, labelValueProblems(value)),
  ]);
  if (problems.length > 0) refuse(aggregate(problems));
  return { key, operator: operator as Operator, values };
}

/** Parses a `labelSelector` parameter. Throws a `SelectorError` with Kubernetes' message. */
export function parseLabelSelector(text: string): Requirement[] {
  const tokens = new Tokens(text);
  const requirements: Requirement[] = [];
  while (tokens.peek() !== "") {
    if (!isWord(tokens.peek()) && tokens.peek() !== "!") {
      throw new SelectorError(`found '${tokens.peek()}', expected: !, identifier, or 'end of string'`);
    }
    requirements.push(parseRequirement(tokens));
    const after = tokens.take();
    if (after !== "" && after !== ",") throw new SelectorError(`found '${after}', expected: ',' or 'end of string'`);
    if (after === "," && !isWord(tokens.peek()) && tokens.peek() !== "!") {
      throw new SelectorError(`found '${tokens.peek()}', expected: identifier after ','`);
    }
  }
  return requirements.sort((a, b) => compareText(a.key, b.key));
}

export interface FieldTerm {
  field: string;
  value: string;
  negated: boolean;
}

function unescapeValue(value: string): string {
  return value.replace(/\\.?|=/gs, (found) => {
    if (found === "=") throw new SelectorError("invalid field selector: unescaped character in value: 61");
    if (!/^\\[\\,=]$/.test(found)) throw new SelectorError(`invalid field selector: invalid escape sequence: ${found}`);
    return found.slice(1);
  });
}

/** Parses a `fieldSelector` parameter. Throws a `SelectorError` with Kubernetes' message. */
export function parseFieldSelector(text: string): FieldTerm[] {
  return (text.match(/(?:\\.?|[^,\\])+/gs) ?? []).sort().map((term) => {
    const operator = /!=|==|=/.exec(term);
    if (operator === null) throw new SelectorError(`invalid selector: '${text}'; can't understand '${term}'`);
    const value = unescapeValue(term.slice(operator.index + operator[0].length));
    return { field: term.slice(0, operator.index), value, negated: operator[0] === "!=" };
  });
}
