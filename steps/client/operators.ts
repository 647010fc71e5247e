import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { readText } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { parseYamlDocuments } from "../../common/yaml.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { alternatives, choice } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { type Definition, install } from "../objects/custom-kinds.ts";
import { createAll, manifestsIn } from "../objects/manifests.ts";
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

alternatives("flawed", [" with {string} in place of {string}", ""], ({ args }) => args);
choice("reach", { " for all namespaces": true, "": false });

step("the Logger kind is defined{flawed}", (world, [wrong, right]: string[]) =>
  installLoggers(world, (text) => {
    if (wrong === undefined || right === undefined) return text;
    if (!text.includes(right)) throw new Mistake(`the definition has no "${right}"`);
    return text.replace(right, wrong);
  }),
);

step("the Logger operator runs{reach}", (world, isClusterWide: boolean) =>
  startOperator(world, isClusterWide ? undefined : world.expand("$NAMESPACE")),
);

step("the objects of the file {string} exist", async (world, file: string) => {
  const manifests = manifestsIn(readText(resolve(world.stage.directory, file)));
  if (manifests.length === 0) throw new Mistake(`${file} holds no object`);
  for (const manifest of manifests) {
    if (manifest.kind === "CustomResourceDefinition") await install(world, manifest as unknown as Definition);
    else await createAll(world, [manifest]);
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
