import { Pipe } from "../runtime/pipe.ts";
import { Exit, type Process, type Program, type Streams, signalNumber } from "../runtime/process.ts";
import { type Command, type Part, parseScript, type Redirection, type Word } from "./syntax.ts";

class Break extends Error {}

/** Sums and products of whole numbers and variables. */
function calculate(expression: string, lookUp: (name: string) => string): number {
  const operand = (text: string): number => Number(/^\d+$/.test(text) ? text : lookUp(text.replace("$", ""))) || 0;
  const product = (term: string): number =>
    [...term.matchAll(/([*/%]?)([$\w]+)/g)].reduce(
      (result, [, operator, text = ""]) =>
        operator === "/"
          ? Math.trunc(result / operand(text))
          : operator === "%"
            ? result % operand(text)
            : result * operand(text),
      term.startsWith("-") ? -1 : 1,
    );
  return (expression.replace(/\s/g, "").match(/[+-]?[^+-]+/g) ?? []).reduce((sum, term) => sum + product(term), 0);
}

class Shell {
  readonly #process: Process;
  readonly #parameters: string[];
  readonly #jobs: Process[] = [];
  /** The actions of traps whose signals have come. They run between commands. */
  readonly #due: string[] = [];
  #interrupt: (() => void) | undefined;
  #status: number;
  #stopsOnError = false;
  #conditions = 0;

  constructor(process: Process, parameters: string[], status = 0) {
    this.#status = status;
    this.#process = process;
    this.#parameters = parameters;
  }

  async run(command: Command, streams: Streams): Promise<number> {
    this.#status = await this.#evaluate(command, streams);
    for (const action of this.#due.splice(0)) await this.run(parseScript(action), this.#process.streams);
    if (this.#status !== 0 && this.#stopsOnError && this.#conditions === 0 && command.type === "simple")
      throw new Exit(this.#status);
    return this.#status;
  }

  async #holds(condition: Command, streams: Streams): Promise<boolean> {
    this.#conditions++;
    return (await this.run(condition, streams).finally(() => this.#conditions--)) === 0;
  }

  #fork(command: Command, streams: Streams): Process {
    const status = this.#status;
    return this.#process.spawn(this.#process.argv, streams, (_, child) =>
      new Shell(child, this.#parameters, status).run(command, streams),
    );
  }

  async #evaluate(command: Command, streams: Streams): Promise<number> {
    switch (command.type) {
      case "simple":
        return this.#simple(command.words, streams);
      case "redirected":
        return this.#redirect(command.redirections, streams).then((inner) =>
          inner ? this.run(command.body, inner) : 1,
        );
      case "list":
        for (const each of command.commands) await this.run(each, streams);
        return this.#status;
      case "pipeline": {
        let { stdin } = streams;
        const stages = command.commands.map((each, index) => {
          const pipe = new Pipe();
          const stage = this.#fork(each, {
            ...streams,
            stdin,
            ...(index < command.commands.length - 1 && { stdout: pipe.write }),
          });
          stdin = pipe;
          return stage.exited.finally(() => pipe.close());
        });
        return (await Promise.all(stages)).at(-1) ?? 0;
      }
      case "&&":
      case "||":
        return (await this.#holds(command.left, streams)) === (command.type === "&&")
          ? this.run(command.right, streams)
          : this.#status;
      case "background":
        this.#jobs.push(this.#fork(command.body, { ...streams, stdin: Pipe.of("") }));
        return 0;
      case "not":
        return Number(await this.#holds(command.body, streams));
      case "subshell":
        return this.#fork(command.body, streams).exited;
      case "if": {
        const branch = (await this.#holds(command.condition, streams)) ? command.body : command.otherwise;
        return branch ? this.run(branch, streams) : 0;
      }
      case "for": {
        const values = await this.#expand(command.words, streams);
        return this.#loop(
          command.body,
          streams,
          async () => values.length > 0 && Object.assign(this.#process.environment, { [command.name]: values.shift() }),
        );
      }
      default:
        return this.#loop(
          command.body,
          streams,
          async () => (await this.#holds(command.condition, streams)) === (command.type === "while"),
        );
    }
  }

  async #loop(body: Command, streams: Streams, goesOn: () => Promise<unknown>): Promise<number> {
    try {
      while (await goesOn()) await this.run(body, streams).then(() => this.#process.compute());
    } catch (error) {
      if (!(error instanceof Break)) throw error;
    }
    return 0;
  }

  async #redirect(redirections: Redirection[], outer: Streams): Promise<Streams | undefined> {
    const streams = { ...outer };
    const { files } = this.#process.container;
    for (const { descriptor, operator, target } of redirections) {
      const name = descriptor === 2 ? "stderr" : "stdout";
      const path = await this.#text(target, outer);
      try {
        if (operator === "<") streams.stdin = Pipe.of(files.read(path));
        else if (operator === ">&") streams[name] = path === "2" ? streams.stderr : streams.stdout;
        else streams[name] = files.writer(path, operator === ">>");
      } catch (error) {
        outer.stderr(`sh: can't ${operator === "<" ? "open" : "create"} ${path}: ${(error as Error).message}\n`);
        return undefined;
      }
    }
    return streams;
  }

  #variable(expression: string): string {
    const [name = "", fallback = ""] = expression.split(":-");
    const rest = this.#parameters.slice(1);
    const special: Record<string, unknown> = {
      "?": this.#status,
      $: this.#process.pid,
      "!": this.#jobs.at(-1)?.pid,
      "#": rest.length,
      "@": rest.join(" "),
      "*": rest.join(" "),
      ...this.#parameters,
    };
    const source = Object.hasOwn(special, name) ? special : this.#process.environment;
    return String((Object.hasOwn(source, name) ? source[name] : undefined) ?? "") || fallback;
  }

  async #value(part: Part, streams: Streams): Promise<string> {
    if ("text" in part) return part.text;
    if ("variable" in part) return this.#variable(part.variable);
    if ("arithmetic" in part) return String(calculate(part.arithmetic, (name) => this.#variable(name)));
    const pipe = new Pipe();
    await this.#fork(part.command, { ...streams, stdout: pipe.write }).exited.finally(() => pipe.close());
    return (await pipe.all()).toString().replace(/\n+$/, "");
  }

  async #text(word: Word, streams: Streams): Promise<string> {
    return (await this.#expand([word.map((part) => ({ ...part, isQuoted: true }))], streams)).join("");
  }

  async #expand(words: Word[], streams: Streams): Promise<string[]> {
    const fields: (string | undefined)[] = [];
    for (const word of words) {
      fields.push(undefined);
      for (const part of word) {
        const value = await this.#value(part, streams);
        for (const [index, piece] of (part.isQuoted ? [value] : value.split(/\s+/)).entries()) {
          if (index > 0) fields.push(undefined);
          if (piece || part.isQuoted) fields.push((fields.pop() ?? "") + piece);
        }
      }
    }
    return fields.filter((field) => field !== undefined);
  }

  #assign(text: string): void {
    const [, name, value] = /^(\w+)=(.*)$/s.exec(text) ?? [];
    if (name) Object.assign(this.#process.environment, { [name]: value });
  }

  async #simple([...words]: Word[], streams: Streams): Promise<number> {
    const isAssignment = ([first]: Word = []): boolean =>
      first !== undefined && "text" in first && !first.isQuoted && /^\w+=/.test(first.text);
    while (isAssignment(words[0])) this.#assign(await this.#text(words.shift() ?? [], streams));
    const [name = ":", ...args] = await this.#expand(words, streams);
    this.#process.checkAlive();
    if (name === "exit") throw new Exit(Number(args[0] ?? this.#status));
    if (name === "exec") throw new Exit(await this.#process.become(args, streams));
    if (name === "break") throw new Break("break: not in a loop");
    if (name === "wait") return this.#wait(args);
    if (name === "export") for (const text of args) this.#assign(text);
    else if (name === "set") this.#stopsOnError ||= /^-\w*e/.test(args[0] ?? "");
    else if (name === "trap") this.#trap(args);
    else if (name !== ":") return this.#process.spawn([name, ...args], streams).exited;
    return 0;
  }

  #trap([action = "", ...signals]: string[]): void {
    for (const signal of signals)
      this.#process.handlers.set(signalNumber(signal), () => {
        this.#due.push(action);
        this.#interrupt?.();
      });
  }

  #wait(pids: string[]): Promise<number> {
    const awaited = this.#jobs.filter(({ pid }) => pids.length === 0 || pids.includes(String(pid)));
    return new Promise((resolve) => {
      this.#interrupt = () => resolve(143);
      Promise.all(awaited.map(({ exited }) => exited)).then((codes) =>
        resolve(pids.length > 0 ? (codes.at(-1) ?? 127) : 0),
      );
    });
  }
}

/** `sh -c SCRIPT`, `sh FILE`, or with neither the lines of standard input. */
export const sh: Program = async (args, process) => {
  const flags = args[0]?.startsWith("-") ? (args.shift() ?? "") : "";
  const [first, ...rest] = args;
  const shell = new Shell(process, flags.includes("c") ? rest : args);
  const run = (script: string): Promise<number> =>
    shell.run(parseScript(`${flags.includes("e") ? "set -e;" : ""}${script}`), process.streams);
  if (first !== undefined) return run(flags.includes("c") ? first : process.container.files.read(first).toString());
  let status = 0;
  for await (const chunk of process.streams.stdin) status = await run(chunk.toString());
  return status;
};
