import { setTimeout as delay } from "node:timers/promises";
import { lengthened } from "../common/polling.ts";

/** A cluster that fails for less than this has had a blip, and one that fails for longer is lost. */
const longestBlip = 5000;
const pause = 200;

/** Tries until the attempt succeeds, and throws its last error if that takes longer than a blip. */
export async function outlast<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + lengthened(longestBlip);
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() >= deadline) throw error;
    }
    await delay(pause);
  }
}
