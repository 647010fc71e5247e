import { Script } from "node:vm";
import type * as Cel from "@marcbachmann/cel-js";
import { matchesAlias } from "./library.ts";

export class CelError extends Error {}

export interface Expression {
  /** Such as `bool`. */
  type: string;
  /** Throws `CelError`. */
  evaluate(variables: Record<string, unknown>): unknown;
}

interface LibraryError {
  summary?: string;
  message: string;
  range?: { start: number };
  node?: { op: string; args?: { end?: number }[] };
}

/** Kubernetes counts an expression's steps. The library does not, so nested loops get this much time instead. */
const millisecondsForLoops = 250;
const callTask: Script = new Script("task()");
export const stringLiteral: RegExp =
  /[rR]?(?:"""[\s\S]*?"""|'''[\s\S]*?''')|[rR](?:"[^"]*"|'[^']*')|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/;

export function withoutStrings(source: string): string {
  return source.replace(new RegExp(stringLiteral, "g"), '""');
}

/** The library's complaints, as cel-go words them. */
const wordings: [RegExp, string][] = [
  [/^No such key: (.*)/, "undefined field '$1'"],
  [/^no such overload: (\S+) (\S+) (\S+)$/, "found no matching overload for '_$2_' applied to '($1, $3)'"],
  [/^Cannot index type ('.*')/, "type $1 does not support field selection"],
  [/^Unknown variable: (.*)/, "undeclared reference to '$1' (in container '')"],
  [/^(Unexpected .*|Expected .*)/, "Syntax error: $1"],
];

function compileProblem(source: string, { summary, message, range, node }: LibraryError): string {
  const text = (summary ?? message).replace(matchesAlias, "matches");
  const [pattern, wording] = wordings.find(([each]) => each.test(text)) ?? [/^/, ""];
  const operand = node?.args?.[0]?.end;
  const place = operand === undefined ? (range?.start ?? 0) : operand + source.slice(operand).search(/\S|$/);
  const lines = source.slice(0, place).split("\n");
  const column = lines.at(-1)?.length ?? 0;
  const line = source.split("\n")[lines.length - 1];
  return `ERROR: <input>:${lines.length}:${column + 1}: ${text.replace(pattern, wording)}\n | ${line}\n | ${".".repeat(column)}^`;
}

/** Parses and checks an expression. Throws `CelError`. */
export function compile(environment: Cel.Environment, source: string): Expression {
  const renamed = source.replace(new RegExp(`${stringLiteral.source}|\\bmatches(?=\\s*\\()`, "g"), (found) =>
    found === "matches" ? matchesAlias : found,
  );
  const checked = environment.check(renamed);
  if (!checked.valid) throw new CelError(compileProblem(source, checked.error as unknown as LibraryError));
  const run = environment.parse(renamed);
  const loops = source.match(/\.(all|exists|exists_one|map|filter)\(/g)?.length ?? 0;
  return {
    type: String(checked.type),
    evaluate(variables) {
      const task = (): unknown => run(variables);
      try {
        return loops < 2 ? task() : callTask.runInNewContext({ task }, { timeout: millisecondsForLoops });
      } catch (error) {
        const { summary, message, code } = error as LibraryError & { code?: string };
        if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
          throw new CelError("operation cancelled: actual cost limit exceeded");
        throw new CelError((summary ?? message).replace(/^No such key/, "no such key"));
      }
    },
  };
}
