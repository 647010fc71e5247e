import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { CannotRun, messageOf } from "../../../common/errors.ts";
import { type JsonObject, objectIn } from "../../../common/json.ts";
import { scaled } from "../../../common/polling.ts";
import type { TaskEvent } from "../../client.ts";
import type { Launch } from "./launch.ts";
import { breachOf } from "./protocol.ts";

const patience = 60_000;
const answerDefinitions: Record<string, string> = {
  start: "startAnswer",
  settings: "settingsAnswer",
  call: "callAnswer",
  cache: "cacheAnswer",
  stop: "stopAnswer",
};

/** A running program. It gets one message at a time, and may print events before, between and after its answers. */
export class Conversation {
  onEvent: (event: TaskEvent) => void = () => {};
  readonly #title: string;
  readonly #child: ChildProcessWithoutNullStreams;
  #turn: Promise<unknown> = Promise.resolve();
  #waiting: { resolve(answer: JsonObject): void; reject(error: Error): void } | undefined;
  #failure: Error | undefined;
  #lastWords = "";

  constructor(
    { title, command: [program = "", ...args], variables, without = [] }: Launch,
    env: NodeJS.ProcessEnv,
    cwd: string,
  ) {
    this.#title = title;
    const kept = Object.fromEntries(Object.entries(env).filter(([name]) => !without.includes(name)));
    this.#child = spawn(program, args, { env: { ...kept, ...variables }, cwd });
    const { stdin, stdout, stderr } = this.#child;
    let rest = "";
    // Not with readline, which also breaks lines at characters that JSON leaves as they are.
    stdout.setEncoding("utf8").on("data", (chunk: string) => {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) this.#hear(line);
    });
    stderr.setEncoding("utf8").on("data", (chunk: string) => {
      this.#lastWords = (this.#lastWords + chunk).slice(-2000);
    });
    stdin.on("error", () => {});
    this.#child
      .on("error", (error) => this.end(messageOf(error)))
      .on("close", (code, signal) =>
        this.end(`it crashed with ${signal ?? `exit code ${code}`}: ${this.#lastWords.trim().split("\n").at(-1)}`),
      );
    // An idle program keeps no worker alive. It ends when its input does.
    for (const handle of [this.#child, ...([stdin, stdout, stderr] as Socket[])]) handle.unref();
  }

  get isOver(): boolean {
    return this.#failure !== undefined;
  }

  ask(message: { ask: string }): Promise<JsonObject> {
    const answer = this.#turn.then(() => this.#exchange(message));
    this.#turn = answer.catch(() => {});
    return answer;
  }

  end(why = "it has been stopped"): void {
    this.#failure ??= new CannotRun(`${this.#title}: ${why}`);
    this.#waiting?.reject(this.#failure);
    this.#child.kill("SIGKILL");
  }

  async #exchange(message: { ask: string }): Promise<JsonObject> {
    if (this.#failure) throw this.#failure;
    const line = JSON.stringify(message);
    const breach = breachOf("message", JSON.parse(line));
    if (breach) throw new Error(`the protocol has no such message: ${breach}`);
    const limit = scaled(patience);
    const timer = setTimeout(() => this.end(`no answer to "${message.ask}" within ${limit / 1000} s`), limit);
    const answer = await new Promise<JsonObject>((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#child.stdin.write(`${line}\n`);
    }).finally(() => clearTimeout(timer));
    if (!this.#fits("unsupported" in answer ? "unsupported" : (answerDefinitions[message.ask] ?? "result"), answer))
      throw this.#failure;
    return answer;
  }

  #fits(definition: string, value: unknown): boolean {
    const breach = breachOf(definition, value);
    if (breach) this.end(`it breaks client.schema.json: ${breach}`);
    return breach === undefined;
  }

  #hear(line: string): void {
    const said = objectIn(line);
    const waiting = this.#waiting;
    if (said === undefined) this.end(`it printed a line that is no JSON object: ${JSON.stringify(line.slice(0, 100))}`);
    else if ("event" in said) {
      if (this.#fits("event", said)) this.onEvent(said.event as TaskEvent);
    } else if (waiting === undefined) this.end("it answered when nothing was asked");
    else {
      this.#waiting = undefined;
      waiting.resolve(said);
    }
  }
}
