import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { poll } from "../../../common/polling.ts";
import { tethered } from "../../../common/tether.ts";
import { ComponentRefused } from "../../target.ts";

/** A program that runs until it is stopped, and never outlives this process. */
export class Daemon {
  readonly #child: ChildProcess;
  readonly #log: string;
  readonly #exited: Promise<unknown>;

  constructor(program: string, args: readonly string[], folder: string, name: string = basename(program)) {
    this.#log = join(folder, `${name}.log`);
    const log = openSync(this.#log, "w");
    this.#child = spawn("sh", tethered("process", program, args), {
      cwd: folder,
      stdio: ["ignore", log, log, "pipe"],
    });
    closeSync(log);
    this.#exited = once(this.#child, "exit").finally(() => this.#child.stdio[3]?.destroy());
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** Waits until the check passes. If the program exits first, throws `ComponentRefused` with its last words. */
  async until<T>(check: () => Promise<T>): Promise<T> {
    const attempt = (): Promise<T> => {
      if (this.#child.exitCode === null && this.#child.signalCode === null) return check();
      const lastWords = readFileSync(this.#log, "utf8").trim().split("\n").slice(-3).join("\n");
      // The log quotes an error, and with that escapes the quotes in it.
      throw new ComponentRefused(lastWords.replaceAll('\\"', '"'));
    };
    return poll(120_000, attempt, (error) => error instanceof ComponentRefused);
  }

  async stop(): Promise<void> {
    this.#child.kill("SIGKILL");
    await this.#exited;
  }
}
