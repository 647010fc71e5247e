import { resolve } from "node:path";
import { CannotRun, messageOf, Unsupported } from "../../../common/errors.ts";
import { isObject, type JsonObject } from "../../../common/json.ts";
import { scaled } from "../../../common/polling.ts";
import { execute, locate, searchPath } from "../../../common/programs.ts";
import type { Client, ClientInfo, Setting } from "../../client.ts";

const patience = { describe: 20_000, run: 60_000 };

function commandOf(path: string): string[] {
  if (!path.endsWith(".py")) return [resolve(path)];
  const python = locate(process.platform === "win32" ? "python" : "python3", searchPath());
  if (python === undefined) throw new CannotRun(`${path} needs python3, which is not in PATH`);
  return [python, resolve(path)];
}

/** One process for each message: it reads a JSON object, and prints one. */
async function ask(path: string, message: JsonObject, milliseconds: number, setting?: Setting): Promise<JsonObject> {
  const [program = "", ...args] = commandOf(path);
  const timeout = scaled(milliseconds);
  const options = {
    input: `${JSON.stringify(message)}\n`,
    timeout,
    env: setting?.variables,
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

/** A client in any language. */
export function programClient(path: string): Client {
  return {
    async describe() {
      const info = await ask(path, { ask: "describe" }, patience.describe);
      if (typeof info.name !== "string" || typeof info.version !== "string")
        throw new CannotRun(`${path}: its answer to "describe" needs a name and a version`);
      return { capabilities: [], ...info } as unknown as ClientInfo;
    },
    async run(operation, setting) {
      const outcome = await ask(path, { ask: "run", operation, overrides: setting.overrides }, patience.run, setting);
      if (outcome.unsupported) throw new Unsupported("commands", String(outcome.unsupported));
      return outcome;
    },
  };
}
