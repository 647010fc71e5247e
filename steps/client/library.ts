import { setTimeout as delay } from "node:timers/promises";
import type { CallAnswer, LibraryCall } from "../../adapters/client.ts";
import { valueAt } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { excerpt } from "../language/concealing.ts";
import { step } from "../language/define.ts";
import { Mistake, provided, unknownName } from "../language/mistakes.ts";
import { list, thing } from "../language/nouns.ts";
import { embedded, listOf, record, scalar } from "../language/shapes.ts";
import { columns, free, oneOf, type Row, type Table, type Takes } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { Addresses, referenceOf } from "../objects/addresses.ts";
import { fieldsIn, manifestOf } from "../objects/manifests.ts";
import { Recorder } from "./recorder.ts";
import { Tasks } from "./tasks.ts";

/** The calls as a table names them. `takes` is what the column `with` holds. */
const calls: Record<string, LibraryCall & { takes?: "manifest" | "body" | "command" }> = {
  get: { verb: "get" },
  list: { verb: "list" },
  "list all pages": { verb: "list-pages" },
  create: { verb: "create", takes: "manifest" },
  replace: { verb: "replace", takes: "manifest" },
  "get and put back": { verb: "relabel", labels: { seen: "again" } },
  "merge patch": { verb: "patch", patchType: "merge", takes: "body" },
  "JSON patch": { verb: "patch", patchType: "json", takes: "body" },
  "strategic merge patch": { verb: "patch", patchType: "strategic", takes: "body" },
  apply: { verb: "patch", patchType: "apply", takes: "manifest" },
  scale: { verb: "scale" },
  delete: { verb: "delete" },
  "delete all": { verb: "delete-collection" },
  watch: { verb: "watch" },
  "read log": { verb: "logs" },
  "follow log": { verb: "logs", follow: true },
  exec: { verb: "exec", takes: "command" },
  campaign: { verb: "campaign" },
};

function each<T>(names: string, value: T): Record<string, T> {
  return Object.fromEntries(names.split(" ").map((name) => [name, value]));
}

const options: Record<string, (text: string) => unknown> = {
  ...each("labelSelector fieldSelector continue resourceVersion fieldManager propagationPolicy", String),
  ...each("container input identity", String),
  ...each("limit gracePeriodSeconds replicas tailLines seconds", Number),
  ...each("dryRun force", (text: string) => text !== "false"),
};

/** For `$LONG_TEXT`: more than the buffers of 64 KiB in which libraries read lines. */
const longText = "x".repeat(200_000);

/** Nothing is decoded, since it is the library that must encode it. */
function optionsIn(using = ""): Record<string, unknown> {
  const pairs = using.split("&").flatMap((pair) => (pair === "" ? [] : [pair.split(/=(.*)/s)]));
  return Object.fromEntries(
    pairs.map(([name = "", text = ""]) => {
      if (!Object.hasOwn(options, name)) throw unknownName("option", name, Object.keys(options));
      return [name, options[name]?.(text)];
    }),
  );
}

function checkRow(row: Row): void {
  optionsIn(row.using);
  if (row.call !== "wait") referenceOf(row.object ?? "");
  if (row.with && !calls[row.call ?? ""]?.takes) throw new Mistake(`"${row.call}" takes nothing in the column "with"`);
}

const outcome = "(ok|an error|\\d{3}( [A-Z]\\w+)?)";
const callTable: Takes = {
  ...columns(
    {
      call: oneOf(...Object.keys(calls), "wait"),
      object: free,
      "using?": free,
      "with?": free,
      "answer?": [new RegExp(`^${outcome}( or ${outcome})*$`), "ok, an error, 404 or 404 NotFound, or several with or"],
      "lists?": free,
    },
    checkRow,
  ),
  ownPlaceholders: () => ["LONG_TEXT"],
};

async function callOf(world: World, row: Row): Promise<LibraryCall> {
  const { takes, ...fixed } = calls[row.call ?? ""] as (typeof calls)[string];
  const reference = referenceOf(row.object ?? "");
  const { name, subresource } = reference;
  if (subresource !== undefined && subresource !== "status") throw new Mistake("the only subresource here is status");
  const { apiVersion, kind, plural, namespaced } = await world.state(Addresses).of(reference);
  const resource = { apiVersion, kind, plural };
  const namespace = (namespaced && (reference.namespace ?? world.expand("$NAMESPACE"))) || undefined;
  const text = (row.with ?? "").replaceAll("$LONG_TEXT", longText);
  const given =
    takes === "manifest"
      ? { body: manifestOf(world, resource, name, fieldsIn(text)) }
      : takes && { [takes]: parseYaml(text) };
  return { ...fixed, resource, namespace, name, subresource, ...optionsIn(row.using), ...given };
}

function isOutcome({ error, code, reason }: CallAnswer, wanted: string): boolean {
  if (wanted === "ok" || error === undefined) return wanted === "ok" && error === undefined;
  return ["an error", `${code}`, `${code} ${reason}`].includes(wanted);
}

function nameOf(object: unknown): unknown {
  return valueAt(object, ["metadata", "name"]);
}

/** The one client that a scenario's calls share. */
class Library {
  answer: CallAnswer | undefined;
  readonly #world: World;
  readonly #tasks: Tasks;
  #started: Promise<void> | undefined;

  constructor(world: World) {
    this.#world = world;
    this.#tasks = world.state(Tasks);
    world.addEvidence(() => (this.answer ? `The library's answer:\n  ${excerpt(JSON.stringify(this.answer))}` : ""));
  }

  async perform(row: Row): Promise<void> {
    this.#started ??= this.#tasks.start({ run: "library" });
    await this.#started;
    if (row.call === "wait") return this.#wait(Number(optionsIn(row.using).seconds ?? 0) * 1000);
    const call = await callOf(this.#world, row);
    const answer = (await this.#tasks.askAndHurry({ ask: "call", ...call })) as CallAnswer;
    this.answer = answer;
    // Some libraries open a watch at once, and others when it is first read.
    if (call.verb === "watch" && answer.error !== undefined)
      return void this.#tasks.reports.push({ ...answer, type: "ERROR" });
    const [what, wanted] = [`${row.call} ${row.object}`, row.answer || "ok"];
    const found = answer.error === undefined ? "ok" : [answer.code, answer.reason, answer.error].filter(Boolean);
    expectThat(
      wanted.split(" or ").some((one) => isOutcome(answer, one)),
      `${what} to answer ${wanted}`,
      found,
    );
    if (!row.lists || answer.error !== undefined) return;
    const names = answer.items?.map(nameOf).join(", ");
    expectThat((names === "" ? "nothing" : names) === row.lists, `${what} to list ${row.lists}`, names);
  }

  async #wait(milliseconds: number): Promise<void> {
    await (this.#tasks.isInRealTime ? delay(milliseconds) : this.#tasks.ask({ ask: "wait", milliseconds }));
  }
}

step("the library makes these calls:", callTable, async (world, table: Table) => {
  world.state(Recorder).insistOnServer();
  world.state(Recorder).requests = [];
  for (const row of table.hashes()) await world.state(Library).perform(row);
});

const answerShape = record("continue resourceVersion text stderr exitCode error code reason", {
  object: embedded,
  items: listOf(embedded),
  fields: listOf(scalar),
});

thing("the library's answer", answerShape, (world) => provided(world.state(Library).answer, "called the library"));

// A library may pass bookmarks on or keep them to itself.
list("report(s) from the library", record("type name code reason error", { object: embedded }), (world) => {
  provided(world.state(Library).answer, "called the library");
  return world
    .state(Tasks)
    .reports.filter(({ type }) => type !== "BOOKMARK")
    .map((report) => ({ ...report, name: nameOf(report.object) }));
});
