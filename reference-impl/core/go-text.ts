const escapes: Record<string, string> = {
  '"': '\\"',
  "\\": "\\\\",
  "\x07": "\\a",
  "\b": "\\b",
  "\f": "\\f",
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  "\v": "\\v",
};

function escapeCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [prefix, width] = code < 0x80 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return escapes[character] ?? `\\${prefix}${code.toString(16).padStart(width as number, "0")}`;
}

/** A string as Go's `%q` prints it, which is how Kubernetes' messages quote. */
export function quote(text: string): string {
  return `"${text.replace(/["\\\p{C}]|[^\P{Z} ]/gu, escapeCharacter)}"`;
}

/** Several messages as one, the way Kubernetes aggregates errors: without repeats, and bracketed if several remain. */
export function aggregate(messages: readonly string[]): string {
  const distinct = [...new Set(messages)];
  return distinct.length === 1 ? (distinct[0] as string) : `[${distinct.join(", ")}]`;
}

const unitMilliseconds: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: 1e3, m: 6e4, h: 3.6e6 };

/** A Go duration such as `1m30s` in milliseconds, or `undefined` if it is not one. */
export function parseDuration(text: string): number | undefined {
  if (/^[-+]?0$/.test(text)) return 0;
  if (!/^[-+]?((\d+(\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h))+$/.test(text)) return undefined;
  let total = 0;
  for (const [, amount, unit] of text.matchAll(/([\d.]+)([^\d.]+)/g)) {
    total += Number(amount) * (unitMilliseconds[unit as string] as number);
  }
  return text.startsWith("-") ? -total : total;
}

/** JSON data as Go's `%v` prints it: `map[a:1 b:[x y]]`. */
export function plain(value: unknown): string {
  if (value === null || value === undefined) return "<nil>";
  if (Array.isArray(value)) return `[${value.map(plain).join(" ")}]`;
  if (typeof value !== "object") return String(value);
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `map[${entries.map(([key, item]) => `${key}:${plain(item)}`).join(" ")}]`;
}

/** JSON as Go writes it, which escapes the characters that mean something in HTML. */
export function goJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
