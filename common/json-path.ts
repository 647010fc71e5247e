import { isObject, member } from "./json.ts";

const stepPattern = /\.\.|\.((?:\\.|[^.[\\])*)|\[\?\(@(.*?)(?:\s*(==|!=)\s*(.*?))?\)\]|\[(.*?)\]/gy;

function children(value: unknown): unknown[] {
  return Array.isArray(value) || isObject(value) ? Object.values(value) : [];
}

function descendants(value: unknown): unknown[] {
  return [value, ...children(value).flatMap(descendants)];
}

function unquote(text: string): string {
  return text.replace(/^(["'])(.*)\1$/, "$2");
}

function select(value: unknown, key: string): unknown[] {
  if (key === "*") return children(value);
  if (!Array.isArray(value)) return [isObject(value) ? member(value, key) : undefined];
  if (!/^-?\d*(:-?\d*)?$/.test(key)) return [];
  const [from = "", to] = key.split(":");
  return to === undefined ? [value.at(Number(from))] : value.slice(Number(from), to === "" ? undefined : Number(to));
}

/** The values at a path in kubectl's dialect of JSONPath, such as `.status.conditions[?(@.type=="Ready")].status`. */
export function jsonPath(root: unknown, path: string): unknown[] {
  let values = [root];
  for (const [step, field, tested, operator, wanted = "", index] of path
    .replace(/\.\.(?=\w)/g, "...")
    .matchAll(stepPattern)) {
    const passes = (item: unknown): boolean => {
      const [found] = jsonPath(item, tested ?? "");
      return (
        found !== undefined && (operator === undefined || (String(found) === unquote(wanted)) === (operator === "=="))
      );
    };
    const key = field?.replace(/\\(.)/g, "$1") ?? unquote(index ?? "");
    const follow = (value: unknown): unknown[] =>
      step === ".."
        ? descendants(value)
        : tested !== undefined
          ? children(value).filter(passes)
          : key === ""
            ? [value]
            : select(value, key);
    values = values.flatMap(follow).filter((value) => value !== undefined);
  }
  return values;
}

/** A value as JSONPath prints it: text bare, anything else as JSON. */
export function printValue(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
