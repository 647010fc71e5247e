import { join, normalize } from "node:path";
import type { Operation, Outcome } from "../../adapters/client.ts";
import type { JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import { formatYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { excerpt } from "../language/concealing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { gauge, list, thing } from "../language/nouns.ts";
import { optional, parameter } from "../language/parameters.ts";
import { anyOf, embedded, ofKind, prose, record } from "../language/shapes.ts";
import { hurryUntil } from "../language/waiting.ts";
import type { World } from "../language/world.ts";
import { serveLocally } from "../local-servers.ts";
import { Addresses, type Reference } from "../objects/addresses.ts";
import { fieldsIn, manifestOf } from "../objects/manifests.ts";
import { checkSentFields } from "../objects/sent-fields.ts";
import { Session } from "../objects/session.ts";
import { Transcript } from "../recording/transcript.ts";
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
    if (this.#outcome === undefined) throw new Mistake("no earlier step ran the client");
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

/** The files that steps have described. Their fields are checked when a command reads them. */
class Described {
  readonly manifests = new Map<string, JsonObject>();
}

async function checkManifests(world: World, operation: Operation): Promise<void> {
  if (operation.do === "patch" && operation.type && !Array.isArray(operation.patch))
    await checkSentFields(world, operation.patch, ofKind(operation.type.apiVersion, operation.type.kind));
  if (!("manifests" in operation && "paths" in operation.manifests)) return;
  if ("dryRun" in operation && operation.dryRun === "client") return;
  const paths = operation.manifests.paths.map((path) => normalize(path));
  for (const [file, manifest] of world.state(Described).manifests) {
    if (paths.some((path) => file === path || file.startsWith(join(path, "/"))))
      await checkSentFields(world, manifest, embedded);
  }
}

async function run(world: World, { line }: { line: string }): Promise<void> {
  const { operation, overrides } = parseCommand(line);
  const command = world.state(Command);
  const recorder = world.state(Recorder);
  const { variables, directory } = world.state(Workspace);
  command.insistOnSuccess();
  await checkManifests(world, typed(operation));
  // A client without a usable kubeconfig would otherwise dial localhost:8080, which the run does not own.
  variables.KUBERNETES_MASTER ??= await serveLocally(
    world,
    "http",
    recorder.handler(() => refusal(404, "NotFound", "no cluster is configured")),
  );
  recorder.requests = [];
  const running = (await world.stage.client()).run(typed(operation), {
    variables,
    workingDirectory: directory,
    overrides,
  });
  if (operation.do === "drain") await hurryUntil(await world.state(Session).time(), running);
  command.outcome = await running;
  world
    .state(Transcript)
    .noteOutput({ source: "The client", content: { ...command.outcome, skippedWaits: undefined } });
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
  if (object.subresource) throw new Mistake("a file describes a whole object");
  const manifest = manifestOf(world, type, object.name, fieldsIn(fields));
  world.state(Described).manifests.set(normalize(file), manifest);
  world.state(Workspace).write(file, formatYaml(mergePatch(manifest, { metadata: { namespace: object.namespace } })));
}

async function applyManifest(world: World, object: Reference, fields: string): Promise<void> {
  await writeManifest(world, "applied.yaml", object, fields);
  await run(world, { line: "apply -f applied.yaml" });
}

parameter("command", /`kubectl ([^`]*)`/, (line = "") => {
  parseCommand(line);
  return { line };
});
optional("saying", ", saying {string}");

step("the file {string} describes {object}( with:)", writeManifest);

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

step("the client fails{saying}", (world, text?: string) => {
  const error = world.state(Command).failure();
  expectThat(text === undefined || world.wording.says(error, text), `an error with ${JSON.stringify(text)}`, error);
});

step("the client reports {string}", (world, report: string) => {
  const found = (outcomeOf(world).changes ?? []).map(({ object, action }) => `${object} ${action}`).join(", ");
  expectThat(found === report, JSON.stringify(report), found);
});

step("the client warns {string}", (world, text: string) => {
  const { warnings = [] } = outcomeOf(world);
  expectThat(
    warnings.some((warning) => world.wording.says(warning, text)),
    `a warning with ${JSON.stringify(text)}`,
    warnings,
  );
});

list("warning(s) from the client", record("", { text: prose }), (world) =>
  (outcomeOf(world).warnings ?? []).map((text) => ({ text })),
);

thing("the client's output", anyOf(embedded, record("text")), (world) => {
  const { objects, text } = outcomeOf(world);
  expectThat(objects?.length || text !== undefined, "an object or a text", undefined);
  return { ...objects?.[0], text: text?.trim() };
});

// A heading stands for what follows it on the first line that has it, with single spaces.
gauge(
  "the client's description",
  (heading) => {
    if (!/^[A-Z][\w -]*$/.test(heading)) throw new Mistake(`${heading} is no heading, such as "QoS Class"`);
  },
  (world) => (heading) =>
    new RegExp(`^ *${heading}:(.*)`, "m")
      .exec(outcomeOf(world).text ?? "")?.[1]
      ?.trim()
      .replace(/\s+/g, " "),
);

// The mark is a line's first character, which in a diff tells what becomes of it.
list("line(s) of the client's output", record("text mark"), (world) =>
  (outcomeOf(world).text ?? "")
    .trimEnd()
    .split("\n")
    .map((text) => ({ text, mark: text[0] })),
);
