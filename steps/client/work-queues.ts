import type { TaskCommand } from "../../adapters/client.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { columns, counting, free, type Table } from "../language/tables.ts";
import { Tasks } from "./tasks.ts";

/** Such as `add a`, `add-after a 5 s` or `retry key$N 100 times`, where `$N` counts up. */
const callPattern =
  /^(add-after|add|get|done|retry|forget|shut-down|wait)(?: ([a-z]\S*))?(?: (-?\d+) s)?(?: (\d+) times)?$/;

const callTable = counting(
  columns({ call: [callPattern, "a call such as add a, get or add-after a 5 s"], result: free }),
);

step("the client's work queue behaves like this:", callTable, async (world, table: Table) => {
  const tasks = world.state(Tasks);
  await tasks.start({ run: "work-queue" });
  for (const [row, { call = "", result = "" }] of table.hashes().entries()) {
    const [, ask, key, seconds = "0", times = "1"] = callPattern.exec(call) ?? [];
    let answer: unknown;
    for (let turn = 1; turn <= Number(times); turn++) {
      answer = await tasks.ask({
        ask,
        key: key?.replace("$N", String(turn)),
        milliseconds: Number(seconds) * 1000,
      } as TaskCommand);
    }
    const [, least, most = least] = /^(\d+)(?: to (\d+))? ms$/.exec(result) ?? [];
    const holds =
      least === undefined
        ? result === "" || answer === result
        : Number(least) <= Number(answer) && Number(answer) <= Number(most);
    expectThat(holds, `row ${row + 1}, "${call}", to give ${result}`, answer);
  }
});
