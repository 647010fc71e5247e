import type { Container as ContainerSpec, Probe } from "../core/api.generated.ts";
import { sleep } from "../core/clock.ts";
import type { NodeContext } from "./context.ts";
import { runHandler } from "./handlers.ts";
import type { Container } from "./runtime/container.ts";

export interface ProbeListener {
  failed(message: string): void;
  changed(): void;
}

/** The three probes of one run of a container. */
export class Probes {
  isStarted: boolean;
  /** The probe whose failure calls for a kill. */
  fatal: "liveness" | "startup" | undefined;
  #isReady: boolean;
  /** An understudy may be told to take its time, whatever the probes say. */
  #isWarm: boolean;
  readonly #node: NodeContext;
  readonly #spec: ContainerSpec;
  readonly #container: Container;
  readonly #listener: ProbeListener;

  constructor(node: NodeContext, spec: ContainerSpec, container: Container, listener: ProbeListener) {
    this.#node = node;
    // An understudy passes every probe, so their delays would only make a chart wait.
    this.#spec = container.isOpaque && container.config.understudy ? { name: spec.name, resources: {} } : spec;
    this.#container = container;
    this.#listener = listener;
    this.isStarted = this.#spec.startupProbe === undefined;
    this.#isReady = this.#spec.readinessProbe === undefined;
    const { readyAfter = 0 } = container.config.understudy ?? {};
    this.#isWarm = readyAfter === 0;
    if (readyAfter > 0 && Number.isFinite(readyAfter)) this.#warmUp(readyAfter);
    this.#run();
  }

  get isReady(): boolean {
    return this.isStarted && this.#isReady && this.#isWarm;
  }

  async #warmUp(milliseconds: number): Promise<void> {
    await sleep(this.#node.manager.clock, milliseconds, this.#node.manager.signal);
    this.#isWarm = true;
    this.#listener.changed();
  }

  async #run(): Promise<void> {
    const { startupProbe, livenessProbe, readinessProbe } = this.#spec;
    for await (const passes of this.#verdicts("Startup", startupProbe)) {
      this.isStarted = passes;
      this.fatal = passes ? undefined : "startup";
      break;
    }
    if (startupProbe) this.#listener.changed();
    if (!this.isStarted) return;
    this.#follow(
      "Liveness",
      livenessProbe,
      (passes) => !passes && !this.fatal && Object.assign(this, { fatal: "liveness" }),
    );
    this.#follow("Readiness", readinessProbe, (passes) => {
      const hasChanged = passes !== this.#isReady;
      this.#isReady = passes;
      return hasChanged;
    });
  }

  async #follow(sort: string, probe: Probe | undefined, note: (passes: boolean) => unknown): Promise<void> {
    for await (const passes of this.#verdicts(sort, probe)) if (note(passes)) this.#listener.changed();
  }

  /** Each result that has come often enough in a row to count. */
  async *#verdicts(sort: string, probe: Probe | undefined): AsyncGenerator<boolean> {
    if (probe === undefined) return;
    const { clock, signal } = this.#node.manager;
    const {
      initialDelaySeconds = 0,
      periodSeconds = 10,
      timeoutSeconds = 1,
      successThreshold = 1,
      failureThreshold = 3,
    } = probe;
    let last = false;
    let run = 0;
    await sleep(clock, this.#container.startedAt + initialDelaySeconds * 1000 - clock.now(), signal);
    for (; !this.#container.ending && !signal.hasFired; await sleep(clock, periodSeconds * 1000, signal)) {
      const failure = await runHandler(this.#node, this.#spec, this.#container, probe, timeoutSeconds * 1000);
      if (failure !== undefined) this.#listener.failed(`${sort} probe failed: ${failure}`);
      run = last === (failure === undefined) ? run + 1 : 1;
      last = failure === undefined;
      if (run >= (last ? successThreshold : failureThreshold)) yield last;
    }
  }
}
