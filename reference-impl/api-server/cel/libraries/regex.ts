import type { RE2JS } from "re2js";
import { messageOf } from "../../../../common/errors.ts";
import { goRegExp } from "../../regexp.ts";
import { fail } from "../language/errors.ts";
import type { Library } from "../language/overloads.ts";
import { type Price, search } from "../language/prices.ts";

export function parsePattern(pattern: string): RE2JS {
  try {
    return goRegExp(pattern);
  } catch (error) {
    return fail(messageOf(error));
  }
}

function matches(text: string, pattern: string): boolean {
  return parsePattern(pattern).matcher(text).find();
}

function findAll(text: string, pattern: string, limit = -1n): string[] {
  const matcher = parsePattern(pattern).matcher(text);
  const found: string[] = [];
  let previousEnd = -1;
  while (found.length !== Number(limit) && matcher.find()) {
    // Go skips an empty match that touches the one before.
    if (matcher.end() !== previousEnd) found.push(matcher.group() ?? "");
    previousEnd = matcher.end();
  }
  return found;
}

export function regex(): Library {
  const finding: Price = { bySize: search, resultSize: ({ max }) => ({ min: 0, max }) };
  return {
    // Kubernetes prices only the method by its arguments.
    "matches(string, string): bool": [matches, { bySize: search, estimate: () => 1, isEffort: true }],
    "string.matches(string): bool": [matches, { bySize: search }],
    "string.find(string): string": [(text: string, pattern: string) => findAll(text, pattern, 1n)[0] ?? "", finding],
    "string.findAll(string): list<string>": [findAll, finding],
    "string.findAll(string, int): list<string>": [findAll, finding],
  };
}
