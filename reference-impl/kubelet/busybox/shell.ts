import { messageOf } from "../../../common/errors.ts";
import { member } from "../../../common/json.ts";
import { FileError } from "../runtime/file-system.ts";
import { Pipe } from "../runtime/pipe.ts";
import { Exit, type Process, type Program, type Streams } from "../runtime/process.ts";
import { builtins, Jump } from "./builtins.ts";
import { fieldsOf, patternOf, type Scope, textOf } from "./expansion.ts";
import { matchesPattern } from "./patterns.ts";
import { ShellState } from "./shell-state.ts";
import { type Command, parseScript, type Redirection, ShellSyntaxError, type Word } from "./syntax.ts";

const deepestCall = 200;
const streamNames: Record<string, "stdout" | "stderr" | undefined> = {
  "&1": "stdout",
  "/dev/stdout": "stdout",
  "&2": "stderr",
  "/dev/stderr": "stderr",
};

function isAssignment([first]: Word = []): boolean {
  return first !== undefined && "text" in first && !first.isQuoted && /^[A-Za-z_]\w*=/.test(first.text);
}

class Shell {
  readonly #state: ShellState;
  /** How many tests of a status are under way. Inside one, `set -e` does not count. */
  #conditions: number;
  #depth = 0;
  /** Of the last `$( )` in the command that is being expanded. */
  #substitutionStatus = 0;
  /** The one command that this shell was forked for. Its program takes over the process, so that `$!` names it. */
  #only: Command | undefined;

  constructor(state: ShellState, conditions = 0) {
    this.#state = state;
    this.#conditions = conditions;
  }

  /** Does the shell's whole work, and then what a trap has left for its exit. */
  async live(work: () => Promise<number>): Promise<number> {
    const state = this.#state;
    const status = await work().catch((error) => {
      if (error instanceof Jump) return state.status;
      if (error instanceof Exit) return error.code;
      if (error instanceof ShellSyntaxError) state.process.container.lacks("the syntax of this script");
      state.process.streams.stderr(
        `sh: ${error instanceof FileError ? `can't open '${error.path}': ` : ""}${messageOf(error)}\n`,
      );
      return 2;
    });
    state.status = status;
    if (state.atExit) await this.run(parseScript(state.atExit), state.process.streams);
    return status;
  }

  async run(command: Command, streams: Streams): Promise<number> {
    const state = this.#state;
    const status = await this.#evaluate(command, streams);
    state.status = status;
    for (const action of state.due.splice(0)) await this.run(parseScript(action), state.process.streams);
    const counts = ["simple", "pipeline", "subshell"].includes(command.type) && this.#conditions === 0;
    if (status !== 0 && state.options.has("e") && counts) throw new Exit(status);
    state.status = status;
    return status;
  }

  async #holds(condition: Command, streams: Streams): Promise<boolean> {
    this.#conditions++;
    return (await this.run(condition, streams).finally(() => this.#conditions--)) === 0;
  }

  #fork(command: Command, streams: Streams): Process {
    const { process, parameters } = this.#state;
    let shell: Shell;
    const child = process.spawn(process.argv, streams, () => shell.live(() => shell.run(command, streams)));
    shell = new Shell(new ShellState(child, parameters, this.#state), this.#conditions);
    shell.#only = command.type === "redirected" ? command.body : command;
    return child;
  }

  #scope(streams: Streams): Scope {
    const state = this.#state;
    return {
      files: state.process.files,
      positional: state.parameters.slice(1),
      refusesUnset: state.options.has("u"),
      valueOf: (name) => state.valueOf(name),
      assign: (name, value) => state.assign(name, value),
      outputOf: async (command) => {
        const pipe = new Pipe();
        const { exited } = this.#fork(command, { ...streams, stdout: pipe.write });
        this.#substitutionStatus = await exited.finally(() => pipe.close());
        return (await pipe.all()).toString();
      },
    };
  }

  async #evaluate(command: Command, streams: Streams): Promise<number> {
    const state = this.#state;
    switch (command.type) {
      case "simple":
        return this.#simple(command.words, streams, command === this.#only);
      case "redirected": {
        const inner = await this.#redirect(command.redirections, streams);
        if (!inner && state.options.has("e") && this.#conditions === 0) throw new Exit(1);
        return inner ? this.run(command.body, inner) : 1;
      }
      case "list":
        for (const each of command.commands) await this.run(each, streams);
        return command.commands.length > 0 ? state.status : 0;
      case "pipeline":
        return this.#pipeline(command.commands, streams);
      case "&&":
      case "||":
        return (await this.#holds(command.left, streams)) === (command.type === "&&")
          ? this.run(command.right, streams)
          : state.status;
      case "background":
        state.jobs.push(this.#fork(command.body, { ...streams, stdin: Pipe.of("") }));
        return 0;
      case "not":
        return Number(await this.#holds(command.body, streams));
      case "subshell":
        return this.#fork(command.body, streams).exited;
      case "function":
        state.functions.set(command.name, command.body);
        return 0;
      case "if": {
        const branch = (await this.#holds(command.condition, streams)) ? command.body : command.otherwise;
        return branch ? this.run(branch, streams) : 0;
      }
      case "case": {
        const scope = this.#scope(streams);
        const subject = await textOf(scope, command.subject);
        for (const { patterns, body } of command.branches)
          for (const pattern of patterns)
            if (matchesPattern(subject, await patternOf(scope, pattern))) return this.run(body, streams);
        return 0;
      }
      case "for": {
        const values = await fieldsOf(this.#scope(streams), command.words);
        return this.#loop(command.body, streams, async () => {
          const value = values.shift();
          if (value !== undefined) state.assign(command.name, value);
          return value !== undefined;
        });
      }
      default:
        return this.#loop(
          command.body,
          streams,
          async () => (await this.#holds(command.condition, streams)) === (command.type === "while"),
        );
    }
  }

  async #pipeline(commands: Command[], streams: Streams): Promise<number> {
    let { stdin } = streams;
    const stages = commands.map((each, index) => {
      const pipe = new Pipe();
      const stage = this.#fork(each, { ...streams, stdin, ...(index < commands.length - 1 && { stdout: pipe.write }) });
      stdin = pipe;
      return stage.exited.finally(() => pipe.close());
    });
    const codes = await Promise.all(stages);
    return (this.#state.options.has("pipefail") ? codes.findLast(Boolean) : codes.at(-1)) ?? 0;
  }

  async #loop(body: Command, streams: Streams, goesOn: () => Promise<boolean>): Promise<number> {
    let status = 0;
    for (; await goesOn(); await this.#state.process.compute()) {
      try {
        status = await this.run(body, streams);
      } catch (error) {
        if (!(error instanceof Jump) || error.from === "return") throw error;
        if (error.from === "break") return 0;
        status = 0;
      }
    }
    return status;
  }

  async #redirect(redirections: Redirection[], outer: Streams): Promise<Streams | undefined> {
    const streams = { ...outer };
    const { files } = this.#state.process;
    for (const { descriptor, operator, target } of redirections) {
      const name = descriptor === 2 ? "stderr" : "stdout";
      const text = await textOf(this.#scope(outer), target);
      const other = member(streamNames, operator === ">&" ? `&${text}` : text);
      try {
        if (operator.startsWith("<")) streams.stdin = Pipe.of(operator === "<" ? files.read(text) : text);
        else streams[name] = other ? streams[other] : files.writer(text, operator === ">>");
      } catch (error) {
        const why = messageOf(error);
        const complaint =
          operator === "<"
            ? `open ${text}: ${why.replace(/^No such.*/, "no such file")}`
            : `create ${text}: ${why.replace(/^No such.*|^Not a.*/, "nonexistent directory")}`;
        streams.stderr(`sh: can't ${complaint}\n`);
        return undefined;
      }
    }
    return streams;
  }

  async #simple([...words]: Word[], streams: Streams, isOnly: boolean): Promise<number> {
    const state = this.#state;
    const scope = this.#scope(streams);
    const assignments: Word[] = [];
    while (isAssignment(words[0])) assignments.push(words.shift() ?? []);
    this.#substitutionStatus = 0;
    const isDeclaration = /^(export|local)$/.test(
      await textOf(scope, words[0]?.filter((part) => "text" in part) ?? []),
    );
    const whole = (word: Word): Word =>
      isDeclaration && isAssignment(word) ? word.map((part) => ({ ...part, isQuoted: true })) : word;
    const [name, ...args] = await fieldsOf(scope, words.map(whole));
    const given: Record<string, string> = {};
    for (const word of assignments) {
      const [variable = "", value = ""] = (await textOf(scope, word)).split(/=(.*)/s);
      if (name === undefined) state.assign(variable, value);
      else given[variable] = value;
    }
    state.process.checkAlive();
    if (name === undefined) return this.#substitutionStatus;
    const body = state.functions.get(name);
    const builtin = member(builtins, name);
    if (body) return this.#call(body, args, streams);
    if (name === "eval") return this.#nested(parseScript(args.join(" ")), streams);
    if (name === "." || name === "source")
      return this.#nested(parseScript(String(state.process.files.read(args[0] ?? ""))), streams);
    if (builtin) return Number((await builtin(args, state, streams)) ?? 0);
    const runner = isOnly ? state.process : state.process.spawn([name, ...args], streams);
    Object.assign(runner.environment, given);
    return isOnly ? runner.become([name, ...args], streams) : runner.exited;
  }

  async #nested(body: Command, streams: Streams): Promise<number> {
    if (this.#depth >= deepestCall) throw new Error("calls are nested too deeply");
    await this.#state.process.compute();
    this.#depth++;
    return this.run(body, streams).finally(() => this.#depth--);
  }

  async #call(body: Command, args: string[], streams: Streams): Promise<number> {
    const state = this.#state;
    const { parameters } = state;
    state.parameters = [parameters[0] ?? "sh", ...args];
    state.frames.push(new Map());
    try {
      return await this.#nested(body, streams);
    } catch (error) {
      if (error instanceof Jump && error.from === "return") return state.status;
      throw error;
    } finally {
      for (const [name, value] of state.frames.pop() ?? []) state.assign(name, value);
      state.parameters = parameters;
    }
  }
}

/** `sh -c SCRIPT`, `sh FILE`, or with neither the lines of standard input. */
export const sh: Program = ([...args], process) => {
  let flags = "";
  while (args[0]?.startsWith("-")) flags += args.shift();
  const [first, ...rest] = args;
  const parameters = flags.includes("c") ? rest : args;
  const state = new ShellState(process, parameters.length > 0 ? parameters : ["sh"]);
  const shell = new Shell(state);
  const run = (script: string): Promise<number> => shell.run(parseScript(script), process.streams);
  for (const letter of flags) state.options.add(letter);
  return shell.live(async () => {
    if (first !== undefined) return run(flags.includes("c") ? first : process.files.read(first).toString());
    for await (const chunk of process.streams.stdin) await run(chunk.toString());
    return state.status;
  });
};
