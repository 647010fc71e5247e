import { isObject } from "../../common/json.ts";
import { Mistake } from "./mistakes.ts";
import { meets, parseCell } from "./relations.ts";
import { dataIn } from "./script.ts";

/** The texts in a manifest, or in a webhook's answer, that a server is to pass on to people. */
function messagesIn(value: unknown, key = ""): string[] {
  if (typeof value === "string") {
    if (key === "messageExpression") return [...value.matchAll(/(["'])(.*?)\1/g)].map(([, , text = ""]) => text);
    return /^(message|note|warnings|deprecationWarning)$/.test(key) ? [value] : [];
  }
  if (Array.isArray(value)) return value.flatMap((item) => messagesIn(item, key));
  if (!isObject(value)) return [];
  // An authorizer's reason is a sentence. Other reasons are codes.
  const isVerdict = "allowed" in value || "denied" in value;
  return Object.entries(value).flatMap(([name, item]) =>
    messagesIn(item, isVerdict && name === "reason" ? "message" : name),
  );
}

function hasWords(text: string, words: string): boolean {
  return new RegExp(`(?<!\\w)${words.replace(/[^\w\s]/g, "\\$&")}(?!\\w)`).test(text);
}

/** Judges messages. Under `core` an implementation chooses its own words, and must only pass on the scenario's. */
export class Wording {
  readonly #isFree: boolean;
  readonly #supplied = new Set<string>();

  constructor(profile: "core" | "all") {
    this.#isFree = profile === "core";
  }

  /** The scenario gave this text, so a message that is expected to hold it must. */
  supply(text: string): void {
    if (/\w/.test(text)) this.#supplied.add(text.trim());
  }

  noteData(value: unknown): void {
    if (this.#isFree) for (const message of messagesIn(value)) this.supply(message);
  }

  noteYaml(text: string): void {
    if (this.#isFree) this.noteData(dataIn(text));
  }

  /** Like a table's own relations, for a value that is a message or a list of them. */
  meets(value: unknown, cell: string): boolean {
    if (meets(value, cell)) return true;
    const { relation, operand } = parseCell(cell);
    const supplied = [...this.#supplied];
    const isCode = /^\d{3}$/.test(operand);
    const isExact = operand === "" || isCode || supplied.some((text) => hasWords(text, operand));
    const isThere = [value ?? []].flat().some(Boolean);
    if (!this.#isFree || isExact || !isThere) return false;
    if (relation === "lacks" || relation === "not") return true;
    return supplied.filter((text) => hasWords(operand, text)).every((text) => String(value).includes(text));
  }

  /** Whether there is a message, and it has the text as a part. ` … ` separates several parts, in any order. */
  says(message: string | undefined, text: string): boolean {
    const parts = text.split(" … ");
    if (parts.includes("")) throw new Mistake("every message holds the empty text");
    if (message === undefined) return false;
    return parts.every((part) => message.includes(part) || this.meets(message, `(contains) ${part}`));
  }
}
