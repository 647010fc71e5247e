import { parseYaml } from "../../common/yaml.ts";
import { Addresses, type Reference } from "../api/addresses.ts";
import { Session } from "../api/session.ts";
import { step } from "../define.ts";
import type { World } from "../world.ts";

async function evict(world: World, pod: Reference, options?: string): Promise<void> {
  const { path } = await world.state(Addresses).of({ ...pod, subresource: "eviction" });
  const deleteOptions = options === undefined ? undefined : parseYaml(options);
  const body = { apiVersion: "policy/v1", kind: "Eviction", metadata: { name: pod.name }, deleteOptions };
  await world.state(Session).act({ method: "POST", path, body });
}

step("I evict {object}", evict);
step("I evict {object} with these options:", evict);
