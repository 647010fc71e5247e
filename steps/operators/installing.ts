import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf } from "../../common/errors.ts";
import { readText } from "../../common/files.ts";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { execute, kubeProgram } from "../../common/programs.ts";
import { Workspace } from "../client/workspace.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { choice } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { type Definition, install } from "../objects/custom-kinds.ts";
import { createAll, manifestsIn } from "../objects/manifests.ts";
import { Session } from "../objects/session.ts";
import { ProgramServices } from "./webhook-service.ts";

type Source = (world: World, path: string, values?: string) => JsonObject[] | Promise<JsonObject[]>;

/** What others need comes first, and what could refuse them last. */
const firstKinds = ["Namespace", "CustomResourceDefinition", "ServiceAccount"];
const isAdmission = /^(Mutating|Validating)/;

function rankOf({ kind }: JsonObject): number {
  const place = firstKinds.indexOf(String(kind));
  return place >= 0 ? place : firstKinds.length + Number(isAdmission.test(String(kind)));
}

function inOrder(manifests: JsonObject[]): JsonObject[] {
  return manifests.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function inFile(_: World, path: string): JsonObject[] {
  try {
    return manifestsIn(readText(path));
  } catch (error) {
    throw new Mistake(`${path}: ${messageOf(error)}`);
  }
}

function inFolder(world: World, path: string): JsonObject[] {
  const names = readdirSync(path).filter((name) => /\.(ya?ml|json)$/.test(name) && !name.startsWith("kustomiz"));
  return inOrder(names.sort().flatMap((name) => inFile(world, join(path, name))));
}

/** Helm only renders the chart, so that the scenario creates the objects and can take them away again. */
async function inChart(world: World, path: string, values = ""): Promise<JsonObject[]> {
  const { gitVersion } = await world.state(Session).must({ method: "GET", path: "/version" });
  const flags = ["--include-crds", "--no-hooks", "--values=-", `--kube-version=${gitVersion}`];
  const release = [world.expand("r-$ID"), path, world.expand("--namespace=$NAMESPACE")];
  const { HOME } = world.state(Workspace).variables;
  const { code, stdout, stderr } = await execute(kubeProgram("helm"), ["template", ...release, ...flags], {
    input: values,
    env: { HOME, KUBECONFIG: join(HOME ?? "", "none") },
  });
  if (code !== 0) throw new Mistake(`helm cannot render ${path}: ${stderr.trim()}`);
  world.define("RELEASE", release[0] ?? "");
  return inOrder(manifestsIn(stdout));
}

choice<Source>("source", { file: inFile, folder: inFolder, chart: inChart });

step(
  "the objects of the {source} {string} exist( with:)",
  async (world, read: Source, path: string, values?: string) => {
    if (values !== undefined && read !== inChart) throw new Mistake("only a chart takes values");
    const { ports } = world.state(ProgramServices);
    const manifests = await read(world, resolve(world.stage.directory, path), values);
    if (manifests.length === 0) throw new Mistake(`${path} holds no object`);
    for (const manifest of manifests) {
      const isReplaced = manifest.kind === "Service" && ports.has(String(valueAt(manifest, ["metadata", "name"])));
      if (manifest.kind === "CustomResourceDefinition") await install(world, manifest as unknown as Definition);
      else if (!isReplaced) await createAll(world, [manifest]);
    }
  },
);
