import { equal, type JsonObject, valueAt } from "../../common/json.ts";
import { step, type Table } from "../language/define.ts";
import { expectFields, expectThat, show } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference } from "./addresses.ts";
import { describe, Session } from "./session.ts";
import { Snapshots } from "./snapshots.ts";

interface Entry {
  manager: string;
  operation: string;
  subresource?: string;
  fieldsV1: JsonObject;
}

async function read(world: World, object: Reference): Promise<JsonObject> {
  return world.state(Session).must({ method: "GET", path: (await world.state(Addresses).of(object)).path });
}

async function expectAbsent(world: World, object: Reference): Promise<void> {
  const response = await world
    .state(Session)
    .send({ method: "GET", path: (await world.state(Addresses).of(object)).path });
  expectThat(response.status === 404, "404", describe(response));
}

step("{object} has:", async (world, object: Reference, table: Table) => expectFields(await read(world, object), table));

step("{object} soon has:", (world, object: Reference, table: Table) =>
  world.state(Session).eventually(async () => expectFields(await read(world, object), table)),
);

step("{object} does not exist", expectAbsent);
step("{object} is soon gone", (world, object: Reference) =>
  world.state(Session).eventually(() => expectAbsent(world, object)),
);
step("I take note of {object}", async (world, object: Reference) =>
  world.state(Snapshots).take(object, await read(world, object)),
);

step("{object} is unchanged", async (world, object: Reference) => {
  const before = world.state(Snapshots).at((await world.state(Addresses).of(object)).path);
  const now = await read(world, object);
  expectThat(equal(now, before), show(before), now);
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

step("the fields of {object} have these owners:", async (world, object: Reference, table: Table) => {
  const entries = (valueAt(await read(world, object), ["metadata", "managedFields"]) ?? []) as Entry[];
  for (const [field = "", owners] of table.raw()) {
    expectThat(ownersOf(entries, field) === owners, `${field} to be owned by ${owners}`, ownersOf(entries, field));
  }
});
