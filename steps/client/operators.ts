import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { readText } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { parseYamlDocuments } from "../../common/yaml.ts";
import { step } from "../language/define.ts";
import type { World } from "../language/world.ts";
import { type Definition, install } from "../objects/custom-kinds.ts";
import { createAll } from "../objects/requests.ts";
import { Tasks } from "./tasks.ts";
import { Workspace } from "./workspace.ts";

async function installLoggers(world: World, edit: (text: string) => string): Promise<void> {
  const text = readText(packagePath("fixtures", "logger-operator", "crd.yaml")).replaceAll(
    "example.com",
    world.expand("$GROUP"),
  );
  await install(world, parseYamlDocuments(edit(text))[0]?.value as Definition);
}

async function startOperator(world: World, namespace?: string): Promise<void> {
  await world
    .state(Tasks)
    .start({ run: "logger-operator", group: world.expand("$GROUP"), namespace }, await world.stage.bundled());
}

step("the Logger kind is defined", (world) => installLoggers(world, (text) => text));

step("the Logger kind is defined with {string} in place of {string}", (world, wrong: string, right: string) =>
  installLoggers(world, (text) => text.replace(right, wrong)),
);

step("the Logger operator runs", (world) => startOperator(world, world.expand("$NAMESPACE")));
step("the Logger operator runs for all namespaces", (world) => startOperator(world));

step("the objects of the file {string} exist", async (world, file: string) => {
  for (const { value } of parseYamlDocuments(readText(resolve(world.stage.directory, file)))) {
    if ((value as Definition | null)?.kind === "CustomResourceDefinition") await install(world, value as Definition);
    else await createAll(world, [value]);
  }
});

step("the program {string} runs", async (world, line: string) => {
  const [program = "", ...args] = line.split(" ");
  // Never the user's own kubeconfig: at most the one that leads through the scenario's proxy.
  const { variables } = world.state(Workspace);
  const env = {
    KUBERNETES_MASTER: "unset:",
    ...variables,
    PATH: process.env.PATH,
    KUBECONFIG: `${variables.HOME}/.kube/config`,
  };
  const child = spawn(program === "node" ? process.execPath : program, args, {
    cwd: world.stage.directory,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  await once(child, "spawn");
  const { log } = world.state(Tasks);
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", (text) => log.push(text));
  const closed = once(child, "close").then(([code]) => log.push(`exit code ${code}`));
  world.defer(async () => void (child.kill("SIGKILL") && (await closed)));
});
