import { scaled } from "../../common/polling.ts";

/** How often a worker says that it is alive, in milliseconds. */
export const heartbeat = 1000;
const underWay = new Set<(error: unknown) => void>();

/** In milliseconds. */
export function stepPatience(): number {
  return scaled(180_000);
}

/** Such an error names no scenario, so it fails each step that could have caused it. */
function failAll(error: unknown): void {
  for (const fail of underWay) fail(error);
}

/** Runs a step, and ends the wait for it when its time is up, or when an error is thrown that nothing catches. */
export function guarded(task: () => unknown): Promise<unknown> {
  const milliseconds = stepPatience();
  let end = (): void => {};
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`the step timed out after ${milliseconds / 1000} s`)),
      milliseconds,
    );
    if (underWay.size === 0) process.on("uncaughtException", failAll);
    underWay.add(reject);
    end = () => {
      clearTimeout(timer);
      underWay.delete(reject);
      if (underWay.size === 0) process.off("uncaughtException", failAll);
    };
    Promise.resolve(task()).then(resolve, reject);
  }).finally(end);
}
