import { messageOf } from "../../../common/errors.ts";
import { Exit, type Streams, signalNumber } from "../runtime/process.ts";
import type { ShellState } from "./shell-state.ts";

/** Leaves a loop, a turn of one, or a function. */
export class Jump extends Error {
  readonly from: "break" | "continue" | "return";

  constructor(from: Jump["from"]) {
    super(`${from}: there is nothing to leave`);
    this.from = from;
  }
}

const longOptions: Record<string, string | undefined> = { errexit: "e", nounset: "u" };

/** Gives the exit code, or nothing for 0. */
type Builtin = (args: string[], shell: ShellState, streams: Streams) => unknown;

function pairsOf(args: string[]): string[][] {
  return args.map((arg) => arg.split(/=(.*)/s));
}

function jump(from: Jump["from"]): Builtin {
  return ([code], shell) => {
    shell.status = from === "return" ? Number(code ?? shell.status) : 0;
    throw new Jump(from);
  };
}

/** The commands that a shell runs itself, because they change it. */
export const builtins: Record<string, Builtin> = {
  ":": () => 0,
  break: jump("break"),
  continue: jump("continue"),
  return: jump("return"),
  exit([code], { status }) {
    throw new Exit(Number(code ?? status) & 255);
  },
  async exec(args, { process }, streams) {
    if (args.length > 0) throw new Exit(await process.become(args, streams));
  },
  export(args, shell) {
    for (const [name = "", value] of pairsOf(args)) shell.export(name, value);
  },
  local(args, shell) {
    for (const [name = "", value] of pairsOf(args)) {
      if (!shell.frames.at(-1)?.has(name)) shell.frames.at(-1)?.set(name, shell.valueOf(name));
      shell.assign(name, value);
    }
  },
  unset(names, shell) {
    for (const name of names) shell.assign(name, undefined);
  },
  set(args, shell) {
    if (args[0] === "--") shell.parameters = [shell.parameters[0] ?? "sh", ...args.slice(1)];
    else
      for (const [, sign, letters = "", name] of args.join(" ").matchAll(/([-+])([a-np-z]*)(?:o (\w+))?/g))
        for (const option of [...letters, name ?? ""])
          shell.options[sign === "-" ? "add" : "delete"](longOptions[option] ?? option);
  },
  shift([count = "1"], shell) {
    shell.parameters = shell.parameters.toSpliced(1, Number(count));
  },
  cd([path], shell, { stderr }) {
    try {
      return shell.process.files.enter(path ?? shell.valueOf("HOME") ?? "/");
    } catch (error) {
      stderr(`sh: cd: line 0: can't cd to ${path}: ${messageOf(error)}\n`);
      return 2;
    }
  },
  umask([mask], { process: { files } }, { stdout }) {
    if (mask === undefined) stdout(`${files.umask.toString(8).padStart(4, "0")}\n`);
    else files.umask = Number.parseInt(mask, 8);
  },
  async read(args, shell, { stdin }) {
    const names = args.filter((arg) => arg !== "-r");
    const line = await stdin.line();
    let rest = line.trim();
    for (const name of names.slice(0, -1)) {
      const [word = "", others = ""] = rest.split(/\s+(.*)/s);
      shell.assign(name, word);
      rest = others;
    }
    shell.assign(names.at(-1) ?? "REPLY", rest);
    return Number(!line.endsWith("\n"));
  },
  trap([action = "", ...signals], shell) {
    const { handlers } = shell.process;
    for (const number of signals.map(signalNumber)) {
      if (number === 0) shell.atExit = action === "-" ? undefined : action;
      else if (action === "-") handlers.delete(number);
      else
        handlers.set(number, () => {
          shell.due.push(action);
          shell.interrupt?.();
        });
    }
  },
  wait(pids, shell) {
    const awaited = shell.jobs.filter(({ pid }) => pids.length === 0 || pids.includes(String(pid)));
    return new Promise((resolve) => {
      shell.interrupt = () => resolve(143);
      Promise.all(awaited.map(({ exited }) => exited)).then((codes) =>
        resolve(pids.length > 0 ? (codes.at(-1) ?? 127) : 0),
      );
    });
  },
};
