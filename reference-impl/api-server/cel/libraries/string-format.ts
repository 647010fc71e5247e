import { compareText } from "../../../../common/json.ts";
import { quote } from "../../../core/go-text.ts";
import { fail } from "../language/errors.ts";
import { Duration, Mapping, numberOf, Timestamp, typeNameOf, type Value } from "../language/values.ts";
import { parseDouble, textOf } from "./conversions.ts";

export interface Clause {
  verb: string;
  precision: number;
}

const integers = ["int", "uint"];
const typesOfVerb: Record<string, string[]> = {
  s: [
    ...integers,
    "double",
    "bool",
    "string",
    "bytes",
    "list",
    "map",
    "type",
    "null_type",
    "google.protobuf.Duration",
    "google.protobuf.Timestamp",
  ],
  d: integers,
  o: integers,
  b: [...integers, "bool"],
  x: [...integers, "string", "bytes"],
  X: [...integers, "string", "bytes"],
  f: ["double", "string"],
  e: ["double", "string"],
};
const limitsOfVerb: Record<string, string> = {
  s: "string clause can only be used on strings, bools, bytes, ints, doubles, maps, lists, types, durations, and timestamps",
  d: "decimal clause can only be used on integers",
  o: "octal clause can only be used on integers",
  b: "only integers and bools can be formatted as binary",
  x: "only integers, byte buffers, and strings can be formatted as hex",
  f: "fixed-point clause can only be used on doubles",
  e: "scientific clause can only be used on doubles",
};
const mostDigits = 100;

/** The plain texts and the clauses of a template, in order. */
export function parseTemplate(template: string): (string | Clause)[] {
  return Array.from(template.matchAll(/[^%]+|%%|%(?:\.(\d+))?(.?)/gs), ([text, precision = "6", verb]) => {
    if (verb === undefined) return text === "%%" ? "%" : text;
    if (!(verb in typesOfVerb)) fail(`could not parse formatting clause: unrecognized formatting clause "${verb}"`);
    return { verb, precision: Math.min(Number(precision), mostDigits) };
  });
}

function refuseClause(verb: string, typeName: string): never {
  return fail(`error during formatting: ${limitsOfVerb[verb.toLowerCase()]}, was given ${typeName}`);
}

export function checkClause(verb: string, typeName: string): void {
  if (!typesOfVerb[verb]?.includes(typeName)) refuseClause(verb, typeName);
}

/** Rounds a tie to the even digit, as Go does and `toFixed` does not. */
function fixed(value: number, precision: number): string {
  const size = Math.abs(value);
  if (size >= 1e21) return `${BigInt(value)}${(0).toFixed(precision).slice(1)}`;
  const exact = size.toFixed(mostDigits);
  const end = exact.indexOf(".") + 1 + precision;
  const truncated = exact.slice(0, end).replace(/\.$/, "");
  const staysEven = /^50*$/.test(exact.slice(end)) && /[02468]$/.test(truncated);
  return `${value < 0 || Object.is(value, -0) ? "-" : ""}${staysEven ? truncated : size.toFixed(precision)}`;
}

function scientific(value: number): string {
  const [digits, exponent = ""] = value.toExponential(6).split("e");
  const raised = exponent
    .slice(1)
    .padStart(2, "0")
    .replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `${digits}×10${exponent.startsWith("-") ? "⁻" : ""}${raised}`;
}

/** Kubernetes prints these for American readers, with commas between thousands. */
function showFraction(given: Value, { verb, precision }: Clause): string {
  if (typeof given === "string" && !/^(NaN|-?Infinity)$/.test(given)) refuseClause(verb, "string");
  const value = typeof given === "string" ? parseDouble(given) : (given as number);
  // With `%e`, Kubernetes takes the precision for a width.
  const width = verb === "e" ? precision : 0;
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "∞").padStart(width);
  if (verb === "e") return scientific(value).padStart(width);
  return fixed(value, precision).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** Inside a list or a map, a value is written as a literal. */
function showMember(value: Value): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "number") return Number.isFinite(value) ? fixed(value, 6) : quote(textOf(value));
  if (value instanceof Uint8Array) return `b${quote(textOf(value))}`;
  if (value instanceof Duration) return `duration(${quote(textOf(value))})`;
  return value instanceof Timestamp ? `timestamp(${quote(textOf(value))})` : show(value);
}

function show(value: Value): string {
  checkClause("s", typeNameOf(value));
  if (Array.isArray(value)) return `[${value.map(showMember).join(", ")}]`;
  if (!(value instanceof Mapping)) return textOf(value);
  const entries = value.entries().map(([key, item]) => ({ key: showMember(key), item: showMember(item) }));
  entries.sort((a, b) => compareText(a.key, b.key));
  return `{${entries.map(({ key, item }) => `${key}:${item}`).join(", ")}}`;
}

const radixes: Record<string, number> = { b: 2, o: 8, d: 10, x: 16, X: 16 };

function fill(clause: Clause, value: Value): string {
  const { verb } = clause;
  checkClause(verb, typeNameOf(value));
  if (verb === "s") return show(value);
  if (verb === "f" || verb === "e") return showFraction(value, clause);
  if (typeof value === "boolean") return value ? "1" : "0";
  const digits = numberOf(value)?.toString(radixes[verb]) ?? Buffer.from(value as string).toString("hex");
  return verb === "X" ? digits.toUpperCase() : digits;
}

export function format(template: string, values: Value[]): string {
  let used = 0;
  const pieces = parseTemplate(template).map((piece) => {
    if (typeof piece === "string") return piece;
    return used < values.length ? fill(piece, values[used++] as Value) : fail(`index ${used} out of range`);
  });
  return pieces.join("");
}
