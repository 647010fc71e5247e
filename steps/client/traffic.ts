import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { list, thing } from "../language/nouns.ts";
import { alternatives, choice, parameter } from "../language/parameters.ts";
import { record } from "../language/shapes.ts";
import { itemTable, type Table } from "../language/tables.ts";
import type { World } from "../language/world.ts";
import { judgeRows } from "../objects/judging.ts";
import { Command } from "./commands.ts";
import { checkRequestStart, type Recorded, Recorder, recordedShape } from "./recorder.ts";
import { Tasks } from "./tasks.ts";

const discovery = /^GET \/(api(\/[^/]+)?|apis(\/[^/]+){0,2})$/;
const openApi = /^GET \/openapi\//;

const sorts: Record<string, (request: string) => boolean> = {
  "": () => true,
  "discovery ": (request) => discovery.test(request),
  "OpenAPI ": (request) => openApi.test(request),
  "resource ": (request) => !discovery.test(request) && !openApi.test(request),
  "write ": (request) => !/^(GET|WATCH) /.test(request),
  "watch ": (request) => request.startsWith("WATCH "),
  "stream ": (request) => /\/pods\/[^/]+\/(exec|attach|portforward)$/.test(request),
  "Deployment write ": (request) => /^(POST|PUT|PATCH|DELETE) .*\/deployments/.test(request),
  "Logger write ": (request) => /^(POST|PUT|PATCH|DELETE) .*\/loggers/.test(request),
};

/** Timers and sockets blur the moment at which a request is seen. */
const slack = 0.25;

parameter(
  "requests",
  /((?:discovery|OpenAPI|resource|watch|stream|write|Deployment write|Logger write) )?requests/,
  (sort) => ({
    sort: sort ?? "",
  }),
);

interface Sort {
  sort: string;
}

function sent(world: World, { sort }: Sort = { sort: "" }): Recorded[] {
  world.state(Command).insistOnSuccess();
  world.state(Recorder).insistOnServer();
  return world.state(Recorder).requests.filter(({ request }) => sorts[sort]?.(request));
}

/** The seconds from the first request to each. */
function times(requests: Recorded[]): number[] {
  const moments = requests.map(({ at }) => at).sort((a, b) => a - b);
  return moments.map((at) => Math.round(at - (moments[0] ?? 0)) / 1000);
}

function expectReached(world: World, cluster: string, authorization: string | undefined): void {
  const found = sent(world).map(
    ({ request, headers }) => `${request.split("/")[1]} with ${headers.authorization ?? "no token"}`,
  );
  const expected = `${cluster} with ${authorization ?? "no token"}`;
  expectThat(found.length > 0 && found.every((each) => each === expected), `requests to ${expected}`, found);
}

function expectRequests(world: World, requests: Recorded[], table: Table): Promise<void> {
  return judgeRows(world, requests, recordedShape, table, { isOrdered: true });
}

step("the client sends these {requests}:", itemTable, (world, sort: Sort, table: Table) =>
  expectRequests(world, sent(world, sort), table),
);

step("the client sends no {requests}", (world, sort: Sort) => {
  const found = sent(world, sort).map(({ request }) => request);
  expectThat(found.length === 0, "none", found);
});

step("the client sends {string} {int} time(s)", (world, wanted: string, count: number) => {
  checkRequestStart(wanted);
  const found = sent(world).filter(({ request }) => request === wanted).length;
  expectThat(found === count, `${count} of them`, found);
});

thing("the last of the client's {requests}", recordedShape, (world, sort: Sort) => {
  const last = sent(world, sort).at(-1);
  expectThat(last, "a request", undefined);
  return last;
});

// To fail is one way of keeping a secret, so this takes the command's outcome as it comes.
list("credential(s) sent to {string}", record("authorization"), (world, cluster: string) => {
  const command = world.state(Command);
  world.state(Recorder).insistOnServer();
  if (command.outcome.error !== undefined) command.failure();
  return world
    .state(Recorder)
    .requests.filter(({ request, headers }) => request.split("/")[1] === cluster && headers.authorization)
    .map(({ headers: { authorization } }) => ({ authorization }));
});

alternatives("token", ["the token {string}", "no token"], ({ args: [token] }) => token);

step("the client reaches {string} with {token}", (world, cluster: string, token?: string) =>
  expectReached(world, cluster, token === undefined ? undefined : `Bearer ${token}`),
);

step("the client falls back to localhost:8080, with no token", (world) => {
  const command = world.state(Command);
  if (command.outcome.undialled === undefined) return expectReached(world, "fallback", undefined);
  command.failure();
  expectThat(command.outcome.undialled === "http://localhost:8080", "http://localhost:8080", command.outcome.undialled);
});

/** The seconds for which a slow cluster held the requests up, which are not the client's doing. */
function stalls(requests: Recorded[], rate: number): number {
  return requests.reduce((sum, { held = 0 }) => sum + Math.max(0, held / 1000 - 0.25 / rate), 0);
}

type PaceCheck = (requests: Recorded[], burst: number, rate: number) => void;

function expectKept(requests: Recorded[], burst: number, rate: number): void {
  const seconds = times(requests);
  const span = seconds.at(-1) ?? 0;
  const due = (seconds.length - burst) / rate;
  expectThat(due >= 1, "enough requests to empty the bucket", seconds.length);
  expectThat(span >= due - slack, `${seconds.length} requests to take ${due} s`, span);
  expectThat(
    (seconds[burst - 1] ?? 0) - stalls(requests.slice(0, burst - 1), rate) < (burst - 1) / rate - slack,
    `the first ${burst} to come faster than the rest`,
    seconds[burst - 1],
  );
}

function expectOutrun(requests: Recorded[], burst: number, rate: number): void {
  const seconds = times(requests);
  // One stretch that the bucket would not have let through is proof, however slow the machine was at other times.
  const breaks = (start: number, first: number): boolean =>
    seconds.some((end, last) => last > first && end - start < (last - first + 1 - burst) / rate - slack);
  expectThat(seconds.some(breaks), "some stretch of requests to come faster than that", seconds);
}

choice<PaceCheck>("pace", { "keep to": expectKept, outrun: expectOutrun });

step(
  "its {requests} {pace} a burst of {int} and then {int} a second",
  (world, sort: Sort, check: PaceCheck, burst: number, rate: number) => check(sent(world, sort), burst, rate),
);

step("its {requests} are at least {int} second(s) apart", (world, sort: Sort, least: number) => {
  const seconds = times(sent(world, sort));
  const gaps = seconds.slice(1).map((second, index) => second - (seconds[index] ?? 0));
  expectThat(gaps.length > 0 && gaps.every((gap) => gap >= least - slack), `gaps of ${least} s or more`, gaps);
});

/** For a client that keeps running. Takes the requests that it checks, so that the next step sees only later ones. */
async function takeNext(
  world: World,
  sort: Sort,
  count: number,
  complain: (found: Recorded[]) => Promise<void> | void,
  pauses = 0,
): Promise<Recorded[]> {
  const next = (): Recorded[] => sent(world, sort).slice(0, count);
  await world.state(Tasks).eventually(() => (next().length < count ? complain(next()) : undefined), pauses);
  const taken = next();
  const recorder = world.state(Recorder);
  recorder.requests = recorder.requests.filter((request) => !taken.includes(request));
  return taken;
}

step("the client's next {requests} are:", itemTable, async (world, sort: Sort, table: Table) => {
  const compare = (found: Recorded[]): Promise<void> => expectRequests(world, found, table);
  await compare(await takeNext(world, sort, table.hashes().length, compare));
});

step("the pauses between the client's next {requests} are {string} ms", async (world, sort: Sort, text: string) => {
  const ranges = text.split(", ").map((range) => range.split(" to ").map(Number));
  const taken = await takeNext(
    world,
    sort,
    ranges.length + 1,
    (found) => expectThat(false, `${ranges.length + 1} requests`, found.length),
    ranges.reduce((sum, range) => sum + (range.at(-1) ?? 0), 0),
  );
  const pauses = taken.slice(1).map(({ at }, index) => Math.round(at - (taken[index]?.at ?? 0)));
  // A pause also holds the time of the request before it.
  const fits = ranges.every(
    ([least = 0, most = least], index) => (pauses[index] ?? 0) >= least - 2 && (pauses[index] ?? 0) <= most + 1000,
  );
  expectThat(fits, `pauses of ${text} ms`, pauses);
});

step("the requests so far are set aside", (world) => {
  world.state(Recorder).requests = [];
});
