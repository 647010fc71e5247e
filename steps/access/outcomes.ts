// The cells of a table of dry runs that look into the answer: `causes`, `returns`, `columns` and `shows`.
import { expectFields, expectThat } from "../language/comparing.ts";
import { Mistake } from "../language/mistakes.ts";
import { fieldTable, type Row, type Table, tableOf } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { pairsIn } from "../objects/request-tables.ts";
import { causesOf, judgeBody } from "../objects/responses.ts";
import { describe, type Response } from "../objects/session.ts";
import { spelledOut } from "./changes.ts";

const detail = "(detail) ";
const reasons = "Required|Invalid|Forbidden|NotSupported|NotFound|Duplicate|TooLong|TooMany|TypeInvalid|InternalError";

interface ColumnDefinition {
  name: string;
  type: string;
  priority: number;
}

/** A path that starts with a dot, or with an index, goes on from the row's `at`. */
function whole(path: string, { at = "" }: Row): string {
  if (path === ".") return at;
  return /^(\.|\[\d)/.test(path) ? at + path : path;
}

function causesIn(row: Row): string[] {
  const cell = spelledOut(row.causes ?? "").replace(detail, "");
  return cell.split(new RegExp(`(?<= (?:${reasons})), `)).map((cause) => {
    const [, path, reason] = new RegExp(`^(.+) (${reasons})$`).exec(cause) ?? [];
    if (path === undefined) throw new Mistake(`"${cause}" is not a path and one of ${reasons.replaceAll("|", ", ")}`);
    return `${whole(path, row)} ${reason}`;
  });
}

function fieldTableIn(cell: string | undefined, nameOf: (text: string) => string): Table {
  const table = tableOf(pairsIn(cell).map(([name, value]) => [nameOf(name), spelledOut(value)]));
  fieldTable.checkTable?.(table, []);
  return table;
}

const returnsIn = (row: Row): Table => fieldTableIn(row.returns, (path) => whole(path, row));
const showsIn = (row: Row): Table => fieldTableIn(row.shows, (name) => `["${name}"]`);

export function checkOutcomeCells(row: Row): void {
  if (row.causes && row.causes !== "none") causesIn(row);
  if (row.returns) returnsIn(row);
  if (row.shows) showsIn(row);
}

export function asksForTable({ columns, shows }: Row): boolean {
  return Boolean(columns || shows);
}

/** A cause that is reported twice counts once. */
function expectCauses(world: World, row: Row, response: Response): void {
  expectThat(response.status === 422, `422 for ${row.causes}`, describe(response));
  if (row.causes?.startsWith(detail) && world.stage.profile === "core") return;
  const found = causesOf(response).map(({ field, reason = "" }) => `${field} ${reason.replace(/^FieldValue/, "")}`);
  const [wanted, given] = [causesIn(row), found].map((list) => [...new Set(list)].sort().join(", "));
  expectThat(wanted === given, `the causes ${wanted}`, given);
}

function headingOf({ name, type, priority }: ColumnDefinition): string {
  return `${name}${type === "string" ? "" : ` (${type})`}${priority > 0 ? " (wide)" : ""}`;
}

function expectTable(row: Row, { data }: Response): void {
  const definitions = (data?.columnDefinitions ?? []) as unknown as ColumnDefinition[];
  const headings = definitions.map(headingOf).join(", ");
  if (row.columns) expectThat(headings === row.columns, `the columns ${row.columns}`, headings);
  const [first] = (data?.rows ?? []) as { cells?: unknown[] }[];
  const cells = Object.fromEntries(definitions.map(({ name }, index) => [name, first?.cells?.[index]]));
  if (row.shows) expectFields(cells, showsIn(row));
}

export async function expectOutcome(world: World, row: Row, response: Response): Promise<void> {
  if (row.causes && row.causes !== "none") expectCauses(world, row, response);
  else if (!row.answer && (row.causes || row.returns || asksForTable(row)))
    expectThat(response.status < 300, "success", describe(response));
  if (row.returns) await judgeBody(world, response, returnsIn(row));
  if (asksForTable(row)) expectTable(row, response);
}
