import {
  type Argument,
  CucumberExpression,
  ParameterTypeRegistry,
  ParameterType as Type,
} from "@cucumber/cucumber-expressions";

export interface ParameterType {
  name: string;
  readonly regexp: RegExp;
  /** Takes the regexp's capture groups, or the whole match where it has none. It may throw a `Mistake`. */
  transformer(...groups: string[]): unknown;
  /** The Cucumber expressions that it is made of, if it is. */
  phrases?: readonly string[];
}

export const parameterTypes: ParameterType[] = [];

const registry = new ParameterTypeRegistry();
const expressions = new Map<string, CucumberExpression>();
const fixedWords = new Map<string, string[]>();
const matches = new Map<string, readonly Argument[]>();

/** Call it only when all files have defined their parameters. */
export function expressionOf(pattern: string): CucumberExpression {
  const known = expressions.get(pattern);
  if (known) return known;
  for (const type of parameterTypes.filter(({ name }) => pattern.includes(`{${name}}`))) {
    if (!registry.lookupByTypeName(type.name))
      registry.defineParameterType(new Type(type.name, type.regexp, null, type.transformer, false));
  }
  const expression = new CucumberExpression(pattern, registry);
  expressions.set(pattern, expression);
  return expression;
}

/** The texts outside its parameters, options and alternatives. Escapes would make those hard to tell. */
function fixedWordsOf(pattern: string): string[] {
  if (pattern.includes("\\")) return [];
  const words = pattern.replace(/\(.*?\)|\{.*?\}/g, "\n").split(" ");
  return words.filter((word) => !word.includes("/")).flatMap((word) => word.split("\n"));
}

/** Compiling every pattern is a tenth of a short run, and few have their words in the text. */
export function isMatch(text: string, pattern: string): boolean {
  const words = fixedWords.get(pattern) ?? fixedWordsOf(pattern);
  fixedWords.set(pattern, words);
  return words.every((word) => text.includes(word)) && expressionOf(pattern).regexp.test(text);
}

/** Where the pattern's parameters stand in a text that matches it. Finding that is slow, and most texts come again. */
export function argumentsIn(text: string, pattern: string): readonly Argument[] {
  const key = `${pattern}\n${text}`;
  const found = matches.get(key) ?? expressionOf(pattern).match(text) ?? [];
  matches.set(key, found);
  return found;
}

export function valuesIn(text: string, pattern: string): unknown[] {
  return argumentsIn(text, pattern).map((argument) => argument.getValue(null) ?? undefined);
}

/** Adds a `{name}` that step patterns can use. */
export function parameter<T>(name: string, regexp: RegExp, transformer: (...groups: string[]) => T): void {
  parameterTypes.push({ name, regexp, transformer });
}

/** A parameter that is one of some fixed words, each of which stands for a value. */
export function choice<T>(name: string, values: Record<string, T>): void {
  parameter(name, new RegExp(Object.keys(values).join("|")), (words?: string) => values[words ?? ""]);
}

/** Which of a parameter's phrases a sentence has, and the values of that phrase's own parameters. */
export interface Phrase {
  index: number;
  args: unknown[];
}

function uncaptured(pattern: string): string {
  const source = expressionOf(pattern).regexp.source.slice(1, -1);
  return source.replace(/\\.|\[(?:\\.|[^\]])*\]|\((?!\?)/g, (token) => (token === "(" ? "(?:" : token));
}

/** A parameter that is any of some Cucumber expressions. More may join the list until the vocabulary is loaded. */
export function alternatives<T>(name: string, phrases: readonly string[], transformer: (phrase: Phrase) => T): void {
  parameterTypes.push({
    name,
    phrases,
    get regexp() {
      return new RegExp(phrases.map(uncaptured).join("|"));
    },
    transformer(text?: string) {
      const index = phrases.findIndex((phrase) => expressionOf(phrase).regexp.test(text ?? ""));
      return transformer({ index, args: valuesIn(text ?? "", phrases[index] ?? "") });
    },
  });
}

/** A clause that a sentence may leave out. Its value is that of its one parameter, or nothing. */
export function optional(name: string, clause: string): void {
  alternatives(name, [clause, ""], ({ args }) => args[0]);
}

export interface Placeholder {
  name: string;
}

parameter("placeholder", /\$([A-Z][A-Z0-9_]*)/, (name = ""): Placeholder => ({ name }));

/** Text for a shell, whose `$WORD`s may be its variables. */
export interface ShellText {
  script: string;
}

parameter("script", /`(?!kubectl )([^`]*)`/, (script = ""): ShellText => ({ script }));
