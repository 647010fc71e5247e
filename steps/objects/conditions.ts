import type { JsonObject } from "../../common/json.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { list } from "../language/nouns.ts";
import { optional } from "../language/parameters.ts";
import { fieldAt } from "../language/paths.ts";
import { prose, record } from "../language/shapes.ts";
import type { Reference } from "./addresses.ts";
import { checkWhen, type When } from "./checks.ts";
import { readObject } from "./objects.ts";

// Kinds differ in the fields of their conditions, and these are the ones that any has.
const condition = record(
  "type status reason observedGeneration lastTransitionTime lastProbeTime lastUpdateTime lastHeartbeatTime",
  { message: prose },
);

export function conditionsOf(object: JsonObject): JsonObject[] {
  return (fieldAt(object, "status.conditions") ?? []) as JsonObject[];
}

optional("withReason", " with the reason {word}");

list("condition(s) of {object}", condition, async (world, object: Reference) =>
  conditionsOf(await readObject(world, object)),
);

step(
  "{object}{when} has the condition {word}{withReason}",
  (world, reference: Reference, when: When, type: string, reason?: string) =>
    checkWhen(world, when, async () => {
      const object = await readObject(world, reference);
      const found = conditionsOf(object).find((each) => each.type === type);
      const generation = fieldAt(object, "metadata.generation");
      const holds = found?.status === "True" && (reason ?? found.reason) === found.reason;
      expectThat(holds, [type, reason].filter(Boolean).join(" because of "), found ?? conditionsOf(object));
      const observed = found?.observedGeneration ?? generation;
      expectThat(observed === generation, `${type} to be about generation ${generation}`, observed);
    }),
);

step("{object}{when} has no condition {word}", (world, reference: Reference, when: When, type: string) =>
  checkWhen(world, when, async () => {
    const found = conditionsOf(await readObject(world, reference)).find((each) => each.type === type);
    expectThat(found === undefined, `no condition ${type}`, found);
  }),
);
