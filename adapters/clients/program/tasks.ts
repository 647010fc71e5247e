import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClientError, Unsupported } from "../../../common/errors.ts";
import type { JsonObject } from "../../../common/json.ts";
import type { Overrides, RunningTask, Setting, Task, TaskEvent } from "../../client.ts";
import { Undialled } from "../../library-operations.ts";
import { Conversation } from "./conversation.ts";
import type { Launch } from "./launch.ts";

const runnable: Task["run"][] = ["library", "informer", "work-queue", "event-recorder"];
/** What every scenario's environment has. A kubeconfig's path can stand in for all of it. */
const usualVariables = ["HOME", "PATH", "KUBERNETES_MASTER"];

/** By their title, the programs that wait for another task. */
const idle = new Map<string, Conversation[]>();

function supported(answer: JsonObject, capability: string): JsonObject {
  if (answer.unsupported) throw new Unsupported(capability, String(answer.unsupported));
  return answer;
}

async function begin(
  program: Conversation,
  task: Task,
  overrides: Overrides,
  release: () => Promise<void> | void,
): Promise<RunningTask> {
  try {
    const message = { ask: "start", task, overrides };
    const { error, undialled } = supported(await program.ask(message), task.run);
    if (undialled !== undefined) throw new Undialled(String(undialled));
    if (error !== undefined) throw new ClientError(String(error));
  } catch (error) {
    await release();
    throw error;
  }
  return {
    isInRealTime: true,
    async ask(command) {
      const answer = supported(await program.ask(command), task.run);
      return task.run === "work-queue" ? answer.result : answer;
    },
    stop: async () => release(),
  };
}

/** In a new process, which has the scenario's environment and must find its kubeconfig as it would anywhere. */
export function startAlone(
  launch: Launch,
  task: Task,
  { variables, workingDirectory, overrides }: Setting,
  onEvent: (event: TaskEvent) => void = () => {},
): Promise<RunningTask> {
  const program = new Conversation(launch, variables, workingDirectory);
  program.onEvent = onEvent;
  return begin(program, task, overrides, () => program.end());
}

/** In the process that served the last scenario, unless this one has variables of its own. */
export async function startTask(
  launch: Launch,
  task: Task,
  setting: Setting,
  onEvent: (event: TaskEvent) => void,
): Promise<RunningTask> {
  if (!runnable.includes(task.run)) throw new Unsupported(task.run, `the client has no ${task.run}`);
  const { variables, overrides } = setting;
  if (Object.keys(variables).some((name) => !usualVariables.includes(name)))
    return startAlone(launch, task, setting, onEvent);
  const waiting = (idle.get(launch.title) ?? []).filter(({ isOver }) => !isOver);
  idle.set(launch.title, waiting);
  const program = waiting.pop() ?? new Conversation(launch, { PATH: variables.PATH, HOME: "/nonexistent" }, tmpdir());
  program.onEvent = onEvent;
  const kubeconfig = join(variables.HOME ?? "", ".kube", "config");
  return begin(program, task, { kubeconfig, ...overrides }, async () => {
    // A program that has broken down has said so to a step, or must now.
    const { restart } = await program.ask({ ask: "stop" });
    program.onEvent = () => {};
    if (restart) program.end();
    else idle.get(launch.title)?.push(program);
  });
}
