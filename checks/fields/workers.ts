import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { jobOf } from "../../runner/execution/job.ts";
import type { Scenario } from "../../runner/selection/catalog.ts";
import type { Order, Outcome } from "./worker.ts";

/** A scenario that fails spends most of its time waiting. */
export const width: number = availableParallelism() * 2;
/** A controller that cannot see a field may never come to rest. */
const usualPatience = 30_000;
const idle: ChildProcess[] = [];

async function start(): Promise<ChildProcess> {
  const worker = fork(fileURLToPath(new URL("worker.js", import.meta.url)), {
    execArgv: ["--max-semi-space-size=32", "--max-old-space-size=768"],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  const [word] = await Promise.race([once(worker, "message"), once(worker, "exit")]);
  if (word !== "ready") throw new Error("a worker could not start: run dist/checks/fields/worker.js to see why");
  return worker;
}

/** A worker that hangs or dies is replaced. Its scenario has neither passed nor failed. The vocabulary must be loaded. */
export async function perform(
  scenario: Scenario,
  tampering: Omit<Order, "job"> = {},
  patience = usualPatience,
): Promise<Outcome> {
  const worker = idle.pop() ?? (await start());
  const watchdog = setTimeout(() => worker.kill("SIGKILL"), patience);
  const outcome = await new Promise<Outcome | undefined>((resolve) => {
    worker.once("message", resolve).once("exit", () => resolve(undefined));
    worker.send({ job: jobOf(scenario, 1), ...tampering } satisfies Order);
  });
  clearTimeout(watchdog);
  if (outcome) idle.push(worker.removeAllListeners("exit"));
  return outcome ?? { reason: "the reference hung or crashed", milliseconds: patience, sent: [], served: [] };
}

export function dismissWorkers(): void {
  for (const worker of idle.splice(0)) worker.disconnect();
}
