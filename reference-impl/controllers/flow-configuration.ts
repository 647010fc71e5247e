import { clone, equal } from "../../common/json.ts";
import { flowSchemas, priorityLevels } from "../client/built-in-types.ts";
import type { Manager } from "../client/machinery/manager.ts";
import { timestamp } from "../core/clock.ts";
import { setCondition } from "../core/conditions.ts";
import type { KubeObject } from "../core/objects.ts";

const restorePeriod = 60_000;

/** One of the API server's own loops: marks FlowSchemas without a level, and brings back defaults that were deleted. */
export function maintainFlowConfiguration(manager: Manager, defaults: readonly KubeObject[]): void {
  const schemas = manager.informer(flowSchemas);
  const levels = manager.informer(priorityLevels);
  const marking = manager.control(async () => {
    for (const cached of schemas.lister.list()) {
      const schema = clone(cached);
      const { name } = cached.spec.priorityLevelConfiguration;
      const [status, reason, rest] = levels.lister.get(name)
        ? ["False", "Found", "and it exists"]
        : ["True", "NotFound", "but there is no such object"];
      const message = `This FlowSchema references the PriorityLevelConfiguration object named "${name}" ${rest}`;
      setCondition(schema.status, { type: "Dangling", status, reason, message }, timestamp(manager.clock.now()));
      if (!equal(schema.status, cached.status)) await manager.api(flowSchemas).update(schema, "status");
    }
  }, 1);
  const restoring = manager.control(async () => {
    for (const type of [priorityLevels, flowSchemas]) {
      const { lister } = manager.informer<KubeObject>(type);
      for (const object of defaults)
        if (object.kind === type.kind && !lister.get(object.metadata.name))
          await manager.api<KubeObject>(type).create(object);
    }
  }, 1);
  const changed = (_: unknown, after: unknown): void => {
    marking.add("all");
    if (after === undefined) restoring.addAfter("all", restorePeriod);
  };
  schemas.onChange(changed);
  levels.onChange(changed);
}
