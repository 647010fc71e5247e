import { parseYaml } from "../../common/yaml.ts";
import { step } from "../language/define.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference } from "../objects/addresses.ts";
import { Session } from "../objects/session.ts";

async function evict(world: World, pod: Reference, options?: string): Promise<void> {
  const { path } = await world.state(Addresses).of({ ...pod, subresource: "eviction" });
  const deleteOptions = options === undefined ? undefined : parseYaml(options);
  const body = { apiVersion: "policy/v1", kind: "Eviction", metadata: { name: pod.name }, deleteOptions };
  await world.state(Session).act({ method: "POST", path, body });
}

step("I evict {object}( with these options:)", evict);
