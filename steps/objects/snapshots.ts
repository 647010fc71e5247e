import { type JsonObject, valueAt } from "../../common/json.ts";
import { provided } from "../language/mistakes.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference } from "./addresses.ts";

/** Objects as they were when a scenario set them up, or last took note of them. */
export class Snapshots {
  readonly #world: World;
  readonly #objects = new Map<string, JsonObject>();

  constructor(world: World) {
    this.#world = world;
  }

  /** Also lets `$UID` and `$VERSION` stand for this object's. */
  async take(reference: Reference, object: JsonObject): Promise<void> {
    this.#objects.set((await this.#world.state(Addresses).of(reference)).path, object);
    this.#world.define("UID", String(valueAt(object, ["metadata", "uid"])));
    this.#world.define("VERSION", String(valueAt(object, ["metadata", "resourceVersion"])));
  }

  at(path: string): JsonObject {
    return provided(this.#objects.get(path), "set this object up or took note of it");
  }
}
