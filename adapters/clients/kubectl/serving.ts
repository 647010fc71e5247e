import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { Unsupported } from "../../../common/errors.ts";
import { scaled } from "../../../common/polling.ts";
import { kubeProgram } from "../../../common/programs.ts";
import type { LocalPlace, RunningTask, Setting, Task, TaskEvent } from "../../client.ts";

const patience = scaled(60_000);

function argumentsOf(task: Task): string[] {
  if (task.run === "port-forward")
    return ["port-forward", "--address=127.0.0.1", `${task.resource}/${task.name}`, `:${task.port}`];
  if (task.run !== "proxy") throw new Unsupported(task.run, `the client has no ${task.run}`);
  return [
    "proxy",
    task.unixSocket ? `--unix-socket=${task.unixSocket}` : "--port=0",
    `--accept-paths=${task.acceptPaths}`,
  ];
}

/** Resolves when kubectl has printed where it listens. */
export async function startServing(
  task: Task,
  { variables: env, workingDirectory: cwd }: Setting,
  emit: (event: TaskEvent) => void,
): Promise<RunningTask> {
  const child = spawn(kubeProgram("kubectl"), argumentsOf(task), { env, cwd, stdio: ["ignore", "pipe", "pipe"] });
  const closed = once(child, "close");
  const deadline = setTimeout(() => child.kill("SIGKILL"), patience);
  let output = "";
  const place = await new Promise<LocalPlace>((found, fail) => {
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text: string) => {
        emit({ log: text.trim() });
        output += text;
        const [, port, path = ""] =
          /^(?:Forwarding from|Starting to serve on) (?:127\.0\.0\.1:(\d+)|(\S+))\s/m.exec(output) ?? [];
        if (port ?? path) found(port ? { port: Number(port) } : { socketPath: resolve(cwd, path) });
      });
    closed.then(() => fail(new Error(`kubectl ended without listening: ${output.trim()}`)), fail);
  }).finally(() => clearTimeout(deadline));
  return {
    ask: async ({ ask }) => (ask === "place" ? place : 0),
    async stop() {
      child.kill("SIGKILL");
      await closed;
    },
  };
}
