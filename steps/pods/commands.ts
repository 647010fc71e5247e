import { once } from "node:events";
import { objectIn } from "../../common/json.ts";
import { scaled } from "../../common/polling.ts";
import { bytesOf } from "../../common/streams.ts";
import { type Placeholder, parameter, step, type Table } from "../language/define.ts";
import { expectFields, expectThat, fieldAt } from "../language/expectations.ts";
import { pass } from "../language/waiting.ts";
import type { World } from "../language/world.ts";
import { Session } from "../objects/session.ts";
import { containerNamed, podPath } from "./pods.ts";

export interface Execution {
  stdout: string;
  stderr: string;
  /** Absent where the command did not run, and `error` says why. */
  code?: number;
  error?: string;
  protocol?: string;
}

class LastExecution {
  outcome: Execution | undefined;
}

parameter("script", /`(?!kubectl )([^`]*)`/, (script) => ({ script }));

/** An exec over WebSocket, as whoever the scenario is. */
export async function execute(world: World, target: string, argv: string[], input?: string): Promise<Execution> {
  const session = world.state(Session);
  const { pod, container } = containerNamed(target);
  const { WebSocket } = await import("ws");
  const { channel } = await session.connect();
  const query = new URLSearchParams([
    ...Object.entries({ container, stdout: "true", stderr: "true", stdin: String(input !== undefined) }),
    ...argv.map((word): [string, string] => ["command", word]),
  ]);
  const request = await session.admit({ method: "POST", path: `${await podPath(world, pod, "exec")}?${query}` });
  const { url, options } = await channel.webSocketTo(request.path, session.headers);
  const socket = new WebSocket(url, ["v5.channel.k8s.io"], options);
  const streams = ["", "", "", ""];
  socket.on("message", (message: Buffer) => {
    streams[message[0] ?? 0] += message.toString("utf8", 1);
  });
  socket.on(
    "open",
    () => input !== undefined && [`\0${input}`, "\xff\0"].map((each) => socket.send(Buffer.from(each, "latin1"))),
  );
  const refusal = once(socket, "unexpected-response").then(async ([, response]) => {
    const bytes = await bytesOf(response);
    session.notice(request, { status: response.statusCode, headers: response.headers, bytes, data: objectIn(bytes) });
    return `${response.statusCode} ${bytes}`;
  });
  const error = await Promise.race([
    refusal,
    once(socket, "close", { signal: AbortSignal.timeout(scaled(60_000)) }).then(() => undefined),
  ]);
  socket.on("error", () => {}).terminate();
  const [, stdout = "", stderr = "", outcome] = streams;
  const status = JSON.parse(outcome || "{}");
  const code =
    status.status === "Success"
      ? 0
      : status.reason === "NonZeroExitCode"
        ? Number(fieldAt(status, "details.causes[0].message"))
        : undefined;
  return {
    stdout: stdout.trim(),
    stderr: stderr.trim(),
    code,
    error: error ?? (code === undefined ? status.message : undefined),
    protocol: socket.protocol,
  };
}

export async function outputOf(world: World, target: string, script: string): Promise<string> {
  const outcome = await execute(world, target, ["sh", "-c", script]);
  expectThat(outcome.code === 0, `\`${script}\` to succeed`, outcome);
  return outcome.stdout;
}

async function attempt(world: World, { script }: { script: string }, target: string, input?: string): Promise<void> {
  world.state(LastExecution).outcome = await execute(
    world,
    target,
    script.match(/'[^']*'|\S+/g)?.map((word) => word.replace(/^'|'$/g, "")) ?? [],
    input,
  );
}

step("I exec {script} in {string}", attempt);
step("I exec {script} in {string}, with the input {string}", attempt);
step("the exec has:", (world, table: Table) => expectFields(world.state(LastExecution).outcome, table));
step(
  "{script} runs in {string}",
  async (world, { script }: { script: string }, target: string) => void (await outputOf(world, target, script)),
);

step(
  "{script} in {string} soon prints {string}",
  (world, { script }: { script: string }, target: string, wanted: string) =>
    world.state(Session).eventually(async () => {
      const { stdout, stderr, error } = await execute(world, target, ["sh", "-c", script]);
      expectFields(
        { output: error ?? `${stdout}\n${stderr}`.trim().replaceAll("\n", " ") },
        { raw: () => [["output", wanted]], hashes: () => [] },
      );
    }),
);

step(
  "{placeholder} is what {script} prints in {string}",
  async (world, { name }: Placeholder, { script }: { script: string }, target: string) =>
    world.define(name, await outputOf(world, target, script)),
);

/** Each figure's file in cgroups of version 2 and 1. */
const cgroupFiles = {
  "cpu quota": ["cpu.max", "cpu/cpu.cfs_quota_us"],
  "memory limit": ["memory.max", "memory/memory.limit_in_bytes"],
  "throttled periods": ["cpu.stat", "cpu/cpu.stat"],
};

async function cgroupFigure(world: World, target: string, name: string): Promise<number> {
  const files = cgroupFiles[name as keyof typeof cgroupFiles];
  if (files === undefined) throw new Error(`unknown figure "${name}": choose ${Object.keys(cgroupFiles).join(", ")}`);
  const content = await outputOf(world, target, files.map((file) => `cat /sys/fs/cgroup/${file}`).join(" || "));
  return Number.parseInt(/nr_throttled (\d+)/.exec(content)?.[1] ?? content, 10);
}

step("the cgroup of {string} soon has:", (world, target: string, table: Table) =>
  world.state(Session).eventually(async () => {
    const figures: Record<string, number> = {};
    for (const [name = ""] of table.raw()) figures[name] = await cgroupFigure(world, target, name);
    expectFields(figures, table);
  }),
);

step("{string} is soon no longer throttled", async (world, target: string) => {
  const session = world.state(Session);
  await session.eventually(async () => {
    const before = await cgroupFigure(world, target, "throttled periods");
    await pass(await session.time(), 1000);
    const after = await cgroupFigure(world, target, "throttled periods");
    expectThat(after === before, "no throttled period in a second", after - before);
  });
});
