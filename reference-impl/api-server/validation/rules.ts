// The words that validation is written in. A rule looks at one value, and most rules pass a value that is absent.
import { equal } from "../../../common/json.ts";
import type { NameCheck } from "../../core/names.ts";
import {
  duplicate,
  type FieldError,
  forbidden,
  invalid,
  required,
  tooLong,
  tooMany,
  unsupported,
} from "../field-errors.ts";

export type Maybe<T> = T | null | undefined;

/** Findings in lists of any depth. What is falsy is none, so that `isWrong && invalid(…)` is a finding. */
export type Found<T> = T | readonly Found<T>[] | false | null | undefined | "" | 0;
export type Problems = Found<FieldError>;

/** `at` is the value's path, and `parent` the struct that has it as a field. */
export type Rule<T, Parent = unknown> = (at: string, value: T, parent: Parent) => Problems;
/** A rule that needs no parent, and so can be called directly. */
export type Check<T> = (at: string, value: Maybe<T>) => Problems;

export type Table<T> = { [Key in keyof T]?: Rule<T[Key], T> | readonly Rule<T[Key], T>[] };

export function flatten<T>(found: Found<T>, into: T[] = []): T[] {
  if (Array.isArray(found)) for (const each of found) flatten(each, into);
  else if (found) into.push(found as T);
  return into;
}

export function passes(problems: Problems): boolean {
  return flatten(problems).length === 0;
}

/** The later checks count only if the first ones found nothing. */
export function orElse(first: Problems, later: () => Problems): Problems {
  return passes(first) ? later() : first;
}

export function isSet<T>(value: Maybe<T>): value is T {
  return value !== undefined && value !== null;
}

function isEmpty(value: unknown): boolean {
  return !isSet(value) || value === "" || (Array.isArray(value) && value.length === 0);
}

/** The rules of a struct: those of its fields, in this order, and then those of the whole. */
export function fields<T>(table: NoInfer<Table<T>>, ...whole: NoInfer<(at: string, value: T) => Problems>[]): Check<T> {
  const rows = Object.entries(table).flatMap(([key, rules]) =>
    ([rules].flat() as Rule<unknown, T>[]).map((rule) => ({ key: key as keyof T & string, rule })),
  );
  return (at, value) => {
    if (!isSet(value)) return undefined;
    const found: FieldError[] = [];
    for (const { key, rule } of rows) flatten(rule(at ? `${at}.${key}` : key, value[key], value), found);
    for (const rule of whole) flatten(rule(at, value), found);
    return found;
  };
}

/** Visits each item with its path. */
export function over<T, Result = Problems>(
  at: string,
  items: Maybe<readonly T[]>,
  visit: (at: string, item: T, index: number) => Result,
): Result[] | undefined {
  return items?.map((item, index) => visit(`${at}[${index}]`, item, index));
}

export function each<T>(...rules: ((at: string, item: T) => Problems)[]): Check<readonly T[]> {
  return (at, items) => over(at, items, (place, item) => rules.map((rule) => rule(place, item)));
}

/** For the lists whose items Kubernetes reports under the path of the list. */
export function eachUnindexed<T>(rule: (at: string, item: T) => Problems): Check<readonly T[]> {
  return (at, items) => items?.map((item) => rule(at, item));
}

export function entries<T>(rule: (at: string, value: T, key: string) => Problems): Check<Record<string, T>> {
  return (at, map) => map && Object.entries(map).map(([key, value]) => rule(`${at}[${key}]`, value, key));
}

export function all<T>(...rules: Check<T>[]): Check<T> {
  return (at, value) => rules.map((rule) => rule(at, value));
}

/** Reports under another last part of the path, for the fields that Kubernetes misnames. */
export function reportedAs<T, Parent>(name: string, rule: Rule<T, Parent>): Rule<T, Parent> {
  return (at, value, parent) => rule(at.replace(/[^.]*$/, name), value, parent);
}

export const present: Check<unknown> = (at, value) => isEmpty(value) && required(at);

export function presentAs(detail: string): Check<unknown> {
  return (at, value) => isEmpty(value) && required(at, detail);
}

/** Required, and only then checked further. */
export function filled<T>(rule: Check<T>, detail = ""): Check<T> {
  return (at, value) => (isEmpty(value) ? required(at, detail) : rule(at, value));
}

export function unlessEmpty<T>(rule: Check<T>): Check<T> {
  return (at, value) => !isEmpty(value) && rule(at, value);
}

/** Checks an absent text as the empty one. */
export function evenEmpty(rule: Check<string>): Check<string> {
  return (at, value) => rule(at, value ?? "");
}

export function absent(detail: string): Check<unknown> {
  return (at, value) => isSet(value) && forbidden(at, detail);
}

export function must<T>(holds: (value: T) => unknown, detail: string): Check<T> {
  return (at, value) => isSet(value) && !holds(value) && invalid(at, value, detail);
}

export function format(problemsOf: NameCheck): Check<string> {
  return (at, text) => isSet(text) && problemsOf(text).map((problem) => invalid(at, text, problem));
}

export function oneOf(...allowed: string[]): Check<string> {
  return (at, value) => isSet(value) && !allowed.includes(value) && unsupported(at, value, allowed);
}

export function atLeast(least: number, detail = `must be greater than or equal to ${least}`): Check<number> {
  return must((value) => value >= least, detail);
}

export function between(least: number, most: number, detail = ""): Check<number> {
  return must((value) => value >= least && value <= most, detail || `must be between ${least} and ${most}, inclusive`);
}

export const nonNegative: Check<number> = atLeast(0);
export const positive: Check<number> = atLeast(1, "must be greater than 0");

export function maxBytes(limit: number): Check<string> {
  return (at, text) => Buffer.byteLength(text ?? "") > limit && tooLong(at, limit);
}

export function maxItems(limit: number): Check<readonly unknown[]> {
  return (at, items) => items && items.length > limit && tooMany(at, items.length, limit);
}

/** Checks the items only if there are not too many. */
export function upTo<T>(limit: number, rule: Check<readonly T[]>): Check<readonly T[]> {
  return (at, items) => maxItems(limit)(at, items) || rule(at, items);
}

/** Tells whether it has been given a value before. */
export function memory(known: Iterable<unknown> = []): (value: unknown) => boolean {
  const seen = new Set(known);
  return (value) => seen.size === seen.add(value).size;
}

/** No two items have the same key. An item whose key is `undefined` has none. */
export function unique<T>(keyOf: (item: T) => unknown, suffix = ""): Check<readonly T[]> {
  return (at, items) => {
    if (!items || items.length < 2) return undefined;
    const isRepeat = memory();
    return over(at, items, (place, item) => {
      const key = keyOf(item);
      return (
        key !== undefined &&
        isRepeat(typeof key === "object" ? JSON.stringify(key) : key) &&
        duplicate(place + suffix, key)
      );
    });
  };
}

export const uniqueItems: Check<readonly unknown[]> = unique((item) => item);
export const uniqueNames: Check<readonly { name?: string }[]> = unique(({ name }) => name, ".name");

/** Exactly one of these members. The first that is set is checked, and the others are refused. */
export function union<T>(what: string, members: NoInfer<Table<T>>): (at: string, value: T) => Problems {
  const checks = Object.entries(members).map(([key, rule]) => ({ key, check: fields<T>({ [key]: rule } as Table<T>) }));
  return (at, value) => {
    const [first, ...others] = checks.filter(({ key }) => isSet(value[key as keyof T]));
    if (first === undefined) return required(at, `must specify a ${what}`);
    return [
      first.check(at, value),
      others.map(({ key }) => forbidden(`${at}.${key}`, `may not specify more than 1 ${what}`)),
    ];
  };
}

export function immutable(at: string, value: unknown, old: unknown): Problems {
  return !equal(value, old) && invalid(at, value, "field is immutable");
}

/** The named fields of a struct may not change. */
export function fixed<T>(at: string, value: T, old: T | undefined, ...keys: (keyof T & string)[]): Problems {
  return isSet(old) && keys.map((key) => immutable(at ? `${at}.${key}` : key, value[key], old[key]));
}

/** Some kinds check an update once as a new object and once as a change, and report each cause twice. */
export function twiceOnUpdate(old: unknown, problems: Problems): Problems {
  return old ? [problems, problems] : problems;
}

/** Something to warn of. It is a finding like any other, so that warnings are written with the same words. */
export function warning(at: string, message: string): FieldError {
  return { reason: "Warning", field: at, message };
}

export function warningText(found: FieldError | string): string {
  return typeof found === "string" ? found : `${found.field}: ${found.message}`;
}
