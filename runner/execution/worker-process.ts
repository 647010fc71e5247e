import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { packageRoot } from "../../common/package-root.ts";
import { heartbeat, stepPatience } from "./guarded.ts";
import type { News, Order } from "./worker.ts";

const engineFlags = [
  // A scenario's cluster then dies young, which costs the collector nothing.
  "--max-semi-space-size=64",
  // The optimising compiler competes with the workers for the cores, and little of the code is hot enough to repay it.
  "--max-inlined-bytecode-size=100",
  "--max-inlined-bytecode-size-cumulative=200",
];

/** A process that runs worker.ts, and is killed if it hangs. An endless loop also stops the timer that would end its step. */
export class WorkerProcess {
  /** Resolves if it was killed for hanging, and rejects if it has ended in another way. */
  readonly hung: Promise<void>;
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;
  /** Counted from its first news on. They are counted and not timed, so that a machine's sleep does not add to them. */
  #missedBeats = Number.NEGATIVE_INFINITY;
  #isHanging = false;

  constructor(onNews: (news: News) => void) {
    this.#child = fork(new URL("worker.js", import.meta.url), {
      cwd: packageRoot,
      execArgv: [...process.execArgv, ...engineFlags],
      serialization: "advanced",
    });
    this.#child.on("message", (news: News) => {
      this.#missedBeats = 0;
      onNews(news);
    });
    const listening = setInterval(() => this.#listen(), heartbeat).unref();
    this.#exited = new Promise((resolve) => this.#child.once("exit", resolve).once("error", resolve));
    this.#exited.then(() => clearInterval(listening));
    this.hung = once(this.#child, "close").then(([code, signal]) => {
      const how = code === 0 ? "by a call of process.exit(0)" : `with ${signal ?? `the code ${code}`}`;
      if (!this.#isHanging) throw new Error(`a worker ended ${how}`);
    });
    this.hung.catch(() => {});
  }

  get isHanging(): boolean {
    return this.#isHanging;
  }

  send(order: Order): void {
    this.#child.send(order, () => {});
  }

  /** One that is idle gets to clean up after itself. */
  async stop(isIdle: boolean): Promise<void> {
    if (isIdle && this.#child.connected) this.#child.disconnect();
    else this.#child.kill("SIGKILL");
    await this.#exited;
  }

  #listen(): void {
    if (++this.#missedBeats * heartbeat <= stepPatience() + 2 * heartbeat) return;
    this.#isHanging = true;
    this.#child.kill("SIGKILL");
  }
}
