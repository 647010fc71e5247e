import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { relative, sep } from "node:path";
import { Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { type ISupportCodeLibrary, loadConfiguration, loadSupport, runCucumber } from "@cucumber/cucumber/api";
import type { Envelope } from "@cucumber/messages";
import { packageRoot } from "../../common/package-root.ts";
import type { Scenario } from "../selection/catalog.ts";
import type { Plan } from "../selection/plan.ts";
import { exitedInScenario } from "./attachments.ts";
import { sourceOf } from "./sources.ts";

export interface Execution {
  workers: number;
  seed?: number;
  /** Even a single worker is a process of its own. */
  needsProcess: boolean;
}

/** From the package's root and with forward slashes, since Cucumber can neither import nor match a path of Windows. */
function portable(path: string): string {
  return relative(packageRoot, path).replaceAll(sep, "/");
}

/** Cucumber takes every path for a glob. */
function literal(path: string): string {
  return portable(path).replace(/[[\]*?()!+@{}]/g, (character) =>
    "!]{}".includes(character) ? "?" : `[${character}]`,
  );
}

function sibling(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

let support: ISupportCodeLibrary | undefined;
const workers = new Set<ChildProcess>();
let onWorkerLost: ((error: Error) => void) | undefined;

// Cucumber neither hands out its workers nor tells when one is lost.
subscribe("child_process", (message) => {
  const child = (message as { process: ChildProcess }).process;
  child.once("spawn", () => {
    if (!child.spawnargs.some((arg) => arg.includes("run_worker"))) return;
    workers.add(child);
    // Cucumber may still send to a worker that is gone.
    child.on("error", () => {});
    child.once("exit", (code, signal) => {
      const how = code === exitedInScenario ? "by a call of process.exit(0)" : `with ${signal ?? `the code ${code}`}`;
      if (workers.delete(child) && code !== 0) onWorkerLost?.(new Error(`a worker ended ${how}`));
    });
  });
});

/** Cucumber has no way to give a run up. Resolves when the workers are gone, and can send nothing more. */
export async function stopWorkers(): Promise<void> {
  const running = [...workers];
  workers.clear();
  await Promise.all(running.map((child) => child.removeAllListeners("close").kill("SIGKILL") && once(child, "exit")));
}

/** Runs the plan on Cucumber, and passes on each of its messages. Throws as soon as a worker is lost. */
export async function execute(
  scenarios: readonly Scenario[],
  plan: Plan,
  { workers: wanted, seed, needsProcess }: Execution,
  onMessage: (envelope: Envelope) => void,
): Promise<void> {
  const count = Math.min(wanted, scenarios.length);
  // A scenario's cluster then dies young, which costs the collector nothing.
  const env = { ...process.env, NODE_OPTIONS: `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ""}` };
  const environment = { cwd: packageRoot, env, stdout: new Writable({ write: (_chunk, _encoding, done) => done() }) };
  const provided = {
    paths: [...new Set(scenarios.map(({ file }) => literal(sourceOf(file))))],
    import: [literal(sibling("support.js"))],
    plugin: [`./${portable(sibling("filter-plugin.js"))}`],
    pluginOptions: {
      places: Object.keys(plan.scenarios),
      interleaves: seed === undefined && Boolean(plan.target.hasTenants),
    },
    parallel: needsProcess || count > 1 ? count : 0,
    order: seed === undefined ? ("defined" as const) : (`random:${seed}` as const),
    format: ["summary"],
    // As text, since Cucumber copies its parameters for each scenario.
    worldParameters: { plan: JSON.stringify(plan) },
  };
  const { runConfiguration } = await loadConfiguration({ file: false, provided }, environment);
  // A variable in the environment would otherwise have Cucumber upload the run.
  runConfiguration.formats.publish = false;
  // A module is imported only once, so a second attempt would find no steps in it.
  support ??= await loadSupport(runConfiguration, environment);
  const configuration = { ...runConfiguration, support };
  await new Promise((resolve, reject) => {
    onWorkerLost = reject;
    runCucumber(configuration, environment, onMessage).then(resolve, reject);
  });
}
