import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, loadavg } from "node:os";
import { Scratch } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import type { Answer, Effort, News, Order, Setting } from "./worker.ts";

/** A worker has hung or crashed. The next order goes to a new one. */
export class Lost extends Error {}

/** What an order may take beyond its usual effort. A step's wait for a state is shorter. */
const allowance: Effort = { cpu: 10_000, idle: 12_000 };
/** A process that gives no sign for so many milliseconds is in a loop. */
const longestSilence = 40_000;

const patienceAtStart: Effort = { cpu: 30_000, idle: 120_000 };

/** On a crowded machine a process also waits for its turn, which must not be taken for a hang. */
function crowding(): number {
  return Math.max(1, (loadavg()[0] ?? 0) / availableParallelism() / 6);
}

/** The milliseconds of CPU that all workers have reported. */
export const spent = { cpu: 0 };

/** A process that plays pieces, and is replaced when a mutant has ruined it. */
export class Worker {
  /** How the original's first cluster went. */
  start: Answer | undefined;
  readonly #setting: Setting;
  #child: ChildProcess | undefined;
  #home: Scratch | undefined;
  #isWorn = false;

  /** Whether it has a process, in which an earlier mutant may have left something behind. */
  get isUsed(): boolean {
    return this.#child !== undefined;
  }

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  /** Call before each mutant. */
  async prepare(): Promise<void> {
    if (this.#isWorn) await this.stop();
    if (this.#child) return;
    this.#home = new Scratch();
    // A mutant may get a path wrong, so it is given a folder of its own to go wrong in.
    const { path } = this.#home;
    this.#child = fork(packagePath("dist", "checks", "mutants", "worker.js"), {
      cwd: path,
      env: { PATH: process.env.PATH, HOME: path, TMPDIR: path },
      execArgv: ["--max-old-space-size=1500", "--max-semi-space-size=32"],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.start = await this.ask({ setting: this.#setting }, patienceAtStart).catch((error) => {
      throw new Error(`a worker did not start: ${error.message}`);
    });
    if (this.start.status === "failed") throw new Error(`a worker did not start: ${this.start.reason}`);
  }

  async ask(order: Order, usual: Effort = { cpu: 0, idle: 0 }): Promise<Answer> {
    const child = this.#child as ChildProcess;
    let effort: Effort = { cpu: 0, idle: 0 };
    let silence: NodeJS.Timeout | undefined;
    try {
      if (!child.connected) throw new Lost("it crashes");
      return await new Promise((resolve, reject) => {
        silence = setTimeout(() => reject(new Lost("it hangs")), (longestSilence + usual.cpu * 3) * crowding());
        child.on("disconnect", () => reject(new Lost("it crashes")));
        child.on("message", (news: News) => {
          silence?.refresh();
          effort = "answer" in news ? news.answer.effort : news.pulse;
          if ("answer" in news) {
            this.#isWorn ||= news.answer.isWorn;
            resolve(news.answer);
          } else if (
            effort.cpu > usual.cpu * 3 + allowance.cpu ||
            effort.idle > usual.idle * 2 + allowance.idle * crowding()
          )
            reject(new Lost("it hangs"));
        });
        child.send(order, () => {});
      });
    } catch (error) {
      await this.stop();
      throw error;
    } finally {
      spent.cpu += effort.cpu;
      clearTimeout(silence);
      child.removeAllListeners("message").removeAllListeners("disconnect");
    }
  }

  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    this.#isWorn = false;
    if (child?.kill("SIGKILL")) await once(child, "exit");
    this.#home?.remove();
  }
}

/** Hands the items out in their order. */
export async function onWorkers<T>(
  items: Iterable<T>,
  workers: Worker[],
  task: (item: T, worker: Worker) => Promise<void>,
): Promise<void> {
  const queue = [...items].values();
  await Promise.all(
    workers.map(async (worker) => {
      for (const item of queue) await task(item, worker);
    }),
  );
}
