import { messageOf } from "../../common/errors.ts";
import type { YamlDocument } from "../../common/yaml.ts";
import { Mistake, unknownName } from "./mistakes.ts";
import { isPlural, parsePath } from "./paths.ts";
import { parseCell } from "./relations.ts";
import { writtenDocuments } from "./written-yaml.ts";

export type Row = Record<string, string>;

/** A step's data table. Cucumber's own fits it. */
export interface Table {
  /** Every row, the first one included. */
  raw(): string[][];
  /** The rows after the first, keyed by the first. */
  hashes(): Row[];
}

export function tableOf(rows: string[][]): Table {
  const [header = [], ...body] = rows;
  return {
    raw: () => rows,
    hashes: () => body.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column] ?? ""]))),
  };
}

/** What a step takes after its colon. It takes a doc string or a table only if it has the check for one. */
export interface Takes {
  checkText?(text: string): void;
  /** `args` are the values of the sentence's parameters. */
  checkTable?(table: Table, args: unknown[]): void;
  /** The table states what is expected, and so supplies nothing to the target. */
  isExpectation?: boolean;
  /** The text is a program or a file, whose `$WORD`s may be its own. */
  isVerbatim?: boolean;
  /** It is a user's step, which may give any `$WORD` a meaning. */
  isUndeclared?: boolean;
  /** The step starts something that has no simulated clock, so the scenario's never jumps. */
  isInRealTime?: boolean;
  /** The names of the placeholders that the step itself fills in or sets. */
  ownPlaceholders?(argument: string | Table): string[];
}

function documentsIn(text: string): YamlDocument[] {
  try {
    return writtenDocuments(text);
  } catch (error) {
    throw new Mistake(`the text is not YAML: ${messageOf(error)}`);
  }
}

function checkDocuments(text: string, most: number): void {
  const documents = documentsIn(text).filter(({ value }) => value !== null);
  const [repeated] = documents.flatMap(({ duplicates }) => duplicates);
  if (repeated) throw new Mistake(`the key "${repeated.key}" is repeated in line ${repeated.line} of the text`);
  if (documents.length > most) throw new Mistake("the step reads only one YAML document");
  if (documents.length === 0 && most > 1) throw new Mistake("the text holds no YAML document");
}

export const yaml: Takes = { checkText: (text) => checkDocuments(text, 1) };
export const yamlDocuments: Takes = { checkText: (text) => checkDocuments(text, Number.POSITIVE_INFINITY) };
/** A text that may be as broken as the scenario likes. */
export const anyText: Takes = { checkText() {} };
export const verbatimText: Takes = { ...anyText, isVerbatim: true };

/** `$N` in the argument stands for a number that counts up. */
export function counting(takes: Takes): Takes {
  return { ...takes, ownPlaceholders: () => ["N"] };
}

function headerOf(table: Table, mayBeEmpty = false): string[] {
  const [header = [], ...body] = table.raw();
  const repeated = header.find((name, index) => header.indexOf(name) !== index);
  if (repeated !== undefined) throw new Mistake(`the column "${repeated}" is repeated`);
  if (body.length === 0 && !mayBeEmpty) throw new Mistake("the table has no rows below its header");
  return header;
}

/** What a column's cells may hold, and that in words. */
export type Column = [RegExp, string];

export const free: Column = [/^/, "anything"];
export const filled: Column = [/./s, "a value"];
export const wholeNumber: Column = [/^-?\d+$/, "a whole number"];

export function oneOf(...values: string[]): Column {
  return [new RegExp(`^(${values.join("|")})$`), `one of ${values.join(", ")}`];
}

/** A table whose first row names its columns. One whose name ends in `?` may be left out, and its cells left empty. */
export function columns(declared: Record<string, Column>, checkRow?: (row: Row) => void): Takes {
  const all = Object.entries(declared).map(([key, [pattern, wanted]]) => ({
    name: key.replace(/\?$/, ""),
    isOptional: key.endsWith("?"),
    pattern,
    wanted,
  }));
  const names = all.map(({ name }) => name);
  return {
    checkTable(table) {
      const stranger = table.raw()[0]?.find((name) => !names.includes(name));
      if (stranger !== undefined) throw unknownName("column", stranger, names);
      const header = headerOf(table);
      const missing = all.find(({ name, isOptional }) => !isOptional && !header.includes(name));
      if (missing) throw new Mistake(`the table needs the column "${missing.name}"`);
      for (const row of table.hashes()) {
        for (const { name, isOptional, pattern, wanted } of all) {
          const cell = row[name] ?? "";
          const fits = pattern.test(cell) || (isOptional && cell === "") || /^\$[A-Z]\w*$/.test(cell);
          if (!fits) throw new Mistake(`the column "${name}" takes ${wanted}, and a row has "${cell}"`);
        }
        checkRow?.(row);
      }
    },
  };
}

function checkExpectation(path: string, cell: string): void {
  const { relation, operand } = parseCell(cell);
  if (isPlural(path) && relation === "not" && !/^[[$]/.test(operand))
    throw new Mistake(`${path} stands for a list, which always differs from ${operand}: write (lacks)`);
}

/** A table of two columns and no header: a name, and what is expected there. */
export function pairs(checkPair: (name: string, cell: string) => void): Takes {
  return {
    isExpectation: true,
    checkTable(table) {
      if (table.raw()[0]?.length !== 2) throw new Mistake("the table needs two columns: a path and a value");
      for (const [name = "", cell = ""] of table.raw()) checkPair(name, cell);
    },
  };
}

/** A path and its value on each row. */
export const fieldTable: Takes = pairs(checkExpectation);

function checkItems(table: Table, mayBeEmpty: boolean): void {
  for (const path of headerOf(table, mayBeEmpty)) parsePath(path);
  for (const row of table.hashes()) {
    if (!Object.values(row).some(Boolean)) throw new Mistake("a row of empty cells says nothing");
    for (const [path, cell] of Object.entries(row)) checkExpectation(path, cell);
  }
}

/** Paths in the first row, and one item in each other row. */
export const itemTable: Takes = { isExpectation: true, checkTable: (table) => checkItems(table, false) };
/** The same where the rows are all that there is, so that a header alone says that there is nothing. */
export const wholeItemTable: Takes = { isExpectation: true, checkTable: (table) => checkItems(table, true) };
