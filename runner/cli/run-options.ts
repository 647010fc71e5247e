import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { clientCapabilities } from "../../adapters/client.ts";
import { type NamespaceSettings, runLabel, type TargetOptions, targetCapabilities } from "../../adapters/target.ts";
import { CannotRun, messageOf } from "../../common/errors.ts";
import { readRecordings } from "../results/recordings.ts";
import type { Outcome } from "../results/result.ts";
import type { VerdictOptions } from "../results/verdict.ts";
import type { Scenario } from "../selection/catalog.ts";
import type { Selection } from "../selection/select.ts";

/** What `run` and `preflight` both take. */
export interface StartOptions extends Selection, Omit<TargetOptions, "namespaces" | "needs" | "gates"> {
  withGates?: boolean;
  target: string;
  client?: string;
  require: string[];
  /** Those of the features' own capabilities that the target or the client has. */
  capability?: string[];
  allowDisruptive?: boolean;
  /** The file for what the scenarios send and get back. */
  record?: string;
  steps?: string[];
  timeoutScale?: number;
  image: string;
  namespace?: string;
  namespaceLabel?: Record<string, string>;
  namespaceAnnotation?: Record<string, string>;
}

export interface RunOptions extends StartOptions, VerdictOptions {
  workers?: number;
  /** The seed of a random order, or `true` for a new one. */
  shuffle?: number | true;
  /** The result whose failures are to be run again, or `true` for the one in `out`. */
  failed?: string | true;
  failFast?: boolean;
  report?: boolean;
  onOutcome?(outcome: Outcome): void;
}

export function checkStartOptions(
  { target, kubeconfig, context, nodes, require, namespace, namespaceLabel, capability = [], ...rest }: StartOptions,
  scenarios: Scenario[],
): void {
  if (rest.kubernetesVersion && target !== "reference")
    throw new CannotRun("--kubernetes-version needs --target reference");
  if (rest.overTls && target !== "reference") throw new CannotRun("--over-tls needs --target reference");
  if (rest.withGates && target !== "upstream") throw new CannotRun("--with-gates needs --target upstream");
  if (target === "cluster" && nodes !== undefined) throw new CannotRun("--nodes needs --target reference or upstream");
  if (["reference", "upstream"].includes(target) && (kubeconfig ?? context) !== undefined)
    throw new CannotRun("--kubeconfig and --context need --target cluster");
  if (target !== "cluster" && namespace !== undefined) throw new CannotRun("--namespace needs --target cluster");
  if (target !== "cluster" && rest.lockNamespace) throw new CannotRun("--lock-namespace needs --target cluster");
  if (rest.loadImage && !(target === "upstream" && nodes))
    throw new CannotRun("--load-image needs --target upstream and --nodes");
  if (namespaceLabel?.[runLabel] !== undefined) throw new CannotRun(`the label ${runLabel} is the run's own`);
  const own = [...new Set(scenarios.flatMap(({ ownCapabilities = {} }) => Object.keys(ownCapabilities)))];
  const undeclared = capability.find((name) => !own.includes(name));
  if (undeclared !== undefined)
    throw new CannotRun(`--capability ${undeclared}: no area.yaml of the selected features declares it`);
  const known = [...Object.keys({ ...targetCapabilities, ...clientCapabilities }), ...own];
  const unknown = require.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new CannotRun(`unknown capability "${unknown}": choose ${known.join(", ")}`);
}

export function checkResultOptions({ out, expect, updateExpect, failFast, record }: RunOptions): void {
  // A file of another kind is refused now, and not after the run.
  if (record !== undefined && existsSync(record)) readRecordings(record);
  if (updateExpect && expect === undefined) throw new CannotRun("--update-expect needs --expect");
  if (updateExpect && failFast) throw new CannotRun("--update-expect needs a whole run, so leave --fail-fast out");
  try {
    mkdirSync(out, { recursive: true });
    accessSync(out, constants.W_OK);
  } catch (error) {
    throw new CannotRun(`cannot write results to ${out}: ${messageOf(error)}`);
  }
}

export function namespacesOf({
  namespace,
  namespaceLabel = {},
  namespaceAnnotation = {},
}: StartOptions): NamespaceSettings {
  return { labels: namespaceLabel, annotations: namespaceAnnotation, borrowed: namespace };
}
