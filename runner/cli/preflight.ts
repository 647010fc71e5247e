import { CannotRun } from "../../common/errors.ts";
import type { Output } from "../reports/output.ts";
import { select } from "../selection/select.ts";
import { interrupted, runEnclosed } from "./enclosure.ts";
import { checkStartOptions, type StartOptions } from "./run-options.ts";
import { loadAdapters, startTarget, stopTarget } from "./start.ts";

/** `kube-tck preflight`: all that a run does before its first scenario. Returns the exit code. */
export async function preflight(paths: string[], options: StartOptions, output: Output): Promise<number> {
  const adapter = await loadAdapters(options);
  const scenarios = select(paths, options);
  checkStartOptions(options, scenarios);
  const enclosedCode = await runEnclosed(() => adapter.enclosure?.());
  if (enclosedCode !== undefined) return enclosedCode;
  let problem: string | undefined;
  await startTarget(adapter, scenarios, options, { output, interruption: interrupted() }).finally(async () => {
    problem = await stopTarget(adapter, output);
  });
  if (problem) throw new CannotRun(problem);
  return 0;
}
