import { type Assumption, unmet } from "../../adapters/assumptions.ts";
import { type ClientInfo, clientCapabilities } from "../../adapters/client.ts";
import { type NamespaceSettings, type TargetInfo, targetCapabilities } from "../../adapters/target.ts";
import { minorOf } from "../../common/versions.ts";
import type { Scenario } from "./catalog.ts";
import { valuesOf } from "./tags.ts";

/** Why a scenario does not run. */
export interface Obstacle {
  reason: string;
  capability?: string;
}

/** What the workers need to know of the run. It is plain data. */
export interface Plan {
  target: TargetInfo;
  /** The adapters, by name or path. */
  adapter: string;
  client: string;
  keepFailed: boolean;
  isRecorded: boolean;
  allowsDisruption: boolean;
  namespaces: NamespaceSettings;
  runId: string;
  directory: string;
  image: string;
  /** The capabilities whose lack is a failure. */
  required: string[];
  profile: "core" | "all";
  /** A worker takes another scenario while those that it has wait. */
  overlaps: boolean;
}

/** The variable by which the paths of `--steps` reach the workers, as JSON. */
export const stepsVariable = "KUBE_TCK_STEPS";

function lacking(
  who: string,
  has: readonly string[],
  needs: string[],
  meanings: Record<string, string>,
): Obstacle | undefined {
  const capability = needs.find((need) => !has.includes(need));
  return capability === undefined
    ? undefined
    : { capability, reason: `${who} lacks ${capability}: ${meanings[capability]}` };
}

function deviating({ deviations = {} }: TargetInfo, assumed: Assumption[]): Obstacle | undefined {
  const name = assumed.find((each) => deviations[each]);
  return name && { reason: unmet(name, deviations[name] as string) };
}

/** A scenario has the tags of its feature and its Rule too. The narrowest count. */
export function limitsOf(tags: readonly string[]): { since?: string; until?: string } {
  const sorted = (name: string): string[] => valuesOf(tags, name).sort((a, b) => minorOf(a) - minorOf(b));
  return { since: sorted("since").at(-1), until: sorted("until")[0] };
}

/** Such as `since 1.34`, where the version is outside a scenario's. `latest` is the newest that a target can behave as. */
export function versionLimitOf(tags: readonly string[], version: string, latest = version): string | undefined {
  const { since, until } = limitsOf(tags);
  if (since && minorOf(latest) < minorOf(since)) return `since ${since}`;
  return until && minorOf(version) > minorOf(until) ? `until ${until}` : undefined;
}

export function obstacleOf(
  { tags, subject, ownCapabilities }: Scenario,
  target: TargetInfo,
  client: ClientInfo,
  allowDisruptive: boolean,
  granted: readonly string[] = [],
): Obstacle | undefined {
  const version = subject === "client" ? (client.kubernetesVersion ?? client.version) : target.version;
  const limit = versionLimitOf(tags, version, (subject !== "client" && target.latestVersion) || version);
  const gate = valuesOf(tags, "gate").find((name) => target.gates?.includes(name));
  if (gate && valuesOf(tags, "until").length > 0) return { reason: `it holds while the feature gate ${gate} is off` };
  if (limit && !gate) return { reason: `it holds ${limit}, and the ${subject} is ${version}` };
  if (tags.includes("@disruptive") && target.hasTenants && !allowDisruptive) {
    return { reason: "it could affect other tenants: pass --allow-disruptive to run it" };
  }
  const meanings = { ...ownCapabilities, ...targetCapabilities, ...clientCapabilities };
  return (
    lacking(`the target ${target.name}`, [...target.capabilities, ...granted], valuesOf(tags, "requires"), meanings) ??
    lacking(
      `the client ${client.name}`,
      [...client.capabilities, ...granted],
      valuesOf(tags, "client-requires"),
      meanings,
    ) ??
    deviating(target, valuesOf(tags, "assumes") as Assumption[])
  );
}
