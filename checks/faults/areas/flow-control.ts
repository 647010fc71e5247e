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
  {
    name: "system:masters needs a seat at the level of its other group",
    file: "api-server/flow-control/flow-control",
    replace: [
      "const ticket =",
      'if (access.user.groups.includes("system:masters") && this.#schemas.some((each) => { const own = this.#levels.get(each.spec.priorityLevelConfiguration.name); return own.configuration.spec.limited && matchesSchema(each, access) && own.queues.executing >= own.nominalSeats; })) return textReply(429, "Too many requests"); const ticket =',
    ],
    caughtBy: "APF-006",
  },
  {
    name: "a level runs one request at a time",
    file: "api-server/flow-control/flow-control",
    replace: [
      "const ticket =",
      'if (level.configuration.spec.limited && level.queues.executing > 0) return textReply(429, "Too many requests"); const ticket =',
    ],
    caughtBy: "APF-019",
  },
  {
    name: "a backlog at one level closes the others",
    file: "api-server/flow-control/flow-control",
    replace: [
      "const ticket =",
      'if (level.configuration.spec.limited && [...this.#levels.values()].some((other) => other !== level && other.queues.waiting > 0)) return textReply(429, "Too many requests"); const ticket =',
    ],
    caughtBy: "APF-025",
  },
  {
    name: "open watches count against a level's seats",
    file: "api-server/flow-control/flow-control",
    replace: [
      "const ticket =",
      'if (request.verb === "watch") level.watches = (level.watches ?? 0) + 1; else if (level.configuration.spec.limited && level.watches >= level.nominalSeats) return textReply(429, "Too many requests"); const ticket =',
    ],
    caughtBy: "APF-028",
  },
];
