import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { relative } from "node:path";
import { Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { loadConfiguration, runCucumber } from "@cucumber/cucumber/api";
import type { Envelope } from "@cucumber/messages";
import { packageRoot } from "../../common/package-root.ts";
import type { Scenario } from "../selection/catalog.ts";
import type { Plan } from "../selection/plan.ts";

/** Cucumber takes every path for a glob. */
function literal(path: string): string {
  return relative(packageRoot, path).replace(/[[\]*?()!+@{}]/g, (character) =>
    "!]{}".includes(character) ? "?" : `[${character}]`,
  );
}

function sibling(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

const children: ChildProcess[] = [];
subscribe("child_process", (message) => children.push((message as { process: ChildProcess }).process));

/** Cucumber has no way to give a run up. */
export function stopWorkers(): void {
  for (const child of children.splice(0))
    if (child.spawnargs?.some((arg) => arg.includes("run_worker")))
      child
        .removeAllListeners("close")
        .removeAllListeners("exit")
        .on("error", () => {})
        .kill("SIGKILL");
}

/** Runs the plan on Cucumber, and passes on each of its messages. */
export async function execute(
  scenarios: readonly Scenario[],
  plan: Plan,
  { workers, seed }: { workers: number; seed?: number },
  onMessage: (envelope: Envelope) => void,
): Promise<void> {
  // A scenario's cluster then dies young, which costs the collector nothing.
  const env = { ...process.env, NODE_OPTIONS: `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ""}` };
  const environment = { cwd: packageRoot, env, stdout: new Writable({ write: (_chunk, _encoding, done) => done() }) };
  const provided = {
    paths: [...new Set(scenarios.map(({ file }) => literal(file)))],
    import: [literal(sibling("support.js"))],
    plugin: [sibling("filter-plugin.js")],
    pluginOptions: {
      places: Object.keys(plan.scenarios),
      interleaves: seed === undefined && Boolean(plan.target.hasTenants),
    },
    // On a shared cluster even one worker is a process, which can be stopped before the run cleans up.
    parallel: workers > 1 || plan.target.hasTenants ? workers : 0,
    order: seed === undefined ? ("defined" as const) : (`random:${seed}` as const),
    format: ["summary"],
    // As text, since Cucumber copies its parameters for each scenario.
    worldParameters: { plan: JSON.stringify(plan) },
  };
  const { runConfiguration } = await loadConfiguration({ file: false, provided }, environment);
  // A variable in the environment would otherwise have Cucumber upload the run.
  runConfiguration.formats.publish = false;
  await runCucumber(runConfiguration, environment, onMessage);
}
