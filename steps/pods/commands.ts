import { once } from "node:events";
import { objectIn } from "../../common/json.ts";
import { scaled } from "../../common/polling.ts";
import { bytesOf } from "../../common/streams.ts";
import { expectThat, mismatch } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { provided } from "../language/mistakes.ts";
import { thing } from "../language/nouns.ts";
import { optional, type Placeholder, type ShellText } from "../language/parameters.ts";
import { fieldAt } from "../language/paths.ts";
import { meets } from "../language/relations.ts";
import { prose, record } from "../language/shapes.ts";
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
  isChecked = true;

  constructor(world: World) {
    world.addLastCheck(() => this.insistOnSuccess());
  }

  insistOnSuccess(): void {
    expectThat(this.isChecked || this.outcome?.code === 0, "an exec that no step looks at to succeed", this.outcome);
  }
}

optional("withInput", ", with the input {string}");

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

async function attempt(world: World, { script }: ShellText, target: string, input?: string): Promise<void> {
  const last = world.state(LastExecution);
  const argv = script.match(/'[^']*'|\S+/g)?.map((word) => word.replace(/^'|'$/g, "")) ?? [];
  last.insistOnSuccess();
  last.outcome = await execute(world, target, argv, input);
  last.isChecked = false;
}

step("I exec {script} in {string}{withInput}", attempt);

thing("the exec", record("stdout stderr code protocol", { error: prose }), (world) => {
  const last = world.state(LastExecution);
  last.isChecked = true;
  return provided(last.outcome, "made an exec");
});

step(
  "{script} runs in {string}",
  async (world, { script }: ShellText, target: string) => void (await outputOf(world, target, script)),
);

step("{script} in {string} soon prints {string}", (world, { script }: ShellText, target: string, wanted: string) =>
  world.state(Session).eventually(async () => {
    const { stdout, stderr, error } = await execute(world, target, ["sh", "-c", script]);
    const output = error ?? `${stdout}\n${stderr}`.trim().replaceAll("\n", " ");
    if (!meets(output, wanted)) throw new Error(mismatch("output", wanted, output));
  }),
);

step(
  "{placeholder} is what {script} prints in {string}",
  async (world, { name }: Placeholder, { script }: ShellText, target: string) =>
    world.define(name, await outputOf(world, target, script)),
);
