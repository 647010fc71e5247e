import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { CannotRun } from "../../../common/errors.ts";
import { writeWhole } from "../../../common/files.ts";
import { packagePath } from "../../../common/package-root.ts";
import { execute, locate, searchPath } from "../../../common/programs.ts";
import type { Launch } from "./launch.ts";
import { type LibraryName, type Recipe, recipes } from "./recipes.ts";

const launches = new Map<LibraryName, Promise<Launch>>();

function cacheFolder(): string {
  const { KUBE_TCK_CACHE, XDG_CACHE_HOME } = process.env;
  return join(KUBE_TCK_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "kube-tck"), "clients");
}

function filesUnder(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => !name.startsWith("target") && statSync(join(folder, name)).isFile()).sort();
}

/** In a folder of its own, so that two runs can build at once. */
async function build(name: string, recipe: Recipe, source: string, files: string[]): Promise<Omit<Launch, "title">> {
  const missing = recipe.tools.find((tool) => locate(tool, searchPath()) === undefined);
  if (missing) throw new CannotRun(`the client ${name} is built with ${recipe.needs}, and ${missing} is not in PATH`);
  const shared = cacheFolder();
  console.error(`Building the adapter for ${name} in ${shared}. This happens once, and can take some minutes.`);
  mkdirSync(shared, { recursive: true });
  const folder = mkdtempSync(join(shared, `${name}-`));
  for (const file of files) cpSync(join(source, file), join(folder, file));
  const run = async ([program = "", ...args]: string[], variables = {}): Promise<string> => {
    const { code, stdout, stderr } = await execute(program, args, {
      cwd: folder,
      env: { ...process.env, ...variables },
    });
    if (code === 0) return stdout;
    rmSync(folder, { recursive: true, force: true });
    const complaint = (stdout + stderr).trim().split("\n").slice(-60).join("\n");
    throw new CannotRun(`the client ${name} needs ${recipe.needs}, and ${program} could not build it:\n${complaint}`);
  };
  return recipe.build({ folder, shared, run });
}

async function launchOf(name: LibraryName): Promise<Launch> {
  const recipe: Recipe = recipes[name];
  const source = packagePath("adapters", "clients", recipe.source);
  const files = recipe.inputs ?? filesUnder(source);
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(join(source, file)));
  const note = join(cacheFolder(), `${name}-${hash.digest("hex").slice(0, 16)}.json`);
  const read = (): Omit<Launch, "title"> => JSON.parse(readFileSync(note, "utf8"));
  // An interpreter may have been uninstalled since.
  if (!existsSync(note) || !existsSync(read().command[0] ?? ""))
    writeWhole(note, JSON.stringify(await build(name, recipe, source, files)));
  const { command, ...rest } = read();
  return { ...rest, title: name, command: command.map((word) => word.replace("$SOURCE", () => source)) };
}

/** Builds a bundled adapter into the user's cache, unless these very files have been built. */
export function builtAdapter(name: LibraryName): Promise<Launch> {
  const launch = launches.get(name) ?? launchOf(name);
  launches.set(name, launch);
  return launch;
}
