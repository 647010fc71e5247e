import type { World } from "../language/world.ts";
import { Diagnosis } from "./diagnosis.ts";
import { Isolation } from "./isolation.ts";
import { Limits } from "./limits.ts";
import { NamespaceReuse } from "./namespace-reuse.ts";
import { checkBody } from "./sent-fields.ts";
import { Session } from "./session.ts";

/** Sets up what watches over every request of a scenario, whichever step sends it, a user's own included. */
export function guardScenario(world: World): void {
  world.state(Session).intercept(async (request) => {
    if (!request.isForeign) await checkBody(world, request);
    return request;
  });
  world.state(NamespaceReuse);
  world.state(Isolation);
  world.state(Limits);
  world.state(Diagnosis);
}
