import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { CannotRun, messageOf } from "../common/errors.ts";
import { member } from "../common/json.ts";
import { scaled } from "../common/polling.ts";
import { execute } from "../common/programs.ts";

const stopPatience = 30_000;

/** Such as `my-target.js:12: x is not defined`. */
export async function locatedError(path: string, error: unknown): Promise<CannotRun> {
  if (error instanceof CannotRun) return error;
  // A syntax error in a module has no place in its stack, but Node's own check prints one.
  const trace = error instanceof SyntaxError ? (await execute(process.execPath, ["--check", path])).stderr : "";
  const text = `${trace}\n${(error as Error)?.stack}`;
  const [line] = [resolve(path), pathToFileURL(path).href].flatMap(
    (name) => /^:\d+/.exec(text.split(name)[1] ?? "") ?? [],
  );
  return new CannotRun(`${path}${line ?? ""}: ${messageOf(error).split("\n")[0]}`);
}

export async function importOutside(path: string): Promise<Record<string, unknown>> {
  if (!existsSync(path)) throw new CannotRun(`no such file: ${path}`);
  return import(pathToFileURL(path).href).catch(async (error) => Promise.reject(await locatedError(path, error)));
}

/** Somebody else's adapter. What its first method throws is put down to its file and line. */
export async function outsideAdapter<T>(path: string, sort: "target" | "client", methods: string[]): Promise<T> {
  const module = await importOutside(path);
  const adapter = (module[sort] ?? module.default) as
    | Record<string, (...args: unknown[]) => Promise<unknown>>
    | undefined;
  const first = methods[0] ?? "";
  const missing = methods.find((name) => typeof adapter?.[name] !== "function");
  if (!adapter || missing)
    throw new CannotRun(
      `${path}:1: it must export \`${sort}\`, with the methods ${methods.join(", ")}${adapter ? `, and has no ${missing}` : ""}`,
    );
  const introduce = adapter[first]?.bind(adapter);
  const checked = async (...args: unknown[]): Promise<unknown> => {
    try {
      const info = (await introduce?.(...args)) as { name?: unknown; version?: unknown } | undefined;
      if (typeof info?.name !== "string" || typeof info.version !== "string")
        throw new Error(`${first}() must give a name and a version`);
      return { capabilities: [], defaultClient: "reference", ...info };
    } catch (error) {
      throw await locatedError(path, error);
    }
  };
  const stop = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const patience = scaled(stopPatience);
      setTimeout(() => reject(new Error(`${path}: stop() has not returned after ${patience / 1000} s`)), patience);
      Promise.resolve(adapter.stop?.()).then(resolve, reject);
    });
  const wrapped: Record<string, unknown> = { [first]: checked, stop };
  return new Proxy({}, { get: (_, name: string) => member(wrapped, name) ?? adapter[name]?.bind?.(adapter) }) as T;
}
