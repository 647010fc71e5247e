import { isObject } from "../../common/json.ts";

const gap = "…";
const longestText = 700;
const mostItems = 6;
/** A part whose JSON is no longer than this is kept, whether or not the scenario names it. */
const smallPart = 160;
const smallBody = 900;
const alwaysKept = new Set(["metadata", "spec", "status", "items", "details", "causes", "conditions", "object"]);

function sizeOf(value: unknown): number {
  return JSON.stringify(value)?.length ?? 0;
}

function shortened(text: string): string {
  return text.length > longestText ? text.slice(0, longestText) + gap : text;
}

function part(value: unknown, words: ReadonlySet<string>): unknown {
  if (typeof value === "string") return shortened(value);
  if (Array.isArray(value)) {
    const rest = value.length - mostItems;
    return [
      ...value.slice(0, mostItems).map((item) => part(item, words)),
      ...(rest > 0 ? [`${gap} ${rest} more`] : []),
    ];
  }
  if (!isObject(value)) return value;
  const isKept = (key: string, member: unknown): boolean =>
    words.has(key) ||
    alwaysKept.has(key) ||
    sizeOf(member) <= smallPart ||
    /"(message|note|reason)":"/.test(JSON.stringify({ [key]: member }));
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, isKept(key, member) ? part(member, words) : gap]),
  );
}

/** Keeps what the scenario's `words` name and what the server says in words. Other large parts become `…`. */
export function trimmed(body: unknown, words: ReadonlySet<string>, most = 6000): unknown {
  if (sizeOf(body) <= smallBody) return body;
  const kept = part(body, words);
  return sizeOf(kept) > most ? JSON.stringify(kept).slice(0, longestText) + gap : kept;
}

/** They are most of a small object, and few scenarios are about them. */
export function withoutManagedFields(body: unknown): unknown {
  if (typeof body !== "object" || body === null) return body;
  return JSON.parse(JSON.stringify(body, (key, value) => (key === "managedFields" ? undefined : value)));
}
