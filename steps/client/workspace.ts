import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Scratch } from "../../common/files.ts";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { list, thing } from "../language/nouns.ts";
import { alternatives, parameter } from "../language/parameters.ts";
import { anyOf, embedded, record, scalar } from "../language/shapes.ts";
import { verbatimText } from "../language/tables.ts";
import type { World } from "../language/world.ts";

export const usualPath = "/usr/bin:/bin";

/** The client's surroundings: a home, a working directory and an environment, all the scenario's own. */
export class Workspace {
  readonly variables: Record<string, string>;
  readonly directory: string;
  readonly #scratch = new Scratch();

  constructor(world: World) {
    world.defer(() => this.#scratch.remove());
    this.directory = this.pathOf(".");
    this.variables = { HOME: this.pathOf("~/"), PATH: usualPath };
    for (const folder of [this.directory, this.pathOf("~/")]) mkdirSync(folder);
  }

  /** `~/` is the home, and anything else is relative to the working directory. */
  pathOf(name: string): string {
    return this.#scratch.pathOf(name.startsWith("~/") ? join("home", name.slice(2)) : join("work", name));
  }

  write(name: string, content: string | Buffer, mode?: number): void {
    mkdirSync(dirname(this.pathOf(name)), { recursive: true });
    writeFileSync(this.pathOf(name), content, { mode });
  }

  filesUnder(name: string): string[] {
    const folder = this.pathOf(name);
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((each) => join(folder, each));
    return paths.filter((path) => statSync(path).isFile());
  }
}

const savings: Record<string, (text: string) => string | Buffer> = {
  "with a BOM": (text) => `\uFEFF${text}`,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "without a last newline": (text) => text.trimEnd(),
  "as UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
};

parameter("saved", /with a BOM|with CRLF|as UTF-16|without a last newline/, (form) => form);

step("the file {string} holds:", verbatimText, (world, name: string, content: string) =>
  world.state(Workspace).write(name, content && `${content}\n`),
);
step("the program {string} is:", verbatimText, (world, name: string, script: string) =>
  world.state(Workspace).write(name, `${script}\n`, 0o755),
);

step("the file {string} is saved {saved}", (world, name: string, form: string) => {
  const workspace = world.state(Workspace);
  workspace.write(name, savings[form]?.(readFileSync(workspace.pathOf(name), "utf8")) ?? "");
});

step("the variable {word} is {string}", (world, name: string, value: string) => {
  world.state(Workspace).variables[name] = value;
});

alternatives("aged", ["{int} minutes old", "corrupt"], ({ args: [minutes] }) => minutes);

step("the files under {string} are {aged}", (world, folder: string, minutes?: number) => {
  const paths = world.state(Workspace).filesUnder(folder);
  expectThat(paths.length > 0, `files under ${folder}`, undefined);
  const then = new Date(Date.now() - (minutes ?? 0) * 60_000);
  for (const path of paths) {
    if (minutes === undefined) writeFileSync(path, "{corrupt");
    else utimesSync(path, then, then);
  }
});

thing("the file {string}", anyOf(embedded, { fields: { "file mode": scalar } }), (world, name: string) => {
  const path = world.state(Workspace).pathOf(name);
  const content = parseYaml(readFileSync(path, "utf8")) as object;
  return { ...content, "file mode": `0${(statSync(path).mode & 0o777).toString(8)}` };
});

list("file(s) under {string}", record("name"), (world, folder: string) =>
  world
    .state(Workspace)
    .filesUnder(folder)
    .map((path) => ({ name: basename(path) })),
);
