import { isObject } from "../../common/json.ts";
import { Mistake } from "./mistakes.ts";
import { dataIn } from "./script.ts";

const pattern = /\$([A-Z][A-Z0-9_]*)/g;

function namesIn(text: string): string[] {
  return [...text.matchAll(pattern)].map(([, name = ""]) => name);
}

/** The parts of a manifest that a shell may read: commands, and values of several lines, which are files. */
function shellTextsIn(value: unknown, key = ""): string[] {
  if (typeof value === "string")
    return /^(script|command|args)$|\.sh$/.test(key) || value.includes("\n") ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => shellTextsIn(item, key));
  return isObject(value) ? Object.entries(value).flatMap(([name, item]) => shellTextsIn(item, name)) : [];
}

function shortenings(name: string): string[] {
  return [name, ...[...name].map((_, index) => name.slice(0, index) + name.slice(index + 1))];
}

/** Whether one letter is missing, extra, changed or moved. Short names are too alike to tell. */
function isSlipFor(name: string, intended: string): boolean {
  return intended.length > 5 && shortenings(name).some((each) => shortenings(intended).includes(each));
}

/** The `$NAME`s of one scenario. */
export class Placeholders {
  readonly #values = new Map<string, string>();
  /** The variables of the scenario's shell scripts, which a later table may quote. */
  readonly #variables = new Set<string>();

  define(name: string, value: string): void {
    this.#values.set(name, value);
  }

  expand(text: string): string {
    return text.replace(pattern, (whole, name: string) => this.#values.get(name) ?? whole);
  }

  valueOf(name: string): string {
    const value = this.#values.get(name);
    if (value === undefined) throw this.#unset(name);
    return value;
  }

  /** Takes the unset names in a shell's text for its variables, unless one looks like a mistyped placeholder. */
  admitVariables(text: string): void {
    for (const name of this.#unsetIn(text)) {
      if ([...this.#values.keys()].some((known) => isSlipFor(name, known))) throw this.#unset(name);
      this.#variables.add(name);
    }
  }

  admitAll(text: string): void {
    for (const name of this.#unsetIn(text)) this.#variables.add(name);
  }

  /** Refuses a placeholder that nothing has set. */
  check(text: string, excepted: readonly string[] = []): void {
    const unset = (): string[] => this.#unsetIn(text).filter((name) => !excepted.includes(name));
    if (unset().length === 0) return;
    for (const part of shellTextsIn(dataIn(text))) this.admitVariables(part);
    const [name] = unset();
    if (name !== undefined) throw this.#unset(name);
  }

  #unsetIn(text: string): string[] {
    const inLowerCase = [...text.matchAll(/\$([a-z]\w{2,})/g)]
      .map(([, name = ""]) => name)
      .filter((name) => this.#values.has(name.toUpperCase()));
    return [...namesIn(text), ...inLowerCase].filter((name) => !this.#values.has(name) && !this.#variables.has(name));
  }

  #unset(name: string): Mistake {
    const known = [...this.#values.keys()].map((each) => `$${each}`).join(", ");
    return new Mistake(`nothing has set $${name}: choose ${known}, or write \${${name}} for a shell's variable`);
  }
}
