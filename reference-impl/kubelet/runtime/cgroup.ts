import type { ResourceRequirements } from "../../core/api.generated.ts";
import { amountsOf, figuresOf } from "../../core/pod-resources.ts";

/** In microseconds. */
const period = 100_000;

/** A container's cgroup, in version 2. */
export class Cgroup {
  /** The resources in force. */
  resources: ResourceRequirements;
  readonly #stat = { usage_usec: 0, nr_periods: 0, nr_throttled: 0 };

  constructor(resources: ResourceRequirements) {
    this.resources = resources;
  }

  get memoryLimit(): number | undefined {
    return figuresOf(amountsOf(this.resources.limits)).memory || undefined;
  }

  get #quota(): number | undefined {
    const { cpu } = figuresOf(amountsOf(this.resources.limits));
    return cpu ? Math.max(1000, (cpu * period) / 1000) : undefined;
  }

  /** Accounts for a process that would use a whole period, and returns that period in milliseconds. */
  runFlatOut(): number {
    const granted = Math.min(period, this.#quota ?? period);
    this.#stat.usage_usec += granted;
    this.#stat.nr_periods++;
    this.#stat.nr_throttled += Number(granted < period);
    return period / 1000;
  }

  files(): Record<string, () => string> {
    return {
      "cpu.max": () => `${this.#quota ?? "max"} ${period}\n`,
      "memory.max": () => `${this.memoryLimit ?? "max"}\n`,
      "cpu.stat": () =>
        Object.entries(this.#stat)
          .map((pair) => `${pair.join(" ")}\n`)
          .join(""),
    };
  }
}
