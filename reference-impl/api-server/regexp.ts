import type * as Re2 from "re2js";
import { lazy } from "../../common/lazy.ts";

const library = lazy<typeof Re2>("re2js");
const compiled = new Map<string, Re2.RE2JS>();
const cacheLimit = 1000;

/** Go's syntax, and Go's guarantee of linear time. Throws with Go's message. */
export function goRegExp(pattern: string): Re2.RE2JS {
  const expression = compiled.get(pattern) ?? library().RE2JS.compile(pattern);
  if (compiled.size >= cacheLimit) compiled.clear();
  compiled.set(pattern, expression);
  return expression;
}

export function goMatches(pattern: string, text: string): boolean {
  return goRegExp(pattern).matcher(text).find();
}
