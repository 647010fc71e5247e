import { isIP } from "node:net";
import { equal } from "../../../common/json.ts";
import type { NameCheck } from "../../core/names.ts";
import { duplicate, type FieldError, invalid, required, unsupported } from "../field-errors.ts";
import { check } from "../metadata-validation.ts";

type Maybe<T> = T | null | undefined;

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
  return value ? check(field, value, problemsOf) : [required(field)];
}

export function optional(field: string, value: Maybe<string>, problemsOf: NameCheck): FieldError[] {
  return value ? check(field, value, problemsOf) : [];
}

export function oneOf(field: string, value: Maybe<string>, allowed: readonly string[]): FieldError[] {
  return value === undefined || value === null || allowed.includes(value) ? [] : [unsupported(field, value, allowed)];
}

export function nonNegative(field: string, value: Maybe<number>): FieldError[] {
  return (value ?? 0) < 0 ? [invalid(field, value, "must be greater than or equal to 0")] : [];
}

export function portNumber(field: string, value: number): FieldError[] {
  return value >= 1 && value <= 65_535 ? [] : [invalid(field, value, "must be between 1 and 65535, inclusive")];
}

export function portNameProblems(name: string): string[] {
  const rules: [boolean, string][] = [
    [name.length > 15, "must be no more than 15 characters"],
    [!/^[-a-z0-9]+$/.test(name), "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)"],
    [!/[a-z]/.test(name), "must contain at least one letter (a-z)"],
    [name.includes("--"), "must not contain consecutive hyphens"],
    [/^-|-$/.test(name), "must not begin or end with a hyphen"],
  ];
  return rules.filter(([broken]) => broken).map(([, problem]) => problem);
}

export function portOrName(field: string, value: Maybe<number | string>): FieldError[] {
  return typeof value === "string" ? check(field, value, portNameProblems) : portNumber(field, value ?? 0);
}

export function ipProblems(text: string): string[] {
  return isIP(text) ? [] : ["must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)"];
}

export const protocols: readonly string[] = ["SCTP", "TCP", "UDP"];

/** A check that complains about each value that it has been given before. */
export function uniqueness(): (field: string, value: unknown) => FieldError[] {
  const seen = new Set<string>();
  return (field, value) => {
    const text = JSON.stringify(value);
    return value && seen.size === seen.add(text).size ? [duplicate(field, value)] : [];
  };
}

/** A count such as `1`, or a share such as `25%`. */
export function countOrPercent(field: string, value: Maybe<number | string>, atMostAll = false): FieldError[] {
  if (typeof value !== "string") return nonNegative(field, value);
  const form =
    "a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')";
  if (!/^\d+%$/.test(value)) return [invalid(field, value, form)];
  return when(atMostAll && Number.parseInt(value, 10) > 100, () =>
    invalid(field, value, "must not be greater than 100%"),
  );
}

export function specChanged(object: { spec?: unknown }, old: { spec?: unknown }): boolean {
  return !equal(object.spec, old.spec);
}

/** Whether anything but these members differs. */
export function differsBeyond<T extends object>(value: T, old: T, mutable: readonly (keyof T)[]): boolean {
  const masked = Object.fromEntries(mutable.map((key) => [key, undefined]));
  return !equal({ ...value, ...masked }, { ...old, ...masked });
}
