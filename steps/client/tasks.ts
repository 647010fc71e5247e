import { setTimeout as delay } from "node:timers/promises";
import type { Client, HandlerCall, LibraryReport, RunningTask, Task, TaskCommand } from "../../adapters/client.ts";
import { Unsupported } from "../../common/errors.ts";
import { poll } from "../../common/polling.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import type { World } from "../language/world.ts";
import { Session } from "../objects/session.ts";
import { Recorder } from "./recorder.ts";
import { Workspace } from "./workspace.ts";

/** For what a real library does next, which may follow a pause of its own. */
const usualPatience = 20_000;

/** What the client keeps doing in the background, and what it has reported of that. */
export class Tasks {
  readonly calls: HandlerCall[] = [];
  readonly reports: LibraryReport[] = [];
  readonly log: string[] = [];
  readonly #world: World;
  #running: RunningTask | undefined;

  constructor(world: World) {
    this.#world = world;
    world.addEvidence(() => (this.log.length === 0 ? "" : `It logged:\n  ${this.log.slice(-10).join("\n  ")}`));
    world.state(Session).whileWaiting(() => this.#hurry());
  }

  get isInRealTime(): boolean {
    return this.#running?.isInRealTime === true;
  }

  async start(task: Task, client?: Client): Promise<void> {
    const starter = client ?? (await this.#world.stage.client());
    if (starter.start === undefined) throw new Unsupported(task.run, `the client has no ${task.run}`);
    const { variables, directory: workingDirectory } = this.#world.state(Workspace);
    this.#running = await starter.start(task, { variables, workingDirectory, overrides: {} }, (event) => {
      if ("log" in event) this.log.push(event.log);
      else if ("handler" in event) this.calls.push(event);
      else this.reports.push(event);
    });
    if (this.isInRealTime) this.#world.state(Session).enterRealTime();
    this.#world.defer(() => this.stop());
  }

  ask(command: TaskCommand): Promise<unknown> {
    if (this.#running === undefined) throw new Mistake("the client is running nothing");
    return this.#running.ask(command);
  }

  async stop(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    await running?.stop();
  }

  eventually(check: () => Promise<void> | void, pauses = 0): Promise<void> {
    if (!this.isInRealTime) return this.#world.state(Session).eventually(check);
    return poll(usualPatience + pauses, check, (error) => error instanceof Mistake);
  }

  /** Asks something whose answer may lie behind waits, which a simulated clock jumps. */
  async askAndHurry(command: TaskCommand): Promise<unknown> {
    const answer = this.ask(command);
    const over = Promise.allSettled([answer]);
    while (!this.isInRealTime && !(await Promise.race([over, delay(5)]))) await this.#hurry();
    return answer;
  }

  async #hurry(): Promise<void> {
    if (this.isInRealTime) return;
    const skipped = Number((await this.#running?.ask({ ask: "skip" })) ?? 0);
    this.#world.state(Recorder).skipped += skipped;
  }
}

step("it soon logs {string}", (world, text: string) => {
  if (text === "") throw new Mistake("every line holds the empty text");
  const tasks = world.state(Tasks);
  return tasks.eventually(() =>
    expectThat(
      tasks.log.some((line) => line.includes(text)),
      `a line with ${JSON.stringify(text)}`,
      tasks.log.slice(-5),
    ),
  );
});
