import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { basename, join } from "node:path";
import { poll } from "../../../common/polling.ts";
import { ComponentRefused } from "../../target.ts";

/** The shell becomes the program. Its child waits for our end of a pipe to close, which even SIGKILL brings about. */
const tethered = '(read _ <&3; kill -9 $$) >/dev/null 2>&1 & exec "$@" 3<&-';
const given = new Set<number>();

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return given.size === given.add(port).size ? freePort() : port;
}

/** A program that runs until it is stopped, and never outlives this process. */
export class Daemon {
  readonly #child: ChildProcess;
  readonly #log: string;
  readonly #exited: Promise<unknown>;

  constructor(program: string, args: readonly string[], folder: string, name: string = basename(program)) {
    this.#log = join(folder, `${name}.log`);
    const log = openSync(this.#log, "w");
    this.#child = spawn("sh", ["-c", tethered, "sh", program, ...args], {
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
