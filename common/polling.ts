import { setTimeout as delay } from "node:timers/promises";
import { Unsupported } from "./errors.ts";

/** The variable by which `--timeout-scale` reaches the workers. */
export const scaleVariable = "KUBE_TCK_TIMEOUT_SCALE";

export function scaled(milliseconds: number): number {
  return Math.ceil(milliseconds * (Number(process.env[scaleVariable]) || 1));
}

/** For the time that a cluster gets to answer at all, which a small `--timeout-scale` must not shorten. */
export function lengthened(milliseconds: number): number {
  return Math.max(milliseconds, scaled(milliseconds));
}

/** A long wait is looked at less often, since each look costs the cluster too. It then ends at most an eighth late. */
function longestPause(waited: number): number {
  return Math.min(Math.max(waited / 8, 50), 250);
}

/** Tries until the attempt stops throwing, for something that offers no event to wait on. Then throws its last error. */
export async function poll<T>(
  milliseconds: number,
  attempt: () => Promise<T> | T,
  isFinal = (_: unknown): boolean => false,
): Promise<T> {
  const start = Date.now();
  const deadline = start + scaled(milliseconds);
  for (let pause = 5; ; pause = Math.min(pause * 1.5, longestPause(Date.now() - start))) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() >= deadline || error instanceof Unsupported || isFinal(error)) throw error;
    }
    await delay(pause);
  }
}
