import type { Client } from "../../adapters/client.ts";
import { clientNamed, targetNamed } from "../../adapters/factory.ts";
import type { Target } from "../../adapters/target.ts";
import { messageOf } from "../../common/errors.ts";
import { guarded } from "../../runner/execution/guarded.ts";
import type { Job, Verdict } from "../../runner/execution/job.ts";
import { runScenario } from "../../runner/execution/scenario.ts";
import type { Plan } from "../../runner/selection/plan.ts";
import type { Load } from "./modules.ts";
import type { Sightings } from "./sightings.ts";
import { reportTo, tapReference } from "./taps.ts";
import { configured, workloads } from "./workloads.ts";

/** A scenario, or the name of a workload. */
export type Piece = Job | string;

export type Ending = Pick<Verdict, "status" | "step" | "reason">;

/** Plays pieces on one variant of the reference. */
export class Player {
  readonly #target: Target;
  readonly #client: Client;
  readonly #plan: Plan;

  constructor(load: Load, plan: Plan) {
    this.#target = load<{ target: Target }>("adapters/targets/reference/index").target;
    this.#client = load<{ client: Client }>("adapters/clients/reference/index").client;
    this.#plan = plan;
    tapReference(load);
  }

  /** Has the reference do all that only its first cluster needs. */
  async warmUp(): Promise<void> {
    await guarded(async () => (await this.#target.open(this.#plan.target, { seed: 0 })).close());
  }

  /** Closes the spare ports, which must not pass to a variant with other keys. */
  async leave(): Promise<void> {
    await this.#target.stop();
  }

  async play(piece: Piece, sightings: Sightings | undefined): Promise<Ending> {
    // The runner finds its adapters by name, so the variant takes the place of the bundled ones.
    Object.assign(await targetNamed("reference"), this.#target);
    Object.assign(await clientNamed("reference"), this.#client);
    reportTo(sightings);
    try {
      if (typeof piece === "string") return await this.#work(piece, sightings as Sightings);
      const { status, step, reason } = await runScenario(piece, this.#plan);
      return { status, step, reason };
    } finally {
      reportTo(undefined);
    }
  }

  /** A workload never fails: a client only sees that it broke off. */
  async #work(name: string, sightings: Sightings): Promise<Ending> {
    await guarded(async () => {
      const usual = await this.#target.open(this.#plan.target, { seed: 0 });
      const cluster = await configured(usual).finally(() => usual.close());
      await workloads
        .get(name)?.(cluster, sightings)
        .finally(() => cluster.close());
    }).catch((error) => sightings.note("broke off", messageOf(error)));
    return { status: "passed" };
  }
}
