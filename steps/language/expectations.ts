import { equal, sortKeys } from "../../common/json.ts";
import { jsonPath, printValue } from "../../common/json-path.ts";
import { concealed } from "../../common/secrets.ts";
import { parseYaml } from "../../common/yaml.ts";
import type { Table } from "./define.ts";

export function show(value: unknown): string {
  const text = value === undefined ? "nothing" : JSON.stringify(value);
  return text.length > 600 ? `${text.slice(0, 600)}…` : text;
}

export function expectThat(holds: unknown, expected: string, found: unknown): void {
  if (!holds) throw new Error(`expected ${expected}, but found ${show(found)}`);
}

/** A path with a wildcard or a filter stands for the list of all that it finds. */
export function fieldAt(root: unknown, path: string): unknown {
  const found = jsonPath(root, /^[.[]/.test(path) ? path : `.${path}`);
  return /\[\*\]|\[\?|\.\*/.test(path) ? found : found[0];
}

function inOrder(list: unknown): unknown {
  return Array.isArray(list) ? list.map((item) => JSON.stringify(sortKeys(item))).sort() : list;
}

/** A cell that looks like data is read as YAML. A text is also met by the cell as it stands, so that 12 meets "12". */
function equals(value: unknown, cell: string): boolean {
  if (typeof value === "string" && value === cell) return true;
  return /^([[{"'\d-]|true$|false$|null$)/.test(cell) && value !== undefined && equal(value, parseYaml(cell));
}

const relations: Record<string, (value: unknown, rest: string) => boolean> = {
  absent: (value) => value === undefined,
  present: (value) => value !== undefined && value !== null && value !== "",
  not: (value, rest) => value !== undefined && !equals(value, rest),
  contains: (value, rest) =>
    Array.isArray(value)
      ? value.some((item) => equals(item, rest))
      : value !== undefined && printValue(value).includes(rest),
  lacks: (value, rest) => value !== undefined && !relations.contains?.(value, rest),
  between: (value, rest) => Number(rest.split(" ")[0]) <= Number(value) && Number(value) <= Number(rest.split(" ")[1]),
  "starts with": (value, rest) => typeof value === "string" && value.startsWith(rest),
  "in any order": (value, rest) => equal(inOrder(value), inOrder(parseYaml(rest))),
};

/** Whether a value is what a table's cell says: a value, or a relation such as `(absent)` or `(contains) text`. */
export function meets(value: unknown, cell: string): boolean {
  const [, name, rest = ""] = /^\(([a-z ]+)\) ?(.*)$/s.exec(cell) ?? [];
  if (name === undefined) return equals(value, cell);
  if (!Object.hasOwn(relations, name))
    throw new Error(`unknown relation (${name}): choose ${Object.keys(relations).join(", ")}`);
  return relations[name]?.(value, rest) ?? false;
}

/** Checks a table of two columns: a path, and what is there. */
export function expectFields(root: unknown, table: Table): void {
  const problems = table.raw().flatMap(([path = "", cell, ...more]) => {
    if (cell === undefined || more.length > 0) throw new Error("the table needs two columns: a path and a value");
    const value = fieldAt(root, path);
    return meets(value, cell) ? [] : [`${path}: expected ${cell}, but found ${show(value)}`];
  });
  if (problems.length > 0) throw new Error(problems.join("\n"));
}

/** An empty cell says nothing. */
export function fits(item: unknown, row: Record<string, string>): boolean {
  return Object.entries(row).every(([path, cell]) => cell === "" || meets(fieldAt(item, path), cell));
}

/** Checks that the items are the table's rows, no more and no fewer. Its first row holds paths. */
export function expectRows(items: readonly unknown[], table: Table, ordered = true): void {
  const [header = []] = table.raw();
  const rest = [...items];
  const matched = table.hashes().every((row) => {
    const index = ordered
      ? rest.length > 0 && fits(rest[0], row)
        ? 0
        : -1
      : rest.findIndex((item) => fits(item, row));
    return index >= 0 && rest.splice(index, 1);
  });
  if (matched && rest.length === 0) return;
  const lines = (rows: string[][]): string => rows.map((row) => `  | ${row.join(" | ")} |`).join("\n") || "  nothing";
  const found = items.slice(0, 30).map((item) => header.map((path) => printValue(fieldAt(item, path) ?? "")));
  throw new Error(`expected${ordered ? "" : ", in any order"}:\n${lines(table.raw())}\nbut found:\n${lines(found)}`);
}

/** Cuts a text down for a failure's evidence, without credentials. */
export function excerpt(text: string): string {
  const safe = concealed(
    text.replace(/("?(?:token|password|client-key-data|tls\.key)"?\s*:\s*"?)[^"\s]+/g, "$1(hidden)"),
  );
  return safe.length > 3000 ? `${safe.slice(0, 3000)}…` : safe;
}
