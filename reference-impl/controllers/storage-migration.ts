import { clone } from "../../common/json.ts";
import { Api, tolerating } from "../client/api.ts";
import { migrations } from "../client/built-in-types.ts";
import { discover } from "../client/discovery.ts";
import type { Manager } from "../client/machinery/manager.ts";
import type { StorageVersionMigration } from "../core/api.generated.ts";
import { timestamp } from "../core/clock.ts";
import { hasCondition, setCondition } from "../core/conditions.ts";

/** A write that changes nothing still stores an object anew if its stored form is out of date. */
async function migrate(manager: Manager, migration: StorageVersionMigration): Promise<void> {
  const { spec, status } = migration;
  const report = (type: string, isTrue: boolean, reason: string, message = ""): void => {
    const condition = { type, status: isTrue ? "True" : "False", reason: `StorageVersionMigration${reason}`, message };
    setCondition(status, condition, timestamp(manager.clock.now()));
  };
  const resource = (await discover(manager.transport)).find(
    ({ group, plural, verbs }) =>
      group === spec.resource.group &&
      plural === spec.resource.resource &&
      ["list", "patch"].every((verb) => verbs.includes(verb)),
  );
  if (resource === undefined) return report("Failed", true, "Failed", "resource does not exist in discovery");
  const api = new Api(manager.transport, resource);
  const { items, metadata } = await api.list();
  status.resourceVersion ??= metadata.resourceVersion;
  for (const { metadata: place } of items) {
    // One that has gone or changed meanwhile needs nothing.
    await tolerating([404, 409], api.patch(place, { metadata: { resourceVersion: place.resourceVersion } }));
  }
  report("Running", false, "InProgress");
  report("Succeeded", true, "Succeeded");
}

/** Carries out each StorageVersionMigration once. */
export function migrateStorage(manager: Manager): void {
  const informer = manager.informer(migrations);
  const queue = manager.control(async (name) => {
    const migration = clone(informer.lister.get(name));
    if (!migration || ["Succeeded", "Failed"].some((type) => hasCondition(migration.status, type))) return;
    await migrate(manager, migration);
    await tolerating([404], manager.api(migrations).update(migration, "status"));
  }, 1);
  informer.onChange((_, after) => after && queue.add(after.metadata.name));
}
