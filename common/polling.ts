import { setTimeout as delay } from "node:timers/promises";

/** Tries until the attempt stops throwing, for something that offers no event to wait on. Then throws its last error. */
export async function poll<T>(
  milliseconds: number,
  attempt: () => Promise<T> | T,
  isFinal = (_: unknown): boolean => false,
): Promise<T> {
  const deadline = Date.now() + milliseconds;
  for (let pause = 5; ; pause = Math.min(pause * 1.5, 50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() >= deadline || isFinal(error)) throw error;
    }
    await delay(pause);
  }
}
