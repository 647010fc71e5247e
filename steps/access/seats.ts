import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake } from "../language/mistakes.ts";
import { list } from "../language/nouns.ts";
import { record } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { Addresses, type Reference } from "../objects/addresses.ts";
import { manifestOf } from "../objects/manifests.ts";
import { metricOf } from "../objects/metrics.ts";
import { Session } from "../objects/session.ts";
import { Webhooks } from "./webhooks.ts";

/** The requests that a scenario has started without waiting for their answers. */
class Started {
  readonly answers: (number | "none yet" | "no answer")[] = [];
}

async function start(world: World, object: Reference): Promise<void> {
  const session = world.state(Session);
  const { answers } = world.state(Started);
  const address = await world.state(Addresses).of(object);
  const index = answers.push("none yet") - 1;
  const body = manifestOf(world, address, object.name ?? `started-${index}`);
  session.openRequests++;
  session
    .send({ method: "POST", path: address.collection, body, headers: session.headers })
    .then(
      ({ status }) => status,
      () => "no answer" as const,
    )
    .then((answer) => {
      answers[index] = answer;
      session.openRequests--;
    });
}

async function waitingAt(world: World, level: string): Promise<number> {
  const { bytes } = await world
    .state(Session)
    .send({ method: "GET", path: "/debug/api_priority_and_fairness/dump_priority_levels" });
  const [header = [], ...rows] = bytes
    .toString()
    .split("\n")
    .map((line) => line.split(",").map((cell) => cell.trim()));
  const row = rows.find(([name]) => name === level);
  expectThat(
    row,
    `the level ${level}`,
    rows.map(([name]) => name),
  );
  return Number(row?.[header.indexOf("WaitingRequests")]);
}

step("I start to create {object}", start);

step("creates of {kinds} take every seat of the level {string}", async (world, kinds: Reference, level: string) => {
  const session = world.state(Session);
  const { held } = world.state(Webhooks);
  const { bytes } = await session.send({ method: "GET", path: "/metrics" });
  const seats = metricOf(bytes.toString(), `apiserver_flowcontrol_nominal_limit_seats{priority_level="${level}"}`);
  expectThat(seats >= 1 && seats <= 20, "a level of 1 to 20 seats", seats);
  for (let taken = 1; taken <= seats; taken++) {
    await start(world, kinds);
    await session.eventually(() => expectThat(held.length === taken, `${taken} held requests`, held.length));
  }
});

step(
  "{int} more create(s) of {kinds} wait(s) at the level {string}",
  async (world, count: number, kinds: Reference, level: string) => {
    const before = await waitingAt(world, level);
    for (let waiting = before + 1; waiting <= before + count; waiting++) {
      await start(world, kinds);
      await world.state(Session).eventually(async () => {
        const found = await waitingAt(world, level);
        expectThat(found === waiting, `${waiting} waiting`, { waiting: found, answers: world.state(Started).answers });
      });
    }
  },
);

function answersOf(world: World): Started["answers"] {
  const { answers } = world.state(Started);
  if (answers.length === 0) throw new Mistake("no earlier step started a request");
  return answers;
}

list("answer(s) to the requests that I started", record("code"), (world) =>
  answersOf(world).flatMap((code) => (code === "none yet" ? [] : { code })),
);

step("every request that I started soon gets {int}", (world, status: number) => {
  const answers = answersOf(world);
  return world.state(Session).eventually(() =>
    expectThat(
      answers.every((answer) => answer === status),
      String(status),
      answers,
    ),
  );
});
