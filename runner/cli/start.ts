import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import type { ClientInfo } from "../../adapters/client.ts";
import { clientNamed, portableName, targetNamed } from "../../adapters/factory.ts";
import { podSecurityLabels } from "../../adapters/namespaces.ts";
import type { Target, TargetInfo } from "../../adapters/target.ts";
import { CannotRun, LeftBehind, messageOf } from "../../common/errors.ts";
import { scaleVariable } from "../../common/polling.ts";
import { concealed } from "../../common/secrets.ts";
import { loadVocabulary } from "../cucumber/vocabulary.ts";
import { findingsOf } from "../reports/findings.ts";
import { type Output, printable } from "../reports/output.ts";
import type { Scenario } from "../selection/catalog.ts";
import { type Obstacle, obstacleOf, type Plan, stepsVariable } from "../selection/plan.ts";
import { valuesOf } from "../selection/tags.ts";
import { namespacesOf, type StartOptions } from "./run-options.ts";

/** A target that has been started, and the client that goes with it. */
export interface Started {
  target: TargetInfo;
  client: ClientInfo;
  plan: Plan;
  obstacles: ReadonlyMap<Scenario, Obstacle | undefined>;
}

export function newRunId(): string {
  return `r${randomBytes(3).toString("hex")}`;
}

/** Loads the adapters and the user's steps, so that a mistake in them shows before anything starts. */
export async function loadAdapters({ target, client, steps = [], timeoutScale }: StartOptions): Promise<Target> {
  // Workers have another working directory.
  for (const name of ["KUBE_BIN", "KUBEBUILDER_ASSETS"])
    if (process.env[name]) process.env[name] = resolve(process.env[name]);
  if (timeoutScale) process.env[scaleVariable] = String(timeoutScale);
  process.env[stepsVariable] = JSON.stringify(steps.map((path) => resolve(path)));
  const adapter = await targetNamed(target);
  if (client !== undefined) await clientNamed(client);
  await loadVocabulary();
  return adapter;
}

/** Starts the target, and says what it is and what it has found. The caller stops it, also where this throws. */
export async function startTarget(
  adapter: Target,
  scenarios: Scenario[],
  options: StartOptions,
  { output, interruption }: { output: Output; interruption: Promise<void> },
): Promise<Started> {
  const runId = options.runId ?? newRunId();
  const namespaces = namespacesOf(options);
  const named = scenarios.flatMap(({ tags }) => [...valuesOf(tags, "requires"), ...valuesOf(tags, "assumes")]);
  const needs = [...new Set([...named, ...options.require])];
  const gates = options.withGates ? [...new Set(scenarios.flatMap(({ tags }) => valuesOf(tags, "gate")))] : [];
  const target = await Promise.race([
    adapter.start({ ...options, runId, namespaces, needs, gates }),
    interruption.then(() => Promise.reject(new CannotRun("interrupted"))),
  ]);
  const clientName = options.client ?? target.defaultClient ?? "reference";
  const client = await (await clientNamed(clientName)).describe();
  const allowsDisruption = options.allowDisruptive ?? false;
  const obstacles = new Map(
    scenarios.map((each) => [each, obstacleOf(each, target, client, allowsDisruption, options.capability)]),
  );
  const place = target.place === undefined ? "" : ` (${target.place}, as run ${runId})`;
  const head = `${scenarios.length} scenarios on target ${target.name} ${target.version}${place}, client ${client.name} ${client.version}`;
  output.write(printable(concealed(`${[head, ...findingsOf(target, [...obstacles.values()])].join("\n")}\n`)));
  const plan: Plan = {
    target,
    adapter: portableName(options.target),
    client: portableName(clientName),
    keepFailed: options.keepFailed ?? false,
    isRecorded: options.record !== undefined,
    allowsDisruption,
    namespaces: { ...namespaces, labels: { ...podSecurityLabels(target.podSecurity), ...namespaces.labels } },
    runId,
    directory: process.cwd(),
    profile: options.profile === "quick" ? "core" : (options.profile ?? "all"),
    required: options.require,
    image: options.image,
    // Other people's adapters and steps may count on having a process to themselves.
    overlaps:
      ["reference", "cluster"].includes(options.target) &&
      ["reference", "kubectl"].includes(clientName) &&
      !options.steps,
  };
  return { target, client, plan, obstacles };
}

/** Returns why the target did not stop, if it did not. What a clean-up has left is only said: it is no verdict. */
export async function stopTarget(adapter: Target, output: Output): Promise<string | undefined> {
  try {
    await adapter.stop();
    return undefined;
  } catch (error) {
    if (!(error instanceof LeftBehind)) return `the target did not stop: ${concealed(messageOf(error))}`;
    output.write(printable(concealed(`\nWarning: ${error.message}\n`)));
    return undefined;
  }
}
