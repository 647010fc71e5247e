import { resolve } from "node:path";
import { CannotRun, messageOf, Unsupported } from "../../../common/errors.ts";
import { isObject, type JsonObject } from "../../../common/json.ts";
import { scaled } from "../../../common/polling.ts";
import { execute, locate, searchPath } from "../../../common/programs.ts";
import type { Client, ClientInfo, Setting } from "../../client.ts";
import { runThroughLibrary } from "../../library-operations.ts";
import { builtAdapter } from "./building.ts";
import type { Launch } from "./launch.ts";
import { breachOf } from "./protocol.ts";
import type { LibraryName } from "./recipes.ts";
import { startAlone, startTask } from "./tasks.ts";

const patience = { describe: 20_000, run: 60_000 };

function commandOf(path: string): string[] {
  if (!path.endsWith(".py")) return [resolve(path)];
  const python = locate(process.platform === "win32" ? "python" : "python3", searchPath());
  if (python === undefined) throw new CannotRun(`${path} needs python3, which is not in PATH`);
  return [python, resolve(path)];
}

/** One process for each message: it reads a JSON object, and prints one. */
async function askOnce(
  launch: Launch,
  message: JsonObject,
  milliseconds: number,
  setting?: Setting,
): Promise<JsonObject> {
  const {
    title: path,
    command: [program = "", ...args],
    variables,
  } = launch;
  const timeout = scaled(milliseconds);
  const options = {
    input: `${JSON.stringify(message)}\n`,
    timeout,
    env: { ...(setting?.variables ?? process.env), ...variables },
    cwd: setting?.workingDirectory,
  };
  const { code, signal, stdout, stderr } = await execute(program, args, options).catch((error) =>
    Promise.reject(new CannotRun(`${path}: ${messageOf(error)}`)),
  );
  const line = [...stderr.matchAll(/, line (\d+)/g)].at(-1)?.[1];
  if (signal) throw new CannotRun(`${path}: it crashed with ${signal}: ${stderr.trim().split("\n").at(-1)}`);
  if (code === null) throw new CannotRun(`${path}: no answer to "${message.ask}" within ${timeout / 1000} s`);
  if (code !== 0)
    throw new CannotRun(
      `${path}${line ? `:${line}` : ""}: it crashed, and exited with ${code}: ${stderr.trim().split("\n").at(-1)}`,
    );
  try {
    const answer: unknown = JSON.parse(stdout);
    if (isObject(answer)) return answer;
  } catch {}
  throw new CannotRun(
    `${path}: its answer to "${message.ask}" is no JSON object: ${JSON.stringify(stdout.slice(0, 100))}`,
  );
}

type Description = ClientInfo & { protocol?: number };

/** By title. Each step asks for the client anew, and a program is asked only once who it is. */
const descriptions = new Map<string, Promise<Description>>();

async function askForDescription(launch: Launch): Promise<Description> {
  const info = await askOnce(launch, { ask: "describe" }, patience.describe);
  if (typeof info.name !== "string" || typeof info.version !== "string")
    throw new CannotRun(`${launch.title}: its answer to "describe" needs a name and a version`);
  const breach = info.protocol === undefined ? undefined : breachOf("description", info);
  if (breach) throw new CannotRun(`${launch.title}: it breaks client.schema.json: ${breach}`);
  return { capabilities: [], ...info } as unknown as Description;
}

function descriptionOf(launch: Launch): Promise<Description> {
  const description = descriptions.get(launch.title) ?? askForDescription(launch);
  descriptions.set(launch.title, description);
  return description;
}

function clientOf(launch: Launch, keepsRunning: () => Promise<boolean>): Client {
  return {
    async describe() {
      const { protocol: _, ...info } = await descriptionOf(launch);
      return info;
    },
    async run(operation, setting) {
      if (await keepsRunning())
        return runThroughLibrary(() => startAlone(launch, { run: "library" }, setting), operation, setting);
      const message = { ask: "run", operation, overrides: setting.overrides };
      const outcome = await askOnce(launch, message, patience.run, setting);
      if (outcome.unsupported) throw new Unsupported("commands", String(outcome.unsupported));
      return outcome;
    },
    async start(task, setting, onEvent) {
      if (!(await keepsRunning())) throw new Unsupported(task.run, `the client has no ${task.run}`);
      return startTask(launch, task, setting, onEvent);
    },
  };
}

/** A client in any language, which speaks either protocol. */
export function programClient(path: string): Client {
  const launch = { title: path, command: commandOf(path) };
  return clientOf(launch, async () => (await descriptionOf(launch)).protocol !== undefined);
}

export async function bundledClient(name: LibraryName): Promise<Client> {
  return clientOf(await builtAdapter(name), async () => true);
}
