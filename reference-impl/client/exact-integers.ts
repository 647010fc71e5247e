// JSON whose integers of 64 bits survive a read and a write. Node 20's own parser makes doubles of them.
import { randomUUID } from "node:crypto";
import { goJson } from "../core/go-text.ts";

const mark = randomUUID();
const textOrNumber = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g;

class ExactInteger {
  readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
  }

  toJSON(): number {
    return Number(this.digits);
  }
}

export function parseExactly(text: string): unknown {
  if (!/[:,[]\s*-?\d{16}/.test(text)) return JSON.parse(text);
  const marked = text.replace(textOrNumber, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${mark}${token}"` : token,
  );
  return JSON.parse(marked, (_, value) =>
    typeof value === "string" && value.startsWith(mark) ? new ExactInteger(value.slice(mark.length)) : value,
  );
}

export function stringifyExactly(data: unknown): string {
  const marked = JSON.stringify(data, function (this: Record<string, unknown>, key, value) {
    const own = this[key];
    return own instanceof ExactInteger ? mark + own.digits : value;
  });
  if (!marked.includes(mark)) return goJson(data);
  return goJson(JSON.parse(marked)).replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1");
}
