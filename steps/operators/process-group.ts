import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { tethered } from "../../common/tether.ts";

/** Windows has neither process groups nor `sh`. */
const hasGroups = process.platform !== "win32";
/** How long the output of a program that has ended may take to arrive, where its children keep the pipe open. */
const lastWords = 500;

export interface Launch {
  program: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** A program and all that it starts. They end together, at the latest with this process. */
export class ProcessGroup {
  /** The program's exit code, or the signal that ended it. */
  readonly ended: Promise<number | string>;
  readonly #child: ChildProcess;
  readonly #silent: Promise<unknown>;

  constructor({ program, args, ...options }: Launch, onLine: (line: string) => void) {
    this.#child = hasGroups
      ? spawn("sh", tethered("group", program, args), {
          ...options,
          detached: true,
          stdio: ["ignore", "pipe", "pipe", "pipe"],
        })
      : spawn(program, args, options);
    const outputs = [this.#child.stdout, this.#child.stderr] as Readable[];
    for (const input of outputs) createInterface({ input }).on("line", onLine);
    this.#silent = Promise.all(outputs.map((output) => once(output, "close")));
    this.ended = once(this.#child, "exit").then(
      ([code, signal]) => this.#silence(lastWords).then(() => code ?? signal),
      (error: Error) => error.message,
    );
  }

  /** Asks all of them to end, and after `grace` milliseconds kills those that are left. */
  async stop(grace: number): Promise<void> {
    if (grace > 0) {
      this.#signal("SIGTERM");
      await Promise.race([Promise.all([this.ended, this.#silent]), delay(grace, undefined, { ref: false })]);
    }
    this.#signal("SIGKILL");
    await this.ended;
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  #silence(patience: number): Promise<unknown> {
    return Promise.race([this.#silent, delay(patience)]);
  }

  /** The group's id cannot have gone to another, since its watcher stays a member until the last signal. */
  #signal(signal: NodeJS.Signals): void {
    const { pid } = this.#child;
    try {
      if (pid !== undefined) process.kill(hasGroups ? -pid : pid, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
    }
  }
}
