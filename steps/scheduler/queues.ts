import type { RunningScheduler } from "../../adapters/target.ts";
import type { JsonObject } from "../../common/json.ts";
import { parseYaml } from "../../common/yaml.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { provided, unknownName } from "../language/mistakes.ts";
import { gauge } from "../language/nouns.ts";
import { optional, parameter } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { configuredOf, noteRefusal } from "../objects/components.ts";
import { checkSeries, figuresIn, metricOf } from "../objects/metrics.ts";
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

function metricsOf(world: World): Promise<string> {
  return provided(world.state(OwnScheduler).running, "started a scheduler").metrics();
}

function soon(world: World, check: (metrics: string) => void): Promise<void> {
  return world.state(Session).eventually(async () => check(await metricsOf(world)));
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

optional("withFlag", " with the flag {string}");

step("a scheduler starts{withFlag}( with:)", (world, flag?: string, configuration?: string) =>
  start(world, configuration, flag === undefined ? [] : [flag]),
);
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

step("no pod has left {place}", async (world, place: string) => {
  const moves = untold(world, await metricsOf(world)).filter(
    (move) => move.startsWith(`from ${place} `) && !move.includes(` to ${queues[place]} `),
  );
  expectThat(moves.length === 0, "no move", moves);
});

function expectPending(world: World, count: number, place: string): Promise<void> {
  if (!queues[place]) throw unknownName("queue", place, Object.keys(queues));
  return soon(world, (metrics) => {
    const found = Object.fromEntries(
      Object.values(queues).map((queue) => [queue, metricOf(metrics, `scheduler_pending_pods{queue="${queue}"}`)]),
    );
    expectThat(
      Object.entries(found).every(([queue, size]) => size === (queue === queues[place] ? count : 0)),
      `${count} in ${place}`,
      found,
    );
  });
}

step("{int} pod(s) wait(s) in/among {place}, and none elsewhere", expectPending);

gauge("the scheduler's metrics", checkSeries, async (world) => figuresIn(await metricsOf(world)));
