import type { Fault } from "../fault.ts";

export const faults: Fault[] = [
  {
    name: "the oldest queue goes first",
    file: "api-server/flow-control/queue-set",
    replace: ["each[1].served < best[1].served", "false"],
    caughtBy: "APF-027",
  },
  {
    name: "a queue takes one request too many",
    file: "api-server/flow-control/queue-set",
    replace: ["queue.waiting.length >=", "queue.waiting.length >"],
    caughtBy: "APF-018",
  },
  {
    name: "all requests are one flow",
    file: "api-server/flow-control/flow-control",
    replace: ["flowOf(schema, access)", '""'],
    caughtBy: "APF-026",
  },
  {
    name: "seats are rounded down",
    file: "api-server/flow-control/flow-control",
    replace: ["Math.ceil(", "Math.floor("],
    caughtBy: "APF-017",
  },
  {
    name: "the last name wins a tie",
    file: "api-server/flow-control/flow-control",
    replace: ["compareText(a.metadata.name, b.metadata.name)", "compareText(b.metadata.name, a.metadata.name)"],
    caughtBy: "APF-015",
  },
  {
    name: "429 has no Retry-After",
    file: "api-server/flow-control/flow-control",
    replace: ['request.replyHeaders["retry-after"] = "1";', ""],
    caughtBy: "APF-021",
  },
];
