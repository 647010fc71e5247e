import { member } from "../../../common/json.ts";
import type { Process } from "../runtime/process.ts";
import type { Command } from "./syntax.ts";

/** What a shell remembers between commands. The variables that it has exported are its process's. */
export class ShellState {
  readonly process: Process;
  readonly functions: Map<string, Command>;
  readonly jobs: Process[] = [];
  /** For each call of a function that is under way, what its `local` has hidden. */
  readonly frames: Map<string, string | undefined>[] = [];
  /** The actions of traps whose signals have come. They run between commands. */
  readonly due: string[] = [];
  /** `$0` and those after it. */
  parameters: string[];
  status: number;
  /** What `set` has turned on, by letter or by name. */
  readonly options: Set<string>;
  atExit: string | undefined;
  interrupt: (() => void) | undefined;
  readonly #own: Map<string, string>;
  /** A name can be exported before it has a value. */
  readonly #exported: Set<string>;
  readonly #pid: number;
  readonly #parentsLastJob: number | undefined;

  /** A subshell starts with a copy of what its parent has. */
  constructor(process: Process, parameters: string[], parent?: ShellState) {
    this.process = process;
    this.parameters = parameters;
    this.functions = new Map(parent?.functions);
    this.status = parent?.status ?? 0;
    this.options = new Set(parent?.options);
    this.#own = new Map(parent ? parent.#own : []);
    this.#exported = new Set(parent ? parent.#exported : []);
    this.#pid = parent ? parent.#pid : process.pid;
    this.#parentsLastJob = parent ? parent.#lastJob : undefined;
  }

  get #lastJob(): number | undefined {
    return this.jobs.at(-1)?.pid ?? this.#parentsLastJob;
  }

  valueOf(name: string): string | undefined {
    const rest = this.parameters.slice(1);
    const special: Record<string, unknown> = {
      ...{ "?": this.status, $: this.#pid, "!": this.#lastJob, PWD: this.process.files.workingFolder },
      ...{ "#": rest.length, "@": rest.join(" "), "*": rest.join(" "), ...this.parameters },
    };
    return (member(special, name) ?? this.#own.get(name) ?? member(this.process.environment, name))?.toString();
  }

  /** No value unsets it. */
  assign(name: string, value: string | undefined): void {
    const { environment } = this.process;
    if (value === undefined) {
      this.#own.delete(name);
      delete environment[name];
    } else if (Object.hasOwn(environment, name) || this.#exported.has(name)) environment[name] = value;
    else this.#own.set(name, value);
  }

  export(name: string, value: string | undefined = this.valueOf(name)): void {
    this.#own.delete(name);
    this.#exported.add(name);
    this.assign(name, value);
  }
}
