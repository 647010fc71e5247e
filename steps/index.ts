import { step as define, type Run } from "./language/define.ts";
import type { Takes } from "./language/tables.ts";

export { expectFields, expectRows, expectThat } from "./language/comparing.ts";
export { parameter } from "./language/parameters.ts";
export { columns, filled, free, oneOf, type Table, wholeNumber } from "./language/tables.ts";
export type { World } from "./language/world.ts";
export { Addresses, type Reference } from "./objects/addresses.ts";
export { Session } from "./objects/session.ts";

const textOrTable: Takes = { checkText() {}, checkTable() {}, isVerbatim: true };

/** Adds a step of your own. One that does not declare its columns takes any doc string or table. */
export function step<Args extends unknown[]>(pattern: string, run: Run<Args>): void;
export function step<Args extends unknown[]>(pattern: string, takes: Takes, run: Run<Args>): void;
export function step(pattern: string, ...rest: [Run<unknown[]>] | [Takes, Run<unknown[]>]): void {
  if (rest.length === 1) define(pattern, textOrTable, rest[0]);
  else define(pattern, rest[0], rest[1]);
}
