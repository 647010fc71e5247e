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
  {
    name: "the annotation for the default container is ignored",
    file: "client/commands/streams",
    replace: ["container ?? usual ??", "container ??"],
    caughtBy: "CLI-121",
  },
  {
    name: "a command's exit code is ignored",
    file: "client/commands/streams",
    replace: ["code !== 0", "false"],
    caughtBy: "CLI-122",
  },
  {
    name: "a refused WebSocket is the end",
    file: "client/commands/streams",
    replace: ["error instanceof UpgradeRefused", "false"],
    caughtBy: "CLI-123",
  },
  {
    name: "the local proxy accepts every path",
    file: "client/commands/serving",
    replace: ["!isLocal || !accepted", "!isLocal && !accepted"],
    caughtBy: "CLI-133",
  },
  {
    name: "label overwrites without being told to",
    file: "client/commands/selected",
    replace: ["taken && !overwrite", "false"],
    caughtBy: "CLI-134",
  },
  {
    name: "expose drops the target port",
    file: "client/commands/create",
    replace: ["port, targetPort }]", "port }]"],
    caughtBy: "CLI-141",
  },
];
