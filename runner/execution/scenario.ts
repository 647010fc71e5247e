import { messageOf, type Unsupported } from "../../common/errors.ts";
import { concealed } from "../../common/secrets.ts";
import { definitionsOf, performNext, type StepDefinition } from "../../steps/language/define.ts";
import { Mistake } from "../../steps/language/mistakes.ts";
import type { World } from "../../steps/language/world.ts";
import { Reproduction } from "../../steps/recording/reproduction.ts";
import { Transcript } from "../../steps/recording/transcript.ts";
import { reproductionName } from "../results/reproductions.ts";
import type { Obstacle, Plan } from "../selection/plan.ts";
import { guarded } from "./guarded.ts";
import type { Job, Verdict } from "./job.ts";
import { takeLocks, worldOf } from "./stage.ts";

/** An adapter may have its own copy of the class. */
function isUnsupported(error: unknown): error is Unsupported {
  return error instanceof Error && "capability" in error;
}

function problemWith(definitions: readonly StepDefinition[]): string | undefined {
  if (definitions.length === 0) return "no step is defined for this sentence";
  if (definitions.length === 1) return undefined;
  return `several steps match this sentence:\n${definitions.map(({ pattern }) => `  ${pattern}`).join("\n")}`;
}

/** One scenario on its way from the set-up to the clean-up. */
class ScenarioRun {
  readonly #job: Job;
  readonly #plan: Plan;
  readonly #verdict: Verdict = { status: "passed", start: Date.now(), stop: 0, stepTimes: [] };
  #world: World | undefined;

  constructor(job: Job, plan: Plan) {
    this.#job = job;
    this.#plan = plan;
  }

  async run(): Promise<Verdict> {
    const release = await this.#lock();
    this.#verdict.start = Date.now();
    if (this.#verdict.status === "passed") await this.#judge(() => this.#open());
    for (const [index, { text }] of this.#job.sentences.entries()) await this.#step(text, index);
    if (this.#job.sentences.length === 0) this.#fail("the scenario has no steps");
    if (this.#world) await this.#close(this.#world);
    const stop = Date.now();
    await release?.();
    return { ...this.#verdict, stop };
  }

  /** This wait has no time limit: the steps of the scenario that has the lock do. */
  async #lock(): Promise<(() => Promise<void>) | undefined> {
    if (this.#job.mistake !== undefined || this.#job.obstacle !== undefined) return undefined;
    return takeLocks(this.#job, this.#plan).catch(
      (error) => void this.#fail(`the locks that the shards share cannot be taken: ${messageOf(error)}`),
    );
  }

  async #open(): Promise<void> {
    const { mistake, obstacle } = this.#job;
    if (mistake !== undefined) throw new Mistake(mistake);
    if (obstacle !== undefined) return this.#skip(obstacle);
    this.#world = await worldOf(this.#job, this.#plan, (name, mediaType, content) =>
      this.#attach(name, mediaType, content),
    );
  }

  /** A sentence without exactly one definition fails a scenario even where that would be skipped. */
  async #step(text: string, index: number): Promise<void> {
    const definitions = definitionsOf(text);
    const problem = problemWith(definitions);
    if (problem !== undefined) return this.#fail(problem, index);
    if (this.#verdict.status !== "passed") return;
    const start = Date.now();
    await this.#judge(() => performNext(this.#world as World, definitions[0] as StepDefinition), index);
    this.#verdict.stepTimes?.push({ start, stop: Date.now() });
  }

  async #close(world: World): Promise<void> {
    const verdict = this.#verdict;
    if (verdict.status === "passed") await this.#judge(() => this.#checkLast(world));
    if (verdict.status === "failed") {
      verdict.evidence = concealed(world.evidence()) || undefined;
      const script = world.state(Reproduction).script(verdict.reason ?? "");
      if (script) this.#attach(reproductionName, "text/plain", script);
      world.isKept = this.#plan.keepFailed;
    }
    await guarded(() => world.finish()).catch((error) => isUnsupported(error) || this.#fail(messageOf(error)));
  }

  #checkLast(world: World): void {
    world.runLastChecks();
    if (world.stage.isRecorded && !world.lack) this.#verdict.recording = world.state(Transcript).recording();
  }

  /** Once the scenario is known to lack something, it neither passes nor fails. */
  async #judge(task: () => unknown, step?: number): Promise<void> {
    try {
      const result = await guarded(task);
      if (this.#world?.lack) throw this.#world.lack;
      if (result === "skipped") this.#skip({ reason: 'a step returned "skipped"' }, step);
      if (result === "pending") this.#fail("pending", step);
    } catch (error) {
      const lack = this.#world?.lack ?? error;
      if (isUnsupported(lack)) this.#skip({ reason: lack.message, capability: lack.capability }, step);
      else this.#fail(messageOf(error), step);
    }
  }

  #skip({ reason, capability = "" }: Obstacle, step?: number): void {
    if (this.#plan.required.includes(capability)) this.#fail(`--require ${capability}: ${reason}`, step);
    else Object.assign(this.#verdict, { status: "skipped", reason: concealed(reason), step });
  }

  /** The first failure is the one that is told. */
  #fail(reason: string, step?: number): void {
    if (this.#verdict.status === "failed") return;
    Object.assign(this.#verdict, { status: "failed", reason: concealed(reason), step });
  }

  #attach(name: string, mediaType: string, content: Buffer | string): void {
    this.#verdict.files = [...(this.#verdict.files ?? []), { name, mediaType, content: Buffer.from(content) }];
  }
}

/** The vocabulary must be loaded. */
export function runScenario(job: Job, plan: Plan): Promise<Verdict> {
  return new ScenarioRun(job, plan).run();
}
