import { commandQuery, converse } from "../../common/remote/commands.ts";
import { expectThat, mismatch } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { provided } from "../language/mistakes.ts";
import { thing } from "../language/nouns.ts";
import { optional, type Placeholder, type ShellText } from "../language/parameters.ts";
import { meets } from "../language/relations.ts";
import { prose, record } from "../language/shapes.ts";
import type { World } from "../language/world.ts";
import { Session } from "../objects/session.ts";
import { Transcript } from "../recording/transcript.ts";
import { containerNamed, podPath } from "./pods.ts";
import { upgraded, type Way } from "./upgrades.ts";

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

/** What kubectl offers over SPDY. */
const spdyProtocols = ["v5", "v4", "v3", "v2"].map((version) => `${version}.channel.k8s.io`);

/** An exec as whoever the scenario is, or without `argv` an attach. */
export async function execute(
  world: World,
  target: string,
  argv: string[] | undefined,
  input?: string,
  way: Way = {},
): Promise<Execution> {
  const { pod, container } = containerNamed(target);
  const { isSpdy = false, protocol = "v5.channel.k8s.io" } = way;
  const path = `${await podPath(world, pod, argv ? "exec" : "attach")}?${commandQuery(container, argv ?? [], input)}`;
  const stream = await upgraded(world, path, isSpdy, isSpdy ? spdyProtocols : [protocol]);
  const noted = (content: Execution): Execution => {
    const options = [...(container ? ["-c", container] : []), ...(input === undefined ? [] : ["-i"])];
    const command = [argv ? "exec" : "attach", pod, ...options, "-n", world.expand("$NAMESPACE")];
    world
      .state(Transcript)
      .noteOutput({ source: `In the pod ${pod}`, command: argv ? [...command, "--", ...argv] : command, content });
    return content;
  };
  if (typeof stream === "string") return noted({ stdout: "", stderr: "", error: stream });
  const { stdout, stderr, ...end } = await converse(stream, input);
  return noted({
    stdout: stdout.toString().trim(),
    stderr: stderr.toString().trim(),
    ...end,
    protocol: stream.protocol,
  });
}

export async function outputOf(world: World, target: string, script: string): Promise<string> {
  const outcome = await execute(world, target, ["sh", "-c", script]);
  expectThat(outcome.code === 0, `\`${script}\` to succeed`, outcome);
  return outcome.stdout;
}

async function attempt(
  world: World,
  target: string,
  argv: string[] | undefined,
  way: Way,
  input?: string,
): Promise<void> {
  const last = world.state(LastExecution);
  last.insistOnSuccess();
  last.outcome = await execute(world, target, argv, input, way);
  last.isChecked = false;
}

step(
  "I exec {script} in {string}{way}{withInput}",
  async (world, { script }: ShellText, target: string, way: Way, input?: string) => {
    const argv = script.match(/'[^']*'|\S+/g)?.map((word) => word.replace(/^'|'$/g, "")) ?? [];
    await attempt(world, target, argv, way, input);
    // A command that ends the container's first process may be killed with the container, before it has ended itself.
    const last = world.state(LastExecution);
    if (argv[0] === "kill" && argv.at(-1) === "1" && last.outcome?.code === 137) last.isChecked = true;
  },
);

step("I attach to {string}{way}{withInput}", (world, target: string, way: Way, input?: string) =>
  attempt(world, target, undefined, way, input),
);

thing("the exec/attachment", record("stdout stderr code protocol", { error: prose }), (world) => {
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
