import type { Operation, Outcome } from "../../adapters/client.ts";
import { formatYaml } from "../../common/yaml.ts";
import { parameter, step, type Table } from "../language/define.ts";
import { excerpt, expectFields, expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { serveLocally } from "../local-servers.ts";
import { Addresses, manifestOf, type Reference } from "../objects/addresses.ts";
import { parseCommand } from "./command-line.ts";
import { Recorder, refusal } from "./recorder.ts";
import { Workspace } from "./workspace.ts";

/** The outcome of the client's latest command. */
export class Command {
  #outcome: Outcome | undefined;
  #isChecked = true;

  constructor(world: World) {
    world.addEvidence(() =>
      this.#outcome === undefined
        ? ""
        : `The client's outcome:\n  ${excerpt(JSON.stringify({ ...this.#outcome, skippedWaits: undefined }))}`,
    );
    world.addLastCheck(() => this.insistOnSuccess());
  }

  get outcome(): Outcome {
    if (this.#outcome === undefined) throw new Error("the client has not run yet");
    return this.#outcome;
  }

  set outcome(outcome: Outcome) {
    this.#outcome = outcome;
    this.#isChecked = false;
  }

  /** The error, which a step hereby expects. */
  failure(): string {
    this.#isChecked = true;
    expectThat(this.outcome.error !== undefined, "the client to fail", "that it succeeded");
    return this.outcome.error ?? "";
  }

  insistOnSuccess(): void {
    if (this.#isChecked || this.outcome.error === undefined) return;
    throw new Error(`the client failed, and no step expects that: ${this.outcome.error}`);
  }
}

/** A library is told the kind of what it is asked for. Scenarios name that in the singular. */
const kinds: Record<string, { apiVersion: string; kind: string }> = {
  configmap: { apiVersion: "v1", kind: "ConfigMap" },
  secret: { apiVersion: "v1", kind: "Secret" },
  pod: { apiVersion: "v1", kind: "Pod" },
  deployment: { apiVersion: "apps/v1", kind: "Deployment" },
};

function typed(operation: Operation): Operation {
  return "resource" in operation && Object.hasOwn(kinds, operation.resource)
    ? { ...operation, type: kinds[operation.resource] }
    : operation;
}

async function run(world: World, { line }: { line: string }): Promise<void> {
  const { operation, overrides } = parseCommand(line);
  const command = world.state(Command);
  const recorder = world.state(Recorder);
  const { variables, directory } = world.state(Workspace);
  command.insistOnSuccess();
  // A client without a usable kubeconfig would otherwise dial localhost:8080, which the run does not own.
  variables.KUBERNETES_MASTER ??= await serveLocally(
    world,
    "http",
    recorder.handler(() => refusal(404, "NotFound", "no cluster is configured")),
  );
  recorder.requests = [];
  command.outcome = await (await world.stage.client()).run(typed(operation), {
    variables,
    workingDirectory: directory,
    overrides,
  });
  const waits = command.outcome.skippedWaits ?? [];
  for (const request of recorder.requests)
    request.at += waits.filter(({ at }) => at <= request.at).reduce((sum, wait) => sum + wait.milliseconds, 0);
}

function outcomeOf(world: World): Outcome {
  const command = world.state(Command);
  command.insistOnSuccess();
  return command.outcome;
}

async function writeManifest(world: World, file: string, object: Reference, fields?: string): Promise<void> {
  const type = await world.state(Addresses).typeOf(object.kind, object.version);
  world.state(Workspace).write(file, formatYaml(manifestOf(type, object.name, fields)));
}

async function applyManifest(world: World, object: Reference, fields: string): Promise<void> {
  await writeManifest(world, "applied.yaml", object, fields);
  await run(world, { line: "apply -f applied.yaml" });
}

parameter("command", /`kubectl ([^`]*)`/, (line) => ({ line }));

step("the file {string} describes {object}", writeManifest);
step("the file {string} describes {object} with:", writeManifest);

step("the file {string} describes {int} ConfigMaps, and $NAMES lists them", (world, file: string, count: number) => {
  const names = Array.from({ length: count }, (_, index) => `map-${index + 1}`);
  world.state(Workspace).write(
    file,
    names
      .map((name) => `${JSON.stringify({ ...kinds.configmap, metadata: { name } })}\n`)
      .join("---\n")
      .replace(/^/, "---\n"),
  );
  world.define("NAMES", names.join(" "));
});

step("the client runs {command}", run);

step("the client applies {object} with:", applyManifest);
step("the client fails", (world) => void world.state(Command).failure());

step("the client fails, saying {string}", (world, text: string) => {
  const error = world.state(Command).failure();
  expectThat(error.includes(text), `an error with ${JSON.stringify(text)}`, error);
});

step("the client reports {string}", (world, report: string) => {
  const found = (outcomeOf(world).changes ?? []).map(({ object, action }) => `${object} ${action}`).join(", ");
  expectThat(found === report, JSON.stringify(report), found);
});

step("the client warns {string}", (world, text: string) => {
  const { warnings = [] } = outcomeOf(world);
  expectThat(
    warnings.some((warning) => warning.includes(text)),
    `a warning with ${JSON.stringify(text)}`,
    warnings,
  );
});

step("the client gives no warning", (world) => {
  const { warnings = [] } = outcomeOf(world);
  expectThat(warnings.length === 0, "no warning", warnings);
});

step("the client's output has:", (world, table: Table) => {
  const { objects, text } = outcomeOf(world);
  expectFields({ ...objects?.[0], text: text?.trim() }, table);
});
