/** A piece of a word. What is not quoted is split at blanks once it has been expanded. */
export type Part = ({ text: string } | { variable: string } | { command: Command } | { arithmetic: string }) & {
  isQuoted: boolean;
};
export type Word = Part[];

export interface Redirection {
  descriptor: number;
  operator: string;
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
  | { type: "for"; name: string; words: Word[]; body: Command };

export class ShellSyntaxError extends Error {}

const closers = /(then|else|elif|fi|do|done|\})(?=[\s;&|)<>]|$)|\)|$/y;
const depthLimit = 100;

/** The part of POSIX sh that container commands usually need. It has no functions, `case`, globs or here-documents. */
class Parser {
  readonly #source: string;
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

  #fail(): never {
    const rest = this.#source.slice(this.#at).split(/\s/)[0];
    throw new ShellSyntaxError(`syntax error: unexpected ${rest ? `"${rest}"` : "end of file"}`);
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
      this.#token(word === ")" ? /\)/y : new RegExp(`[${word[0]}]${word.slice(1)}(?=[\\s;&|)<>]|$)`, "y")) !== null
    );
  }

  #listUntil(closer: string): Command {
    const list = this.#list();
    return this.#keyword(closer) ? list : this.#fail();
  }

  #list(): Command {
    const commands: Command[] = [];
    if (++this.#depth > depthLimit) throw new ShellSyntaxError("syntax error: nested too deeply");
    while (this.#take(/(\s|#.*)*/y) && !this.#peek(closers)) {
      const body = this.#andOr();
      commands.push(this.#token(/[;&\n]/y)?.[0] === "&" ? { type: "background", body } : body);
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
    const compound = this.#compound();
    const words: Word[] = [];
    const redirections: Redirection[] = [];
    for (;;) {
      const [, digit, operator] = this.#token(/(\d?)(>>|>&|>|<)[ \t]*/y) ?? [];
      const word = operator || !compound ? this.#word() : undefined;
      if (operator)
        redirections.push({ descriptor: Number(digit || operator !== "<"), operator, target: word ?? this.#fail() });
      else if (word) words.push(word);
      else break;
    }
    if (!compound && words.length + redirections.length === 0) this.#fail();
    const body = compound ?? { type: "simple", words };
    return redirections.length > 0 ? { type: "redirected", body, redirections } : body;
  }

  #compound(): Command | undefined {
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
    return this.#keyword("fi") ? { type: "if", condition, body } : this.#fail();
  }

  #word(): Word | undefined {
    const parts: Part[] = [];
    for (let isQuoted = false; ; ) {
      const literal = this.#take(isQuoted ? /\\([$"\\`])/y : /'([^']*)'|\\(.)/sy);
      if (literal) parts.push({ text: literal[1] ?? literal[2] ?? "", isQuoted: true });
      else if (this.#take(/"/y)) {
        isQuoted = !isQuoted;
        parts.push({ text: "", isQuoted: true });
      } else {
        const part = this.#expansion(isQuoted) ?? this.#text(isQuoted);
        if (part === undefined) return isQuoted ? this.#fail() : parts.length > 0 ? parts : undefined;
        parts.push(part);
      }
    }
  }

  #text(isQuoted: boolean): Part | undefined {
    const [text] = this.#take(isQuoted ? /[^"$\\]+|[$\\]/y : /[^\s;&|()<>'"$\\]+|\$/y) ?? [];
    return text === undefined ? undefined : { text, isQuoted };
  }

  #expansion(isQuoted: boolean): Part | undefined {
    const [, arithmetic] = this.#take(/\$\(\(([^()]*)\)\)/y) ?? [];
    if (arithmetic !== undefined) return { arithmetic, isQuoted };
    if (this.#take(/\$\(/y)) return { command: this.#listUntil(")"), isQuoted };
    const [, braced, bare] = this.#take(/\$(?:\{([^}]+)\}|([A-Za-z_]\w*|[\d?$!#@*]))/y) ?? [];
    const variable = braced ?? bare;
    return variable === undefined ? undefined : { variable, isQuoted };
  }
}

export function parseScript(source: string): Command {
  return new Parser(source).script();
}
