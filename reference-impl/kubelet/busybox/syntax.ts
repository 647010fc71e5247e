/** `$a`, `${a:-b}`, `${a%b}` and the like. The operator of `${#a}` is `length`. */
export interface Parameter {
  variable: string;
  operator?: string;
  operand?: Word;
}

/** A piece of a word. What is not quoted is split at blanks once it has been expanded. */
export type Part = ({ text: string } | Parameter | { command: Command } | { arithmetic: Word }) & {
  isQuoted: boolean;
};
export type Word = Part[];

export interface Redirection {
  descriptor: number;
  operator: string;
  /** For a here-document, its text. */
  target: Word;
}

export type Command =
  | { type: "simple"; words: Word[] }
  | { type: "redirected"; body: Command; redirections: Redirection[] }
  | { type: "list" | "pipeline"; commands: Command[] }
  | { type: "&&" | "||"; left: Command; right: Command }
  | { type: "background" | "not" | "subshell"; body: Command }
  | { type: "if"; condition: Command; body: Command; otherwise?: Command }
  | { type: "while" | "until"; condition: Command; body: Command }
  | { type: "function"; name: string; body: Command }
  | { type: "case"; subject: Word; branches: { patterns: Word[]; body: Command }[] }
  | { type: "for"; name: string; words: Word[]; body: Command };

export class ShellSyntaxError extends SyntaxError {}

const closers = /(then|else|elif|fi|do|done|esac|\})(?=[\s;&|()<>]|$)|\)|;;|$/y;
const depthLimit = 100;
/** What stands for itself in a word, by where the word is. */
const plainText = {
  command: /[^\s;&|()<>'"`$\\]+|\$/y,
  quotes: /[^"`$\\]+|[$\\]/y,
  braces: /[^}'"`$\\]+|\$/y,
  document: /[^`$\\]+|[$\\]/y,
};

/** The part of POSIX sh that container commands usually need. */
class Parser {
  #source: string;
  #at = 0;
  #depth = 0;

  constructor(source: string) {
    this.#source = source;
  }

  script(): Command {
    const command = this.#list();
    if (this.#at < this.#source.length) this.#fail();
    return command;
  }

  #fail(expected?: string): never {
    const rest = this.#source.slice(this.#at).split(/\s/)[0];
    const hint = expected ? ` (expecting "${expected}")` : "";
    throw new ShellSyntaxError(`syntax error: unexpected ${rest ? `"${rest}"` : "end of file"}${hint}`);
  }

  #peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#source);
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    const match = this.#peek(pattern);
    this.#at += match?.[0].length ?? 0;
    return match;
  }

  #token(pattern: RegExp): RegExpExecArray | null {
    this.#take(/([ \t]|\\\n)*(#.*)?/y);
    return this.#take(pattern);
  }

  #keyword(word: string): boolean {
    return (
      this.#token(word === ")" ? /\)/y : new RegExp(`[${word[0]}]${word.slice(1)}(?=[\\s;&|()<>]|$)`, "y")) !== null
    );
  }

  #listUntil(closer: string): Command {
    const list = this.#list();
    return this.#keyword(closer) ? list : this.#fail(closer);
  }

  #list(): Command {
    const commands: Command[] = [];
    if (++this.#depth > depthLimit) throw new ShellSyntaxError("syntax error: nested too deeply");
    while (this.#take(/(\s|#.*)*/y) && !this.#peek(closers)) {
      const body = this.#andOr();
      commands.push(this.#token(/;(?!;)|[&\n]/y)?.[0] === "&" ? { type: "background", body } : body);
    }
    this.#depth--;
    return { type: "list", commands };
  }

  #andOr(): Command {
    let left = this.#pipeline();
    for (let match = this.#token(/(&&|\|\|)\s*/y); match; match = this.#token(/(&&|\|\|)\s*/y))
      left = { type: match[1] as "&&" | "||", left, right: this.#pipeline() };
    return left;
  }

  #pipeline(): Command {
    const isNegated = this.#keyword("!");
    const commands = [this.#command()];
    while (this.#token(/\|(?!\|)\s*/y)) commands.push(this.#command());
    const body: Command = commands.length > 1 ? { type: "pipeline", commands } : (commands[0] as Command);
    return isNegated ? { type: "not", body } : body;
  }

  #command(): Command {
    const [, name] = this.#token(/([A-Za-z_]\w*)[ \t]*\(\)\s*/y) ?? [];
    if (name) return { type: "function", name, body: this.#compound() ?? this.#fail() };
    const compound = this.#compound();
    const words: Word[] = [];
    const redirections: Redirection[] = [];
    for (;;) {
      const [, digit, operator] = this.#token(/(\d?)(>>|>&|>|<<-?|<)[ \t]*/y) ?? [];
      const word = operator || !compound ? this.#word() : undefined;
      if (operator) {
        const target = word && operator.startsWith("<<") ? this.#hereDocument(word, operator === "<<-") : word;
        redirections.push({
          descriptor: Number(digit || operator.startsWith(">")),
          operator,
          target: target ?? this.#fail(),
        });
      } else if (word) words.push(word);
      else break;
    }
    if (!compound && words.length + redirections.length === 0) this.#fail();
    const body = compound ?? { type: "simple", words };
    return redirections.length > 0 ? { type: "redirected", body, redirections } : body;
  }

  /** Takes the lines up to the marker out of the source, which then reads on as if they had never been there. */
  #hereDocument(marker: Word, dropsTabs: boolean): Word {
    const [rest = "", ...all] = this.#source.slice(this.#at).split("\n");
    const lines = dropsTabs ? all.map((line) => line.replace(/^\t+/, "")) : all;
    const found = lines.indexOf(marker.map((part) => ("text" in part ? part.text : "")).join(""));
    const end = found < 0 ? lines.length : found;
    const text = lines
      .slice(0, end)
      .map((line) => `${line}\n`)
      .join("");
    this.#source = [this.#source.slice(0, this.#at) + rest, ...all.slice(end + 1)].join("\n");
    return marker.some(({ isQuoted }) => isQuoted) ? [{ text, isQuoted: true }] : new Parser(text).#document();
  }

  /** The whole source as one word, in which only `$` and backquotes are special. */
  #document(): Word {
    const parts: Word = [];
    while (this.#at < this.#source.length) {
      const [, text] = this.#take(/\\([$\\`])/y) ?? [];
      parts.push(text ? { text, isQuoted: true } : (this.#expansion(true) ?? this.#text("document") ?? this.#fail()));
    }
    return parts;
  }

  #cases(): Command {
    this.#token(/(?:)/y);
    const subject = this.#word() ?? this.#fail();
    const branches: { patterns: Word[]; body: Command }[] = [];
    if (!this.#take(/\s+in\s/y)) this.#fail();
    while (this.#take(/(\s|#.*)*\(?/y) && !this.#keyword("esac")) {
      const patterns = [this.#word() ?? this.#fail()];
      while (this.#token(/\|[ \t]*/y)) patterns.push(this.#word() ?? this.#fail());
      branches.push({ patterns, body: this.#keyword(")") ? this.#list() : this.#fail() });
      this.#token(/;;/y);
    }
    return { type: "case", subject, branches };
  }

  #compound(): Command | undefined {
    if (this.#keyword("case")) return this.#cases();
    if (this.#token(/\(/y)) return { type: "subshell", body: this.#listUntil(")") };
    if (this.#keyword("{")) return this.#listUntil("}");
    if (this.#keyword("if")) return this.#conditional();
    for (const type of ["while", "until"] as const)
      if (this.#keyword(type)) return { type, condition: this.#listUntil("do"), body: this.#listUntil("done") };
    const [, name] = this.#token(/for\s+(\w+)\s+in\b/y) ?? [];
    if (name === undefined) return undefined;
    const words: Word[] = [];
    while (!this.#token(/[;\n]\s*do\s/y)) words.push(this.#word() ?? this.#fail());
    return { type: "for", name, words, body: this.#listUntil("done") };
  }

  #conditional(): Command {
    const condition = this.#listUntil("then");
    const body = this.#list();
    if (this.#keyword("elif")) return { type: "if", condition, body, otherwise: this.#conditional() };
    if (this.#keyword("else")) return { type: "if", condition, body, otherwise: this.#listUntil("fi") };
    return this.#keyword("fi") ? { type: "if", condition, body } : this.#fail("fi");
  }

  #word(place: "command" | "braces" = "command"): Word | undefined {
    const parts: Part[] = [];
    for (let isQuoted = false; ; ) {
      const literal = this.#take(isQuoted ? /\\([$"\\`])/y : /'([^']*)'|\\(.)/sy);
      if (literal) parts.push({ text: literal[1] ?? literal[2] ?? "", isQuoted: true });
      else if (this.#take(/"/y)) {
        isQuoted = !isQuoted;
        parts.push({ text: "", isQuoted: true });
      } else {
        const part = this.#expansion(isQuoted) ?? this.#text(isQuoted ? "quotes" : place);
        if (part === undefined) return isQuoted ? this.#fail() : parts.length > 0 ? parts : undefined;
        parts.push(part);
      }
    }
  }

  #text(place: keyof typeof plainText): Part | undefined {
    const [text] = this.#take(plainText[place]) ?? [];
    return text === undefined ? undefined : { text, isQuoted: place === "quotes" || place === "document" };
  }

  /** What is between `$((` and its `))`. */
  #arithmetic(): Word {
    const start = this.#at;
    for (let open = 0; open > 0 || !this.#peek(/\)\)/y); ) {
      const [token] = this.#take(/[()]|[^()]+/y) ?? this.#fail();
      open += Number(token === "(") - Number(token === ")");
    }
    this.#at += 2;
    return new Parser(this.#source.slice(start, this.#at - 2)).#document();
  }

  #expansion(isQuoted: boolean): Part | undefined {
    if (this.#take(/\$\(\(/y)) return { arithmetic: this.#arithmetic(), isQuoted };
    if (this.#take(/\$\(/y)) return { command: this.#listUntil(")"), isQuoted };
    const [, script] = this.#take(/`([^`]*)`/y) ?? [];
    if (script !== undefined) return { command: parseScript(script), isQuoted };
    const [, bare] = this.#take(/\$([A-Za-z_]\w*|[\d?$!#@*])/y) ?? [];
    if (bare) return { variable: bare, isQuoted };
    const [, length, variable, operator] = this.#take(/\$\{(#(?=\w))?(\w+|[?$!#@*])(:?[-=+?]|##?|%%?)?/y) ?? [];
    if (variable === undefined) return undefined;
    const operand = operator ? this.#word("braces") : undefined;
    return this.#take(/\}/y) ? { variable, operator: length ? "length" : operator, operand, isQuoted } : this.#fail();
  }
}

export function parseScript(source: string): Command {
  return new Parser(source).script();
}
