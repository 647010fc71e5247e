import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "Retry-After is not waited for",
    file: "client/layers",
    replace: ["Number(seconds) * 1000", "0"],
    caughtBy: "CLI-011",
  },
  {
    name: "a 403 with Retry-After is retried",
    file: "client/layers",
    replace: ["reply.status !== 429 && reply.status < 500", "reply.status < 400"],
    caughtBy: "CLI-037",
  },
  {
    name: "requests are not throttled",
    file: "client/layers",
    replace: ["rate < 0", "true"],
    caughtBy: "CLI-007",
  },
  {
    name: "cached discovery never grows old",
    file: "client/mapper",
    replace: ["Date.now() - modified < trustedFor", "true"],
    caughtBy: "CLI-032",
  },
  {
    name: "a name that the cache lacks is unknown",
    file: "client/mapper",
    replace: ["this.#isFresh ? undefined", "this.#offered ? undefined"],
    caughtBy: "CLI-033",
  },
  {
    name: "apply does not ask for strict validation",
    file: "client/commands/apply",
    replace: ['given.validate ?? "strict"', "given.validate"],
    caughtBy: "CLI-016",
  },
];
