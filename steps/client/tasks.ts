import type { Client, HandlerCall, RunningTask, Task, TaskCommand } from "../../adapters/client.ts";
import { Unsupported } from "../../common/errors.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import type { World } from "../language/world.ts";
import { Session } from "../objects/session.ts";
import { Recorder } from "./recorder.ts";
import { Workspace } from "./workspace.ts";

/** What the client keeps doing in the background, and what it has reported of that. */
export class Tasks {
  readonly calls: HandlerCall[] = [];
  readonly log: string[] = [];
  readonly #world: World;
  #running: RunningTask | undefined;

  constructor(world: World) {
    this.#world = world;
    world.addEvidence(() => (this.log.length === 0 ? "" : `It logged:\n  ${this.log.slice(-10).join("\n  ")}`));
    world.state(Session).whileWaiting(() => this.#hurry());
  }

  async start(task: Task, client?: Client): Promise<void> {
    const starter = client ?? (await this.#world.stage.client());
    if (starter.start === undefined) throw new Unsupported(task.run, `the client has no ${task.run}`);
    const { variables, directory: workingDirectory } = this.#world.state(Workspace);
    this.#running = await starter.start(task, { variables, workingDirectory, overrides: {} }, (event) =>
      "log" in event ? this.log.push(event.log) : this.calls.push(event),
    );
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

  eventually(check: () => Promise<void> | void): Promise<void> {
    return this.#world.state(Session).eventually(check);
  }

  async #hurry(): Promise<void> {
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
