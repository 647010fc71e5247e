import { type Item, listInPages } from "../../adapters/listing.ts";
import { type JsonObject, valueAt } from "../../common/json.ts";
import { jsonPath } from "../../common/json-path.ts";
import type { World } from "../language/world.ts";
import { BorrowedNamespace } from "./borrowed-namespace.ts";
import { Isolation } from "./isolation.ts";
import { inNamespace } from "./places.ts";
import { Session } from "./session.ts";

const withConditions = [
  "/api/v1/pods",
  "/apis/apps/v1/deployments",
  "/apis/apps/v1/replicasets",
  "/apis/batch/v1/jobs",
];
const mostLines = 12;

function section(title: string, lines: string[]): string[] {
  const shown = [...new Set(lines)].slice(-mostLines).map((line) => `  ${line.replace(/\s+/g, " ").slice(0, 300)}`);
  return shown.length === 0 ? [] : [[title, ...shown].join("\n")];
}

function eventLine(event: Item): string {
  const { kind, name } = (event.involvedObject ?? {}) as JsonObject;
  return `${kind} ${name}: ${event.type} ${event.reason}: ${event.message}`;
}

/** The conditions that say something, and why containers wait. */
function conditionLines(item: Item, plural: string): string[] {
  const conditions = (jsonPath(item, ".status.conditions[*]") as JsonObject[])
    .filter(({ status, reason }) => status !== "True" || reason)
    .map(({ type, status, reason, message }) => [`${type} is ${status}`, reason, message]);
  const containers = ["initContainerStatuses", "containerStatuses"]
    .flatMap((list) => jsonPath(item, `.status.${list}[*]`) as JsonObject[])
    .filter((container) => valueAt(container, ["state", "waiting"]))
    .map((container) => [
      `the container ${container.name} waits`,
      ...Object.values(valueAt(container, ["state", "waiting"]) as JsonObject),
    ]);
  return [...conditions, ...containers].map(
    (parts) => `${plural}/${item.metadata.name}: ${parts.filter(Boolean).join(": ")}`,
  );
}

/** When a wait runs out, adds the events and conditions of the scenario's namespaces to the failure. */
export class Diagnosis {
  readonly #world: World;
  #text = "";

  constructor(world: World) {
    this.#world = world;
    world.addEvidence(() => this.#text);
    world.state(Session).whenWaitRunsOut(() => this.#gather());
  }

  async #gather(): Promise<void> {
    const [events = [], ...others] = await Promise.all(
      ["/api/v1/events", ...withConditions].map((path) => this.#itemsAt(path)),
    );
    const warningsLast = events.toSorted((a, b) => Number(a.type === "Warning") - Number(b.type === "Warning"));
    const conditions = others.flatMap((items, index) =>
      items.flatMap((item) => conditionLines(item, withConditions[index]?.split("/").at(-1) ?? "")),
    );
    this.#text = [...section("Conditions:", conditions), ...section("Events:", warningsLast.map(eventLine))].join(
      "\n\n",
    );
  }

  /** What cannot be read explains nothing, and must not hide the failure itself. */
  async #itemsAt(path: string): Promise<Item[]> {
    const world = this.#world;
    const { channel } = await world.state(Session).connect();
    const lists = world.state(Isolation).namespaces.map(async (namespace) => {
      const collection = inNamespace(path, namespace);
      const listed = await listInPages(channel.wire, collection, { isWhole: true });
      const items = listed.filter(({ metadata }) => metadata.namespace === namespace);
      return namespace === world.stage.namespaces.borrowed
        ? world.state(BorrowedNamespace).ownAmong(items, collection)
        : items;
    });
    return (await Promise.all(lists.map((list) => list.catch(() => [])))).flat();
  }
}
