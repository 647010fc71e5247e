// How users add to the vocabulary.
import { step as addStep, type Run } from "./define.ts";
import { parameter as addParameter, parameterTypes } from "./parameters.ts";
import type { Takes } from "./tables.ts";

const undeclared: Takes = { checkText() {}, checkTable() {}, isUndeclared: true };

/** The names of users' parameters that a bundled one also has. Theirs get a prefix. */
const takenNames = new Set<string>();

/** Adds a `{name}` that the patterns of your own steps can use. */
export function parameter<T>(name: string, regexp: RegExp, transformer: (...groups: string[]) => T): void {
  if (parameterTypes.some((type) => type.name === name)) takenNames.add(name);
  addParameter(takenNames.has(name) ? `own-${name}` : name, regexp, transformer);
}

/** Adds a step of your own. One that does not declare its columns takes any doc string, table or `$WORD`. */
export function step<Args extends unknown[]>(pattern: string, run: Run<Args>): void;
export function step<Args extends unknown[]>(pattern: string, takes: Takes, run: Run<Args>): void;
export function step(pattern: string, ...rest: [Run<unknown[]>] | [Takes, Run<unknown[]>]): void {
  const own = pattern.replace(/(?<!\\)\{([^}]*)\}/g, (whole, name) => (takenNames.has(name) ? `{own-${name}}` : whole));
  if (rest.length === 1) addStep(own, undeclared, rest[0]);
  else addStep(own, rest[0], rest[1]);
}
