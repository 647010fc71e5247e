import { step } from "../language/define.ts";
import { choice } from "../language/parameters.ts";
import { columns, counting, free, type Table, wholeNumber } from "../language/tables.ts";
import { Addresses, type Reference } from "../objects/addresses.ts";
import { Session } from "../objects/session.ts";
import { Tasks } from "./tasks.ts";

choice("sink", { ", and only logs": false, "": true });

step("the client's event recorder knows the kind {kind}{sink}", async (world, { kind }: Reference, sink: boolean) => {
  await world.state(Tasks).start({ run: "event-recorder", sink, kinds: [await world.state(Addresses).typeOf(kind)] });
});

const eventTable = counting(columns({ "type?": free, "reason?": free, "message?": free, "times?": wholeNumber }));

step("it records these events about {object}:", eventTable, async (world, subject: Reference, table: Table) => {
  const object = await world
    .state(Session)
    .must({ method: "GET", path: (await world.state(Addresses).of(subject)).path });
  for (const { type = "Normal", reason = "", message = "", times = "1" } of table.hashes()) {
    for (let turn = 1; turn <= Number(times || "1"); turn++) {
      const text = message.replace("$N", String(turn));
      world.wording.supply(text);
      await world.state(Tasks).ask({
        ask: "record",
        object,
        type,
        reason: reason.replace("$N", String(turn)),
        message: text,
      });
    }
  }
});
