import { step, type Table } from "../language/define.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference } from "../objects/addresses.ts";
import { Session } from "../objects/session.ts";
import { Tasks } from "./tasks.ts";

async function startRecorder(world: World, kind: string, sink: boolean): Promise<void> {
  await world.state(Tasks).start({ run: "event-recorder", sink, kinds: [await world.state(Addresses).typeOf(kind)] });
}

step("the client's event recorder knows the kind {word}", (world, kind: string) => startRecorder(world, kind, true));
step("the client's event recorder knows the kind {word}, and only logs", (world, kind: string) =>
  startRecorder(world, kind, false),
);

step("it records these events about {object}:", async (world, subject: Reference, table: Table) => {
  const object = await world
    .state(Session)
    .must({ method: "GET", path: (await world.state(Addresses).of(subject)).path });
  for (const { type = "Normal", reason = "", message = "", times = "1" } of table.hashes()) {
    for (let turn = 1; turn <= Number(times); turn++) {
      await world.state(Tasks).ask({
        ask: "record",
        object,
        type,
        reason: reason.replace("$N", String(turn)),
        message: message.replace("$N", String(turn)),
      });
    }
  }
});
