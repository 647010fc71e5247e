import { quote } from "../../core/go-text.ts";
import { DecodeError } from "./typed.ts";

/** Kubernetes allows 10,000 levels. The walks over an object here recurse, and JavaScript's stack is smaller. */
export const depthLimit = 500;

export interface Parsed {
  value: unknown;
  /** Complaints about repeated keys, of which the last one counts. */
  duplicates: string[];
}

interface Level {
  keys: Set<string> | undefined;
  step: string | number;
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

/** Finds in valid JSON what `JSON.parse` keeps quiet about: repeated keys, and nesting beyond the limit. */
function scan(text: string): string[] {
  const duplicates = new Set<string>();
  const levels: Level[] = [];
  let expectsKey = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    const level = levels[levels.length - 1];
    if (character === "{" || character === "[") {
      expectsKey = character === "{";
      if (levels.push({ keys: expectsKey ? new Set() : undefined, step: 0 }) > depthLimit) {
        throw new DecodeError(`invalid character '${character}' exceeded max depth`);
      }
    } else if (character === "}" || character === "]") {
      levels.pop();
    } else if (character === "," && level !== undefined) {
      expectsKey = level.keys !== undefined;
      if (!expectsKey) level.step = (level.step as number) + 1;
    } else if (character === '"') {
      const end = endOfString(text, at);
      if (expectsKey && level?.keys !== undefined) {
        const key = text.slice(at + 1, end);
        level.step = key;
        if (level.keys.has(key) && duplicates.size < 100) {
          const path = levels.map(({ step }) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
          duplicates.add(`duplicate field ${quote(path.replace(/^\./, ""))}`);
        }
        level.keys.add(key);
      }
      expectsKey = false;
      at = end;
    }
  }
  return [...duplicates];
}

const expectations: [RegExp, string][] = [
  [/':'/, "after object key"],
  [/property name/, "looking for beginning of object key string"],
  [/after property value/, "after object key:value pair"],
  [/after array element/, "after array element"],
  [/after JSON/, "after top-level value"],
  [/string literal|escape/, "in string literal"],
];

/** V8's complaint in Go's words. */
function syntaxProblem(text: string, message: string): string {
  const position = /at position (\d+)/.exec(message)?.[1];
  const character = position === undefined ? /^Unexpected token '(.)'/su.exec(message)?.[1] : text[Number(position)];
  if (character === undefined) return "unexpected end of JSON input";
  const word = /(t|f|n)[a-z]*$/.exec(text.slice(0, text.indexOf(character) + 1).slice(0, -1))?.[0];
  const literal = ["true", "false", "null"].find((each) => word && each !== word && each.startsWith(word));
  if (word && literal)
    return `invalid character '${character}' in literal ${literal} (expecting '${literal[word.length]}')`;
  const context = expectations.find(([pattern]) => pattern.test(message))?.[1] ?? "looking for beginning of value";
  return `invalid character '${character === '"' ? character : quote(character).slice(1, -1)}' ${context}`;
}

export function parseJson(text: string): Parsed {
  const duplicates = scan(text);
  try {
    return { value: JSON.parse(text), duplicates };
  } catch (error) {
    throw new DecodeError(syntaxProblem(text, (error as Error).message));
  }
}
