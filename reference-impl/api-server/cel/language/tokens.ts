import { Mistake } from "./errors.ts";

export interface Token {
  kind: "text" | "number" | "word" | "sign" | "end";
  text: string;
  offset: number;
}

const patterns = {
  blank: /[ \t\r\n\f]+|\/\/[^\n]*/y,
  text: /[bB]?(?:[rR](?:""".*?"""|'''.*?'''|"[^"\r\n]*"|'[^'\r\n]*')|"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\\r\n])*"|'(?:\\.|[^'\\\r\n])*')/sy,
  number: /0x[\da-fA-F]+[uU]?|\d*\.\d+(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+|\d+[uU]?/y,
  word: /[a-zA-Z_]\w*/y,
  sign: /[=!<>]=|&&|\|\||[-+*/%!<>?:.,()[\]{}]/y,
};

function tokenAt(source: string, offset: number): { kind: string; text: string } {
  for (const [kind, pattern] of Object.entries(patterns)) {
    pattern.lastIndex = offset;
    const text = pattern.exec(source)?.[0];
    if (text !== undefined) return { kind, text };
  }
  throw new Mistake(offset, `Syntax error: token recognition error at: '${source[offset]}'`);
}

export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  for (let offset = 0; offset < source.length; ) {
    const { kind, text } = tokenAt(source, offset);
    if (kind !== "blank") tokens.push({ kind: kind as Token["kind"], text, offset });
    offset += text.length;
  }
  return [...tokens, { kind: "end", text: "<EOF>", offset: source.length }];
}

const controlCodes: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
const escapeSequence = /(\\(?:[abfnrtv"'`\\?]|[0-3][0-7]{2}|[xX][\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})?)/;

/** The code that an escape stands for, without its backslash, or NaN. */
function codeOf(sequence: string, isBytes: boolean): number {
  if (sequence.length <= 1) return controlCodes[sequence] ?? sequence.charCodeAt(0);
  if (/^\d/.test(sequence)) return Number.parseInt(sequence, 8);
  const code = Number.parseInt(sequence.slice(1), 16);
  const isCharacter = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  return isCharacter && !(isBytes && /^u/i.test(sequence)) ? code : Number.NaN;
}

/** The value of a string or bytes literal. */
export function unquote({ text, offset }: Token): string | Uint8Array {
  const prefix = text.slice(0, text.search(/["']/)).toLowerCase();
  const isBytes = prefix.includes("b");
  const quoted = text.slice(prefix.length).replace(/\r\n?/g, "\n");
  const quotes = /^("""|''')/.test(quoted) ? 3 : 1;
  const body = quoted.slice(quotes, -quotes);
  const pieces = (prefix.includes("r") ? [body] : body.split(escapeSequence)).map((piece, index) => {
    if (index % 2 === 0) return Buffer.from(piece);
    const code = codeOf(piece.slice(1), isBytes);
    if (Number.isNaN(code)) throw new Mistake(offset, `Syntax error: token recognition error at: '${text}'`);
    return isBytes ? Buffer.of(code) : Buffer.from(String.fromCodePoint(code));
  });
  return isBytes ? Buffer.concat(pieces) : Buffer.concat(pieces).toString();
}
