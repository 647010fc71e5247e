import { isObject, type JsonObject } from "../../common/json.ts";
import { mergePatch } from "../../common/merge-patch.ts";
import type { World } from "../language/world.ts";
import { createAll, manifestOf } from "../objects/manifests.ts";

/** Ends at once on TERM, which a process 1 without a handler would ignore. */
const idle = "trap 'exit 0' TERM; sleep 1d & wait";

/** What every pod of the scenario gets in its spec, such as the scenario's own node. */
export class Placement {
  spec: JsonObject = {};
}

function completed(world: World, containers: unknown): unknown {
  if (!Array.isArray(containers) || !containers.every(isObject)) return containers;
  return containers.map(({ script = "", ...own }) => ({
    name: "app",
    image: world.stage.image,
    command: ["sh", "-c", `${script}\n${idle}`.trim()],
    ...own,
  }));
}

/**
 * The stock Pod with a manifest's fields, made to be scheduled and run. Unless it says otherwise, a container is called
 * `app`, has the image of `--image`, and runs its `script` and then idles.
 */
export function podOf(world: World, name: string, fields: JsonObject): JsonObject {
  const usual = { spec: { schedulerName: null, ...world.state(Placement).spec } };
  const stock = manifestOf(world, { apiVersion: "v1", kind: "Pod" }, name, usual);
  const pod = mergePatch(stock, fields) as JsonObject;
  const { containers, initContainers } = (pod.spec ?? {}) as JsonObject;
  const spec = { containers: completed(world, containers), initContainers: completed(world, initContainers) };
  return mergePatch(pod, { spec }) as JsonObject;
}

export async function startPod(world: World, name: string, fields: JsonObject): Promise<void> {
  await createAll(world, [podOf(world, name, fields)]);
}
