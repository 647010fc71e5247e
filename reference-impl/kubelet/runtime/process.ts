import { constants } from "node:os";
import { posix } from "node:path";
import { messageOf } from "../../../common/errors.ts";
import type { Cancel } from "../../core/clock.ts";
import type { Container } from "./container.ts";
import { FileError, type FileSystem } from "./file-system.ts";
import type { Pipe, Write } from "./pipe.ts";

export interface Streams {
  stdin: Pipe;
  stdout: Write;
  stderr: Write;
}

/** Gives the exit code. What it throws is printed, and the code is 1. */
export type Program = (args: string[], process: Process) => number | Promise<number>;

/** Ends a program from deep inside. */
export class Exit extends Error {
  readonly code: number;

  constructor(code: number) {
    super();
    this.code = code;
  }
}

const kill = 9;
/** So many turns of a loop keep a processor busy for one period of the scheduler. */
const turnsPerPeriod = 100;

export function signalNumber(name: string): number {
  return Number(name) || (constants.signals[name.replace(/^(SIG)?/, "SIG") as "SIGTERM"] ?? 0);
}

/** A process namespace. */
export class ProcessTable {
  readonly #living = new Set<Process>();
  #lastPid: number;

  /** In a table that containers share, the sandbox has taken the first number. */
  constructor(isShared = false) {
    this.#lastPid = Number(isShared);
  }

  all(): Iterable<Process> {
    return this.#living;
  }

  enter(process: Process): number {
    this.#living.add(process);
    return ++this.#lastPid;
  }

  leave(process: Process): boolean {
    return this.#living.delete(process);
  }
}

/** A program that runs on the cluster's clock. */
export class Process {
  readonly container: Container;
  readonly pid: number;
  readonly environment: Record<string, string>;
  readonly handlers = new Map<number, () => void>();
  readonly exited: Promise<number>;
  argv: string[];
  streams: Streams;
  #files: FileSystem | undefined;
  #finish!: (code: number) => void;
  #cancelSleep: Cancel | undefined;
  #isAlive = true;
  #turns = 0;

  constructor(
    container: Container,
    argv: string[],
    environment: Record<string, string>,
    streams: Streams,
    program?: Program,
  ) {
    this.container = container;
    this.argv = argv;
    this.environment = { ...environment };
    this.streams = streams;
    this.pid = container.processes.enter(this);
    this.exited = new Promise((resolve) => {
      this.#finish = resolve;
    });
    this.#run(program).then((code) => this.#end(code));
  }

  /** Its own view of the container's files. An idle container never needs any. */
  get files(): FileSystem {
    this.#files ??= this.container.files.copy();
    return this.#files;
  }

  spawn(argv: string[], streams: Streams, program?: Program): Process {
    this.checkAlive();
    if ([...this.container.processes.all()].length > 1000)
      throw new Error("can't fork: Resource temporarily unavailable");
    const child = new Process(this.container, argv, this.environment, streams, program);
    child.#files = this.#files?.copy();
    return child;
  }

  /** exec: another program in the same process. */
  become(argv: string[], streams: Streams): Promise<number> {
    Object.assign(this, { argv, streams });
    this.handlers.clear();
    return this.#run();
  }

  /** Process 1 hears only the signals that it has a handler for, and KILL. */
  signal(number: number): void {
    const handler = number === kill ? undefined : this.handlers.get(number);
    if (handler) handler();
    else if (number === kill || (number !== 0 && this.pid !== 1)) this.#end(128 + number);
  }

  checkAlive(): void {
    if (!this.#isAlive) throw new Exit(0);
  }

  /** A process that is killed meanwhile never wakes. */
  sleep(milliseconds: number): Promise<void> {
    this.checkAlive();
    return new Promise((resolve) => {
      if (Number.isFinite(milliseconds)) this.#cancelSleep = this.container.clock.after(milliseconds, resolve);
    });
  }

  /** Charges one turn of a loop, so that an endless one takes the cluster's time and not the real processor's. */
  async compute(): Promise<void> {
    if (++this.#turns % turnsPerPeriod === 0) await this.sleep(this.container.cgroup.runFlatOut());
  }

  async #run(given?: Program): Promise<number> {
    const [path = "", ...args] = this.argv;
    // A new process gets its first turn after its parent has gone on.
    await undefined;
    try {
      const program = given ?? this.container.program(path, this);
      if (typeof program !== "string") return await program(args, this);
      if (program === "not found") this.container.lacks(`the program ${path}`);
      this.streams.stderr(`sh: ${path}: ${program}\n`);
      return program === "not found" ? 127 : 126;
    } catch (error) {
      if (error instanceof Exit) return error.code;
      this.streams.stderr(
        `${posix.basename(path)}: ${error instanceof FileError ? `can't open '${error.path}': ` : ""}${messageOf(error)}\n`,
      );
      return 1;
    }
  }

  #end(code: number): void {
    this.#isAlive = false;
    this.#cancelSleep?.();
    if (this.container.processes.leave(this)) this.#finish(code);
  }
}
