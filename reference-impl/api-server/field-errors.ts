import { goJson, quote } from "../core/go-text.ts";

/** One reason why an object is invalid. It becomes a cause of the 422 Status. */
export interface FieldError {
  reason: string;
  /** Such as `spec.containers[0].name`. */
  field: string;
  message: string;
}

/** Stands for a value that the message leaves out. */
export const omitted: unique symbol = Symbol("omitted");

function show(value: unknown): string {
  return typeof value === "string" ? quote(value) : goJson(value ?? null);
}

function fieldError(reason: string, field: string, title: string, value: unknown, detail: string): FieldError {
  const parts = [title, value === omitted ? "" : show(value), detail];
  return { reason, field, message: parts.filter(Boolean).join(": ") };
}

export function required(field: string, detail = ""): FieldError {
  return fieldError("FieldValueRequired", field, "Required value", omitted, detail);
}

export function invalid(field: string, value: unknown, detail: string): FieldError {
  return fieldError("FieldValueInvalid", field, "Invalid value", value, detail);
}

export function typeInvalid(field: string, value: unknown, detail: string): FieldError {
  return fieldError("FieldValueTypeInvalid", field, "Invalid value", value, detail);
}

export function forbidden(field: string, detail: string): FieldError {
  return fieldError("FieldValueForbidden", field, "Forbidden", omitted, detail);
}

export function duplicate(field: string, value: unknown): FieldError {
  return fieldError("FieldValueDuplicate", field, "Duplicate value", value, "");
}

export function notFound(field: string, value: unknown, detail = ""): FieldError {
  return fieldError("FieldValueNotFound", field, "Not found", value, detail);
}

export function unsupported(field: string, value: unknown, supported: readonly string[]): FieldError {
  const detail = supported.length > 0 ? `supported values: ${supported.map(quote).join(", ")}` : "";
  return fieldError("FieldValueNotSupported", field, "Unsupported value", value, detail);
}

export function tooLong(field: string, limit: number): FieldError {
  const detail = `may not be more than ${limit} ${limit === 1 ? "byte" : "bytes"}`;
  return fieldError("FieldValueTooLong", field, "Too long", omitted, detail);
}

export function tooMany(field: string, count: number, limit: number): FieldError {
  const detail = `must have at most ${limit} ${limit === 1 ? "item" : "items"}`;
  return fieldError("FieldValueTooMany", field, "Too many", count, detail);
}

/** A value as messages show one of Go's internal structs: every field, with a capital, and `null` where it is unset. */
export function asStruct<T extends object>(value: T, ...keys: (keyof T & string)[]): object {
  return Object.fromEntries(keys.map((key) => [key.charAt(0).toUpperCase() + key.slice(1), value[key] ?? null]));
}
