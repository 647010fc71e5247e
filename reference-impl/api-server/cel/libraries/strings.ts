import { fail } from "../language/errors.ts";
import type { Library } from "../language/overloads.ts";
import { type Operand, type Price, rewriting, type Size, scan, scanningTwice, unbounded } from "../language/prices.ts";
import { sizeOf, type Value } from "../language/values.ts";
import { traversing } from "./lists.ts";
import { format } from "./string-format.ts";

function position(index: bigint, last = Number.POSITIVE_INFINITY): number {
  return index < 0n || index > last ? fail(`index out of range: ${index}`) : Number(index);
}

/** By code points, as all of CEL's positions are. */
function slice(text: string, start: number, end?: number): string {
  return sizeOf(text) === text.length ? text.slice(start, end) : [...text].slice(start, end).join("");
}

function substring(text: string, start: bigint, end = BigInt(sizeOf(text))): string {
  const from = position(start, sizeOf(text));
  if (start > end) fail(`invalid substring range. start: ${start}, end: ${end}`);
  return slice(text, from, position(end, sizeOf(text)));
}

function locate(text: string, part: string, offset: bigint, direction: "indexOf" | "lastIndexOf"): bigint {
  if (part === "") return offset;
  if (position(offset) >= sizeOf(text)) return -1n;
  const found = text[direction](part, slice(text, 0, Number(offset)).length);
  return BigInt(found < 0 ? -1 : sizeOf(text.slice(0, found)));
}

function indexOf(text: string, part: string, offset = 0n): bigint {
  return locate(text, part, offset, "indexOf");
}

function lastIndexOf(text: string, part: string, offset?: bigint): bigint {
  const last = part === "" ? sizeOf(text) : Math.max(0, sizeOf(text) - 1);
  return locate(text, part, offset ?? BigInt(last), "lastIndexOf");
}

/** At most `count` pieces, the last of which holds the rest. A negative count is no limit. */
function limited(pieces: string[], separator: string, count: bigint): string[] {
  if (count < 0n || count >= pieces.length) return pieces;
  const whole = Number(count) - 1;
  return count === 0n ? [] : [...pieces.slice(0, whole), pieces.slice(whole).join(separator)];
}

function split(text: string, separator: string, count = -1n): string[] {
  return limited(separator === "" ? [...text] : text.split(separator), separator, count);
}

function replace(text: string, old: string, replacement: string, count = -1n): string {
  const pieces = old === "" ? ["", ...text, ""] : text.split(old);
  return limited(pieces, old, count < 0n ? count : count + 1n).join(replacement);
}

function join(items: Value[], separator = ""): string {
  return items.every((item) => typeof item === "string") ? items.join(separator) : fail("join: invalid input");
}

function trim(text: string): string {
  const isSpace = (index: number): boolean => /\p{White_Space}/u.test(text.charAt(index));
  let start = 0;
  let end = text.length;
  while (isSpace(start)) start++;
  while (end > start && isSpace(end - 1)) end--;
  return text.slice(start, end);
}

function quote(text: string): string {
  const escaped = [...text].map((character) => {
    const letter = 'abfnrtv\\"'['\x07\b\f\n\r\t\v\\"'.indexOf(character)];
    return letter === undefined ? character : `\\${letter}`;
  });
  return `"${escaped.join("")}"`;
}

function replacedSize(text: Operand, old: Operand, replacement: Operand): Size {
  const bound = (length: number, from: number, to: number, isUnchanged: boolean): number => {
    if (from === 0) return length + (length + 1) * to;
    return isUnchanged ? length : Math.ceil(length / from) * to;
  };
  return {
    min: bound(text.min, old.max, replacement.min, old.max <= replacement.min),
    max: bound(text.max, old.min, replacement.max, replacement.max <= old.min),
  };
}

function joinedSize(list: Operand, separator?: Operand): Size {
  const items = list.type.name === "list" ? list.max * list.longestItem : 0;
  return { min: 0, max: Math.min(unbounded, items + Math.max(0, list.max - 1) * (separator?.max ?? 0)) };
}

const replacing: Price = { ...scanningTwice, resultSize: replacedSize };
const splitting: Price = {
  ...scanningTwice,
  resultSize: (text, _, count?: Operand) => {
    const limit = count?.constant;
    return { min: 0, max: typeof limit === "bigint" ? Number(BigInt.asUintN(64, limit)) : text.max };
  },
};
const joining: Price = {
  estimate: (list, separator) => scan(joinedSize(list, separator).max),
  count: (items: Value[], separator = "") =>
    scan(2 * items.reduce((sum: number, item, index) => sum + sizeOf(item) + (index && sizeOf(separator)), 0)),
  resultSize: joinedSize,
};
const matchingEnd: Price = { bySize: scan, estimate: (_, end) => scan(end.max) };

export function strings(): Library {
  return {
    "string.contains(string): bool": [
      (text: string, part: string) => text.includes(part),
      { bySize: (text, part) => scan(text) * scan(part) },
    ],
    "string.startsWith(string): bool": [(text: string, start: string) => text.startsWith(start), matchingEnd],
    "string.endsWith(string): bool": [(text: string, end: string) => text.endsWith(end), matchingEnd],
    "string.charAt(int): string": (text: string, index: bigint) =>
      slice(text, position(index, sizeOf(text)), Number(index) + 1),
    "string.indexOf(string): int": [indexOf, traversing],
    "string.indexOf(string, int): int": [indexOf, traversing],
    "string.lastIndexOf(string): int": [lastIndexOf, traversing],
    "string.lastIndexOf(string, int): int": [lastIndexOf, traversing],
    "string.lowerAscii(): string": [(text: string) => text.replace(/[A-Z]+/g, (run) => run.toLowerCase()), rewriting],
    "string.upperAscii(): string": [(text: string) => text.replace(/[a-z]+/g, (run) => run.toUpperCase()), rewriting],
    "string.replace(string, string): string": [replace, replacing],
    "string.replace(string, string, int): string": [replace, replacing],
    "string.split(string): list<string>": [split, splitting],
    "string.split(string, int): list<string>": [split, splitting],
    "string.substring(int): string": [substring, rewriting],
    "string.substring(int, int): string": [substring, rewriting],
    "string.trim(): string": [trim, rewriting],
    "string.format(list<dyn>): string": [format, { bySize: scan }],
    "list<string>.join(): string": [join, joining],
    "list<string>.join(string): string": [join, joining],
    "strings::quote(string): string": [
      quote,
      { bySize: scan, resultSize: ({ min, max }) => ({ min: min + 2, max: max * 2 + 2 }) },
    ],
  };
}
