import { isUtf8 } from "node:buffer";
import { fail } from "../language/errors.ts";
import { forEach, type Library } from "../language/overloads.ts";
import { scan } from "../language/prices.ts";
import { checkedInt, Duration, Timestamp, TypeValue, typeNameOf, Uint, type Value } from "../language/values.ts";
import { showDuration, showTimestamp } from "./time.ts";

function cannotConvert(from: string, to: string): never {
  return fail(`type conversion error from '${from}' to '${to}'`);
}

/** As Go's `%g` prints it. */
function showDouble(value: number): string {
  if (Number.isNaN(value)) return "NaN";
  if (!Number.isFinite(value)) return value > 0 ? "+Inf" : "-Inf";
  if (value === 0) return Object.is(value, -0) ? "-0" : "0";
  const isPlain = Math.abs(value) >= 1e-4 && Math.abs(value) < 1e6;
  return isPlain ? String(value) : value.toExponential().replace(/e([-+])(\d)$/, "e$10$2");
}

/** What `string(value)` gives. */
export function textOf(value: Value): string {
  if (typeof value === "number") return showDouble(value);
  if (value instanceof Uint) return String(value.value);
  if (value instanceof Duration) return showDuration(value);
  if (value instanceof Timestamp) return showTimestamp(value);
  if (value instanceof TypeValue) return value.name;
  if (!(value instanceof Uint8Array)) return String(value);
  return isUtf8(value) ? Buffer.from(value).toString() : fail("invalid UTF-8 in bytes, cannot convert to string");
}

export function parseDouble(text: string): number {
  if (/^nan$/i.test(text)) return Number.NaN;
  if (/^[-+]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  const isValid = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) && Number.isFinite(Number(text));
  return isValid ? Number(text) : cannotConvert("string", "double");
}

function parseBool(text: string): boolean {
  if (/^(1|t|T|true|True|TRUE)$/.test(text)) return true;
  return /^(0|f|F|false|False|FALSE)$/.test(text) ? false : cannotConvert("string", "bool");
}

export function conversions(): Library {
  return {
    ...forEach(["bool", "bytes", "double", "duration", "int", "string", "timestamp", "uint"], (type) => ({
      [`${type}(${type}): ${type}`]: (value: Value) => value,
    })),
    ...forEach(["bool", "double", "duration", "int", "timestamp", "uint"], (type) => ({
      [`string(${type}): string`]: textOf,
    })),
    "dyn(A): dyn": (value: Value) => value,
    "type(A): type<A>": (value: Value) => new TypeValue(typeNameOf(value)),
    "bool(string): bool": parseBool,
    "bytes(string): bytes": [
      (text: string) => Buffer.from(text),
      { bySize: scan, resultSize: ({ min, max }) => ({ min, max: max * 4 }), needsTypes: true },
    ],
    "string(bytes): string": [
      textOf,
      { bySize: scan, resultSize: ({ min, max }) => ({ min: Math.floor(min / 4), max }), needsTypes: true },
    ],
    "double(int): double": (value: bigint) => Number(value),
    "double(uint): double": ({ value }: Uint) => Number(value),
    "double(string): double": parseDouble,
    "int(uint): int": ({ value }: Uint) => checkedInt(value),
    "int(double): int": (value: number) =>
      Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : fail("integer overflow"),
    "int(string): int": (text: string) =>
      /^[-+]?0*\d{1,19}$/.test(text) ? checkedInt(BigInt(text)) : cannotConvert("string", "int"),
    "uint(int): uint": (value: bigint) => new Uint(value),
    "uint(double): uint": (value: number) =>
      value >= 0 && value < 2 ** 64 ? new Uint(BigInt(Math.trunc(value))) : fail("unsigned integer overflow"),
    "uint(string): uint": (text: string) =>
      /^0*\d{1,20}$/.test(text) ? new Uint(BigInt(text)) : cannotConvert("string", "uint"),
  };
}
