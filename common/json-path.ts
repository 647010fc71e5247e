import { isObject, member } from "./json.ts";

const stepPattern = /\.\.|\.((?:\\.|[^.[\\])*)|\[\?\(@(.*?)(?:\s*(==|!=|<=?|>=?)\s*(.*?))?\)\]|\[(.*?)\]/gy;

function children(value: unknown): unknown[] {
  return Array.isArray(value) || isObject(value) ? Object.values(value) : [];
}

function descendants(value: unknown): unknown[] {
  return [value, ...children(value).flatMap(descendants)];
}

function unquote(text: string): string {
  return text.replace(/^(["'])(.*)\1$/, "$2");
}

/** The keys or indexes of a union, such as `0,2` or `'a','b'`. */
function membersOf(union: string): string[] {
  return (union.match(/(?:'[^']*'|"[^"]*"|[^,])+/g) ?? [""]).map((each) => unquote(each.trim()));
}

/** Numbers are ordered among numbers, and texts among texts. */
function holds(found: unknown, operator: string, written: string): boolean {
  const text = unquote(written.trim());
  if (operator === "==" || operator === "!=") return (String(found) === text) === (operator === "==");
  const wanted = text === written.trim() ? Number(text) : text;
  if (typeof found !== typeof wanted) return false;
  if (found === wanted) return operator.endsWith("=");
  return operator.startsWith("<") ? (found as typeof wanted) < wanted : (found as typeof wanted) > wanted;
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
      return found !== undefined && (operator === undefined || holds(found, operator, wanted));
    };
    const keys = field === undefined ? membersOf(index ?? "") : [field.replace(/\\(.)/g, "$1")];
    const follow = (value: unknown, key: string): unknown[] =>
      step === ".."
        ? descendants(value)
        : tested !== undefined
          ? children(value).filter(passes)
          : key === ""
            ? [value]
            : select(value, key);
    values = keys
      .flatMap((key) => values.flatMap((value) => follow(value, key)))
      .filter((value) => value !== undefined);
  }
  return values;
}

/** A value as JSONPath prints it: text bare, anything else as JSON. */
export function printValue(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
