import { diffLines } from "diff";
import { equal, isObject } from "../../common/json.ts";
import { printValue } from "../../common/json-path.ts";
import { formatYaml } from "../../common/yaml.ts";
import { fieldAt, isPlural } from "./paths.ts";
import { meets, parseCell } from "./relations.ts";
import { dataIn } from "./script.ts";
import { fieldTable, type Row, type Table, wholeItemTable } from "./tables.ts";

/** Whether the value at a path is what the cell says. */
export type Judge = (value: unknown, cell: string, path: string) => boolean;

/** How a table's rows stand to a list's items. */
export interface Arrangement {
  isOrdered: boolean;
  /** There may be other items too. */
  isPart?: boolean;
}

const longestLine = 100;
const mostLines = 40;

function indented(lines: string[]): string {
  const shown = lines.length > mostLines ? [...lines.slice(0, mostLines), "…"] : lines;
  return shown.map((line) => `\n  ${line}`).join("");
}

/** A value after a space if it fits on a line, and else as YAML on lines of its own. */
function show(value: unknown): string {
  const text = value === undefined ? "nothing" : JSON.stringify(value);
  if (typeof value === "object" && text.length > longestLine) return indented(formatYaml(value).trimEnd().split("\n"));
  return ` ${text.length > 600 ? `${text.slice(0, 600)}…` : text}`;
}

export function expectThat(holds: unknown, expected: string, found: unknown): void {
  if (!holds) throw new Error(`expected ${expected}, but found${show(found)}`);
}

/** The lines that differ, each with the few before and after it. */
function difference(expected: unknown, found: unknown): string {
  const lines = diffLines(formatYaml(expected), formatYaml(found)).flatMap(({ added, removed, value }) => {
    const own = value.trimEnd().split("\n");
    if (added || removed) return own.map((line) => `${added ? "+" : "-"} ${line}`);
    return (own.length > 7 ? [...own.slice(0, 3), "…", ...own.slice(-3)] : own).map((line) => `  ${line}`);
  });
  return `(- expected, + found):${indented(lines)}`;
}

export function expectSame(expected: unknown, found: unknown): void {
  if (!equal(expected, found)) throw new Error(`it differs ${difference(expected, found)}`);
}

/** Why a value is not what the cell says. */
export function mismatch(name: string, cell: string, value: unknown): string {
  const [wanted] = /^[[{]/.test(cell) ? dataIn(cell) : [];
  const areStructures = [wanted, value].every((each) => isObject(each) || Array.isArray(each));
  return areStructures
    ? `${name} differs ${difference(wanted, value)}`
    : `${name}: expected ${cell}, but found${show(value)}`;
}

function holds(root: unknown, path: string, cell: string, judge: Judge): boolean {
  const value = fieldAt(root, path);
  const { relation } = parseCell(cell);
  // A filter that finds nothing gives an empty list, which is not a field that is there.
  const foundNothing = (relation === "absent" || relation === "present") && isPlural(path) && equal(value, []);
  return judge(foundNothing ? undefined : value, cell, path);
}

export function compareFields(root: unknown, table: Table, judge: Judge): void {
  const problems = table
    .raw()
    .flatMap(([path = "", cell = ""]) =>
      holds(root, path, cell, judge) ? [] : mismatch(path, cell, fieldAt(root, path)),
    );
  if (problems.length > 0) throw new Error(problems.join("\n"));
}

/** For each item the row that it is paired with. Each row takes the first item after that of the row before. */
function pairedInOrder(fits: boolean[][]): Map<number, number> {
  const rowOf = new Map<number, number>();
  let from = 0;
  for (const [row, own] of fits.entries()) {
    const item = own.indexOf(true, from);
    if (item < 0) continue;
    rowOf.set(item, row);
    from = item + 1;
  }
  return rowOf;
}

/** The same in any order. A row gives its item up if it can have another, so that as many as possible get one. */
function pairedInAnyOrder(fits: boolean[][]): Map<number, number> {
  const rowOf = new Map<number, number>();
  const seat = (row: number, tried: Set<number>): boolean =>
    (fits[row] ?? []).some((fit, item) => {
      if (!fit || tried.has(item)) return false;
      tried.add(item);
      const holder = rowOf.get(item);
      if (holder !== undefined && !seat(holder, tried)) return false;
      rowOf.set(item, row);
      return true;
    });
  for (const row of fits.keys()) seat(row, new Set());
  return rowOf;
}

function aligned(lines: [mark: string, cells: string[]][]): string[] {
  const width = (column: number): number => Math.max(...lines.map(([, cells]) => cells[column]?.length ?? 0));
  const padded = (cell: string, column: number): string => cell.padEnd(Math.min(width(column), longestLine));
  return lines.map(([mark, cells]) => `${mark} | ${cells.map(padded).join(" | ")} |`);
}

export function compareRows(items: readonly unknown[], table: Table, how: Arrangement, judge: Judge): void {
  const [header = [], ...body] = table.raw();
  const describes = (row: Row, item: unknown): boolean =>
    Object.entries(row).every(([path, cell]) => cell === "" || holds(item, path, cell, judge));
  const fits = table.hashes().map((row) => items.map((item) => describes(row, item)));
  const rowOf = how.isOrdered ? pairedInOrder(fits) : pairedInAnyOrder(fits);
  if (rowOf.size === body.length && (how.isPart || rowOf.size === items.length)) return;
  const paired = new Set(rowOf.values());
  const missing = body.filter((_, row) => !paired.has(row)).map((cells): [string, string[]] => ["-", cells]);
  const found = items.map((item, index): [string, string[]] => [
    rowOf.has(index) ? " " : "+",
    header.map((path) => printValue(fieldAt(item, path) ?? "")),
  ]);
  const lines = aligned([[" ", header], ...missing, ...found]);
  throw new Error(
    `the rows differ${how.isOrdered ? " or are out of order" : ""} (- expected, + found):${indented(lines)}`,
  );
}

/** Checks a table of two columns: a path, and what is there. */
export function expectFields(root: unknown, table: Table): void {
  fieldTable.checkTable?.(table, []);
  compareFields(root, table, meets);
}

/** Checks that the items are the table's rows, no more and no fewer. Its first row holds paths. */
export function expectRows(items: readonly unknown[], table: Table, ordered = true): void {
  wholeItemTable.checkTable?.(table, []);
  compareRows(items, table, { isOrdered: ordered }, meets);
}
