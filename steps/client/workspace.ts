import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Scratch } from "../../common/files.ts";
import { parseYaml } from "../../common/yaml.ts";
import { parameter, step, type Table } from "../language/define.ts";
import { expectFields, expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";

/** The client's surroundings: a home, a working directory and an environment, all the scenario's own. */
export class Workspace {
  readonly variables: Record<string, string>;
  readonly directory: string;
  readonly #scratch = new Scratch();

  constructor(world: World) {
    world.defer(() => this.#scratch.remove());
    this.directory = this.pathOf(".");
    this.variables = { HOME: this.pathOf("~/"), PATH: "/usr/bin:/bin" };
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
  "as UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
};

parameter("saved", /with a BOM|with CRLF|as UTF-16/, (form) => form);

step("the file {string} holds:", (world, name: string, content: string) =>
  world.state(Workspace).write(name, `${content}\n`),
);
step("the file {string} is empty", (world, name: string) => world.state(Workspace).write(name, ""));
step("the program {string} is:", (world, name: string, script: string) =>
  world.state(Workspace).write(name, `${script}\n`, 0o755),
);

step("the file {string} is saved {saved}", (world, name: string, form: string) => {
  const workspace = world.state(Workspace);
  workspace.write(name, savings[form]?.(readFileSync(workspace.pathOf(name), "utf8")) ?? "");
});

step("the variable {word} is {string}", (world, name: string, value: string) => {
  world.state(Workspace).variables[name] = value;
});

step("the files under {string} are {int} minutes old", (world, folder: string, minutes: number) => {
  const then = new Date(Date.now() - minutes * 60_000);
  for (const path of world.state(Workspace).filesUnder(folder)) utimesSync(path, then, then);
});

step("the files under {string} are corrupt", (world, folder: string) => {
  for (const path of world.state(Workspace).filesUnder(folder)) writeFileSync(path, "{corrupt");
});

step("the file {string} has:", (world, name: string, table: Table) => {
  const path = world.state(Workspace).pathOf(name);
  const content = parseYaml(readFileSync(path, "utf8")) as object;
  expectFields({ ...content, "file mode": `0${(statSync(path).mode & 0o777).toString(8)}` }, table);
});

step("there are files under {string}", (world, folder: string) =>
  expectThat(world.state(Workspace).filesUnder(folder).length > 0, "files", undefined),
);

step("there are no files under {string}", (world, folder: string) => {
  const files = world.state(Workspace).filesUnder(folder);
  expectThat(files.length === 0, "no files", files);
});
