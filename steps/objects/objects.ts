import { type JsonObject, valueAt } from "../../common/json.ts";
import { expectSame, expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { thing } from "../language/nouns.ts";
import { choice } from "../language/parameters.ts";
import { parsePath } from "../language/paths.ts";
import { embedded } from "../language/shapes.ts";
import { pairs, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference } from "./addresses.ts";
import { checkWhen, type When } from "./checks.ts";
import { shapesAt } from "./judging.ts";
import { Schemas } from "./schemas.ts";
import { describe, Session } from "./session.ts";
import { Snapshots } from "./snapshots.ts";

interface Entry {
  manager: string;
  operation: string;
  subresource?: string;
  fieldsV1: JsonObject;
}

export async function readObject(world: World, object: Reference): Promise<JsonObject> {
  return world.state(Session).must({ method: "GET", path: (await world.state(Addresses).of(object)).path });
}

async function expectAbsent(world: World, object: Reference): Promise<void> {
  const { apiVersion, plural, path } = await world.state(Addresses).of(object);
  // A version or a subresource that is misspelt would get 404 too.
  const resource = [plural, object.subresource].filter(Boolean).join("/");
  if ((object.version ?? object.subresource) && !(await world.state(Schemas).typeOf(apiVersion, resource)))
    throw new Mistake(
      `${apiVersion} has no resource ${resource}: to see that it is not served, read it and expect 404`,
    );
  const response = await world.state(Session).send({ method: "GET", path });
  expectThat(response.status === 404, "404", describe(response));
}

thing("{object}", embedded, readObject);

choice<When>("absence", { "does not exist": "now", "still does not exist": "still", "is soon gone": "soon" });

step("{object} {absence}", (world, object: Reference, when: When) =>
  checkWhen(world, when, () => expectAbsent(world, object)),
);

step("I take note of {object}", async (world, object: Reference) =>
  world.state(Snapshots).take(object, await readObject(world, object)),
);

step("{object} is{when} unchanged", async (world, object: Reference, when: When) => {
  const before = world.state(Snapshots).at((await world.state(Addresses).of(object)).path);
  await checkWhen(world, when, async () => expectSame(before, await readObject(world, object)));
});

/** `spec.containers[name=app].image` as the steps of managedFields. */
function stepsOf(field: string): string[] {
  return [...field.matchAll(/\[(\w+)=([^\]]*)\]|[^.[]+/g)].map(([name, key, value]) =>
    key ? `k:${JSON.stringify({ [key]: value })}` : `f:${name}`,
  );
}

function ownersOf(entries: Entry[], field: string): string {
  const owners = entries.filter(({ fieldsV1 }) => {
    const node = valueAt(fieldsV1, stepsOf(field)) as JsonObject | undefined;
    return node !== undefined && ("." in node || Object.keys(node).length === 0);
  });
  const names = owners.map(
    ({ manager, operation, subresource }) => `${manager} (${operation}${subresource ? ` of ${subresource}` : ""})`,
  );
  return names.sort().join(", ") || "nobody";
}

/** The same as a path. */
function pathOf(field: string): string {
  return field.replace(/\[(\w+)=([^\]]*)\]/g, '[?(@.$1=="$2")]');
}

const ownerTable = pairs((field) => parsePath(pathOf(field)));

step("the fields of {object} have these owners:", ownerTable, async (world, reference: Reference, table: Table) => {
  const object = await readObject(world, reference);
  const entries = (valueAt(object, ["metadata", "managedFields"]) ?? []) as Entry[];
  for (const [field = "", owners] of table.raw()) {
    await shapesAt(world, embedded, [object], pathOf(field));
    expectThat(ownersOf(entries, field) === owners, `${field} to be owned by ${owners}`, ownersOf(entries, field));
  }
});
