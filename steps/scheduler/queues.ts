import type { RunningScheduler } from "../../adapters/target.ts";
import type { JsonObject } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { parameter, step, type Table } from "../language/define.ts";
import { expectThat } from "../language/expectations.ts";
import type { World } from "../language/world.ts";
import { configuredOf, noteRefusal } from "../objects/components.ts";
import { expectMetrics, metricOf } from "../objects/metrics.ts";
import { Session } from "../objects/session.ts";

/** How the steps name the places of a pod, and how the metrics do. */
const queues: Record<string, string> = {
  "the active queue": "active",
  "the backoff queue": "backoff",
  "the unschedulable pool": "unschedulable",
  "the gated pods": "gated",
};

/** The metrics tell where a pod went, and on which event. The event tells where it was. */
const origins: [RegExp, string][] = [
  [/^(Unschedul\w+)?PodAdd$/, "the API server"],
  [/^ScheduleAttemptFailure$/, "its attempt"],
  [/^(BackoffComplete|PopFromBackoffQ)$/, "the backoff queue"],
  [/GatesEliminated$/, "the gated pods"],
  [/^/, "the unschedulable pool"],
];

class OwnScheduler {
  running: RunningScheduler | undefined;
  /** The moves that steps have named so far. */
  readonly told: string[] = [];
}

parameter("place", new RegExp([...Object.keys(queues), "the API server", "its attempt"].join("|")), (place) => place);
parameter("occasion", /(?:, on "(\w+)")?/, (event) => ({ event: event ?? undefined }));

async function start(world: World, configuration = "{}", flags: string[] = []): Promise<void> {
  world.state(OwnScheduler).running = await configuredOf(world).startScheduler({
    configuration: parseYaml(configuration) as JsonObject,
    flags,
  });
}

function soon(world: World, check: (metrics: string) => void): Promise<void> {
  const { running } = world.state(OwnScheduler);
  if (running === undefined) throw new Error("no earlier step started a scheduler");
  return world.state(Session).eventually(async () => check(await running.metrics()));
}

/** The moves that have happened and that no step has named yet. */
function untold(world: World, metrics: string): string[] {
  const series = metrics.matchAll(/^scheduler_queue_incoming_pods_total\{event="(\w+)",queue="(\w+)"\} (\d+)/gm);
  return [...series].flatMap(([, event = "", queue, count]) => {
    const move = `from ${origins.find(([pattern]) => pattern.test(event))?.[1]} to ${queue} on ${event}`;
    return Array(
      Math.max(0, Number(count) - world.state(OwnScheduler).told.filter((each) => each === move).length),
    ).fill(move);
  });
}

step("a scheduler starts", start);
step("a scheduler starts with:", start);
step("a scheduler starts with the flag {string}", (world, flag: string) => start(world, "{}", [flag]));
step("I start a scheduler with:", (world, configuration: string) => noteRefusal(world, start(world, configuration)));

step(
  "the pod moves from {place} to {place}{occasion}",
  (world, from: string, to: string, { event }: { event?: string }) =>
    soon(world, (metrics) => {
      const moves = untold(world, metrics);
      const move = moves.find(
        (each) => each.startsWith(`from ${from} to ${queues[to]} `) && each.endsWith(event ?? ""),
      );
      expectThat(move, `a move from ${from} to ${to}`, moves);
      world.state(OwnScheduler).told.push(move ?? "");
    }),
);

step("no pod has left {place}", (world, place: string) =>
  soon(world, (metrics) => {
    const moves = untold(world, metrics).filter(
      (move) => move.startsWith(`from ${place} `) && !move.includes(` to ${queues[place]} `),
    );
    expectThat(moves.length === 0, "no move", moves);
  }),
);

function expectPending(world: World, count: number, place?: string): Promise<void> {
  return soon(world, (metrics) => {
    const found = Object.fromEntries(
      Object.values(queues).map((queue) => [queue, metricOf(metrics, `scheduler_pending_pods{queue="${queue}"}`)]),
    );
    expectThat(
      Object.entries(found).every(([queue, size]) => size === (queue === queues[place ?? ""] ? count : 0)),
      `${count} in ${place ?? "any queue"}`,
      found,
    );
  });
}

step("{int} pod(s) wait(s) in/among {place}, and none elsewhere", expectPending);
step("no pod waits in any queue", (world) => expectPending(world, 0));
step("the scheduler's metrics soon have:", (world, table: Table) =>
  soon(world, (metrics) => expectMetrics(metrics, table)),
);
