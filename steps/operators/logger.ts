import { readText } from "../../common/files.ts";
import { packagePath } from "../../common/package-root.ts";
import { parseYamlDocuments } from "../../common/yaml.ts";
import { Tasks } from "../client/tasks.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { alternatives, choice } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { type Definition, install } from "../objects/custom-kinds.ts";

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
