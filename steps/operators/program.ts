import { valueAt } from "../../common/json.ts";
import { scaled } from "../../common/polling.ts";
import { RecordingProxy } from "../client/proxy.ts";
import { Tasks } from "../client/tasks.ts";
import { usualPath, Workspace } from "../client/workspace.ts";
import { expectThat } from "../language/comparing.ts";
import { step } from "../language/define.ts";
import { Mistake, provided } from "../language/mistakes.ts";
import { choice, optional } from "../language/parameters.ts";
import type { World } from "../language/world.ts";
import { Addresses } from "../objects/addresses.ts";
import { Session } from "../objects/session.ts";
import { type Launch, ProcessGroup } from "./process-group.ts";

const gracePeriod = 10_000;
const expectsExit = /^it soon (exits with |logs ["']exit code)/;

/** The programs that a scenario runs outside the cluster. `it` is the one that was named last. */
class Programs {
  launch: Launch | undefined;
  exit: number | string | undefined;
  readonly #world: World;
  /** How to end each that has not been ended yet. */
  readonly #stops = new Map<ProcessGroup, (grace: number) => Promise<void>>();
  #running: ProcessGroup | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  start(launch: Launch): void {
    const { log } = this.#world.state(Tasks);
    const group = new ProcessGroup(launch, (line) => log.push(line));
    const isExpected = this.#isExitExpected();
    let isWanted = true;
    Object.assign(this, { launch, exit: undefined });
    this.#running = group;
    this.#stops.set(group, (grace) => {
      isWanted = false;
      this.#stops.delete(group);
      return group.stop(grace);
    });
    this.#world.defer(() => this.#stops.get(group)?.(0));
    group.ended.then((exit) => {
      if (group === this.#running) this.exit = exit;
      if (typeof exit === "number" || isWanted) log.push(`exit code ${exit}`);
      if (isWanted && !isExpected)
        this.#world.failure ??= new Error(`the program has exited with ${exit}, and no step expects that`);
    });
  }

  async stop(grace: number): Promise<void> {
    if (this.#running) await this.#stops.get(this.#running)?.(grace);
  }

  /** Runs the same command again, and forgets what it has logged. */
  startAgain(): void {
    const launch = provided(this.launch, "ran a program");
    if (this.exit === undefined) throw new Mistake("the program is still running");
    this.#world.state(Tasks).log.length = 0;
    this.start(launch);
  }

  #isExitExpected(): boolean {
    const { later } = this.#world.script;
    const next = later.findIndex(({ text }) => /^it is (started again|restarted|stopped|killed)$/.test(text));
    return later.slice(0, next < 0 ? undefined : next).some(({ text }) => expectsExit.test(text));
  }
}

async function tokenOf(world: World, name: string): Promise<string> {
  const { path } = await world.state(Addresses).of({ kind: "ServiceAccount", name, subresource: "token" });
  const granted = await world.state(Session).must({ method: "POST", path, body: { spec: {} } });
  return String(valueAt(granted, ["status", "token"]));
}

optional("asAccount", " as ServiceAccount {string}");

step("the program {string} runs{asAccount}", { isInRealTime: true }, async (world, line: string, account?: string) => {
  const [program = "", ...args] = line.split(" ");
  const { variables } = world.state(Workspace);
  // Never the user's own kubeconfig, but one that leads through the scenario's proxy.
  const KUBECONFIG = await world.state(RecordingProxy).admitProgram(account && (await tokenOf(world, account)));
  const PATH = variables.PATH === usualPath ? process.env.PATH : variables.PATH;
  world.state(Programs).start({
    program: program === "node" ? process.execPath : program,
    args,
    cwd: world.stage.directory,
    env: { ...variables, PATH, KUBECONFIG },
  });
});

choice("fate", { stopped: "stopped", killed: "killed", "started again": "started again", restarted: "restarted" });

step("it is {fate}", async (world, fate: string) => {
  const programs = world.state(Programs);
  if (fate === "stopped") await world.state(Tasks).stop();
  else provided(programs.launch, "ran a program");
  if (fate !== "started again") await programs.stop(fate === "killed" ? 0 : scaled(gracePeriod));
  if (fate === "started again" || fate === "restarted") programs.startAgain();
});

step("it soon exits with {int}", (world, code: number) => {
  const programs = world.state(Programs);
  provided(programs.launch, "ran a program");
  return world
    .state(Session)
    .eventually(() => expectThat(programs.exit !== undefined, "it to exit", "it running"))
    .then(() => expectThat(programs.exit === code, `the exit code ${code}`, programs.exit));
});
