// Checks that return flat lists, for custom resources and expressions. Built-in kinds use validation/rules.ts.
import type { NameCheck } from "../../core/names.ts";
import { duplicate, type FieldError, invalid, required, unsupported } from "../field-errors.ts";
import type { Maybe } from "../validation/rules.ts";

export function when(condition: unknown, error: () => FieldError | FieldError[]): FieldError[] {
  return condition ? [error()].flat() : [];
}

export function each<T>(
  field: string,
  items: Maybe<readonly T[]>,
  validate: (field: string, item: T) => FieldError[],
): FieldError[] {
  return (items ?? []).flatMap((item, index) => validate(`${field}[${index}]`, item));
}

export function present(field: string, value: Maybe<string | readonly unknown[]>, detail = ""): FieldError[] {
  return value?.length ? [] : [required(field, detail)];
}

/** Required, and well formed. */
export function named(field: string, value: Maybe<string>, problemsOf: NameCheck): FieldError[] {
  return value ? problemsOf(value).map((problem) => invalid(field, value, problem)) : [required(field)];
}

export function oneOf(field: string, value: Maybe<string>, allowed: readonly string[]): FieldError[] {
  return value === undefined || value === null || allowed.includes(value) ? [] : [unsupported(field, value, allowed)];
}

/** A check that complains about each value that it has been given before. */
export function uniqueness(): (field: string, value: unknown) => FieldError[] {
  const seen = new Set<string>();
  return (field, value) => {
    const text = JSON.stringify(value);
    return value && seen.size === seen.add(text).size ? [duplicate(field, value)] : [];
  };
}
