import type { FileSystem } from "../runtime/file-system.ts";
import { calculate } from "./arithmetic.ts";
import { literal, matchesPattern, pathsMatching } from "./patterns.ts";
import type { Command, Parameter, Part, Word } from "./syntax.ts";

/** What words need of the shell that they are in. */
export interface Scope {
  files: FileSystem;
  /** `$1` and those after it. */
  positional: string[];
  refusesUnset: boolean;
  valueOf(name: string): string | undefined;
  assign(name: string, value: string): void;
  outputOf(command: Command): Promise<string>;
}

/** Takes the shortest or the longest match off the start, for `#` and `##`, or off the end. */
function trimmed(text: string, operator: string, pattern: string): string {
  const lengths = Array.from({ length: text.length + 1 }, (_, length) => length);
  const isAtStart = operator.startsWith("#");
  const length = (operator.length > 1 ? lengths.reverse() : lengths).find((each) =>
    matchesPattern(isAtStart ? text.slice(0, each) : text.slice(text.length - each), pattern),
  );
  return isAtStart ? text.slice(length) : text.slice(0, text.length - (length ?? 0));
}

async function parameterValue(scope: Scope, { variable, operator, operand = [] }: Parameter): Promise<string> {
  const value = scope.valueOf(variable);
  if (value === undefined && !operator && scope.refusesUnset) throw new Error(`${variable}: parameter not set`);
  if (operator === undefined) return value ?? "";
  if (operator === "length") return String(value?.length ?? 0);
  if (/[#%]/.test(operator)) return trimmed(value ?? "", operator, await patternOf(scope, operand));
  const isSet = operator.startsWith(":") ? Boolean(value) : value !== undefined;
  if (operator.endsWith("+")) return isSet ? textOf(scope, operand) : "";
  if (isSet) return value ?? "";
  const other = await textOf(scope, operand);
  if (operator.endsWith("?")) throw new Error(`${variable}: ${other || "parameter not set or null"}`);
  if (operator.endsWith("=")) scope.assign(variable, other);
  return other;
}

async function partValue(scope: Scope, part: Part): Promise<string> {
  if ("text" in part) return part.text;
  if ("variable" in part) return parameterValue(scope, part);
  if ("command" in part) return (await scope.outputOf(part.command)).replace(/\n+$/, "");
  return String(calculate(await textOf(scope, part.arithmetic), (name) => scope.valueOf(name) ?? ""));
}

/** A word as one text, neither split nor matched with files. */
export async function textOf(scope: Scope, word: Word): Promise<string> {
  let text = "";
  for (const part of word) text += await partValue(scope, part);
  return text;
}

export async function patternOf(scope: Scope, word: Word): Promise<string> {
  let pattern = "";
  for (const part of word) pattern += (part.isQuoted ? literal : String)(await partValue(scope, part));
  return pattern;
}

function isAllArguments(part: Part): boolean {
  return "variable" in part && part.variable === "@" && part.isQuoted && !part.operator;
}

/** The arguments that words stand for. */
export async function fieldsOf(scope: Scope, words: Word[]): Promise<string[]> {
  const fields: ({ text: string; pattern: string } | undefined)[] = [];
  for (const word of words) {
    if (scope.positional.length === 0 && word.some(isAllArguments) && (await textOf(scope, word)) === "") continue;
    fields.push(undefined);
    for (const part of word) {
      const value = await partValue(scope, part);
      const pieces = isAllArguments(part) ? scope.positional : part.isQuoted ? [value] : value.split(/\s+/);
      for (const [index, piece] of pieces.entries()) {
        if (index > 0) fields.push(undefined);
        if (!piece && !part.isQuoted) continue;
        const { text = "", pattern = "" } = fields.pop() ?? {};
        fields.push({ text: text + piece, pattern: pattern + (part.isQuoted ? literal(piece) : piece) });
      }
    }
  }
  return fields.flatMap((field) => {
    const paths = field ? pathsMatching(scope.files, field.pattern) : [];
    return paths.length > 0 ? paths : (field?.text ?? []);
  });
}
