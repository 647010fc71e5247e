import { Unsupported } from "../../common/errors.ts";
import { isObject, type JsonObject } from "../../common/json.ts";
import { aggregate, parseDuration, quote } from "../core/go-text.ts";
import { StartRefused } from "../core/start-refused.ts";
import type { Extender } from "./extenders.ts";
import type { Plugin } from "./plugin.ts";
import { plugins } from "./plugins/index.ts";

interface PluginSet {
  enabled?: { name: string; weight?: number }[];
  disabled?: { name: string }[];
}

interface ProfileEntry {
  schedulerName?: string;
  percentageOfNodesToScore?: number;
  plugins?: Record<string, PluginSet>;
  pluginConfig?: { name: string; args: JsonObject }[];
}

/** A KubeSchedulerConfiguration. */
interface Configuration {
  parallelism?: number;
  percentageOfNodesToScore?: number;
  podInitialBackoffSeconds?: number;
  podMaxBackoffSeconds?: number;
  profiles?: ProfileEntry[];
  extenders?: Extender[];
}

export interface Profile {
  name: string;
  /** 0 lets the number of nodes decide. */
  percentage: number;
  filters: Plugin[];
  scorers: { plugin: Plugin; weight: number; args: JsonObject }[];
  preempts: boolean;
}

/** Times are in milliseconds. */
export interface SchedulerSettings {
  backoff: { initial: number; longest: number };
  longestInPool: number;
  profiles: Profile[];
  extenders: Extender[];
}

const fields =
  "apiVersion kind parallelism leaderElection clientConnection enableProfiling enableContentionProfiling percentageOfNodesToScore podInitialBackoffSeconds podMaxBackoffSeconds profiles extenders delayCacheUntilActive".split(
    " ",
  );
const pluginNames = [
  ...plugins.map(({ name }) => name),
  "PrioritySort",
  "SchedulingGates",
  "DynamicResources",
  "DefaultPreemption",
  "DefaultBinder",
];

function lacking(what: string): Unsupported {
  return new Unsupported("component-flags", `the reference's scheduler does not implement ${what}`);
}

function problemsOf({
  parallelism = 16,
  percentageOfNodesToScore: percentage = 0,
  podInitialBackoffSeconds: initial = 1,
  podMaxBackoffSeconds: longest = 10,
  profiles = [],
  extenders = [],
}: Configuration): string[] {
  const names = profiles.map(({ schedulerName = "default-scheduler" }) => schedulerName);
  const invalid = (applies: unknown, path: string, value: unknown, why: string): string[] =>
    applies ? [`${path}: Invalid value: ${value}: ${why}`] : [];
  const ranged = (path: string, value = 0): string[] =>
    invalid(!(value >= 0 && value <= 100), path, value, "not in valid range [0-100]");
  return [
    invalid(!(parallelism > 0), "parallelism", parallelism, "should be an integer value greater than zero"),
    ...profiles.map((profile, index) =>
      ranged(`profiles[${index}].percentageOfNodesToScore`, profile.percentageOfNodesToScore),
    ),
    names.flatMap((name, index) =>
      names.indexOf(name) < index ? `profiles[${index}].schedulerName: Duplicate value: ${quote(name)}` : [],
    ),
    ranged("percentageOfNodesToScore", percentage),
    invalid(!(initial > 0), "podInitialBackoffSeconds", initial, "must be greater than 0"),
    invalid(
      !(longest >= initial),
      "podMaxBackoffSeconds",
      longest,
      "must be greater than or equal to PodInitialBackoffSeconds",
    ),
    ...extenders.map(({ prioritizeVerb, weight = 0 }, index) =>
      invalid(
        prioritizeVerb && weight <= 0,
        `extenders[${index}].weight`,
        weight,
        "must have a positive weight applied to it",
      ),
    ),
  ].flat();
}

function profileOf(
  {
    schedulerName = "default-scheduler",
    percentageOfNodesToScore,
    plugins: sets = {},
    pluginConfig = [],
  }: ProfileEntry,
  usual: number,
): Profile {
  const stranger = Object.values(sets)
    .flatMap(({ enabled = [] }) => enabled)
    .find(({ name }) => !pluginNames.includes(name));
  if (stranger)
    throw new StartRefused(
      `initializing profiles: creating profile for scheduler name ${schedulerName}: Plugin ${quote(stranger.name)} does not exist`,
    );
  const tuned = pluginConfig.find(
    ({ name, args }) =>
      name !== "NodeResourcesFit" || /RequestedToCapacityRatio|ignoredResource/.test(JSON.stringify(args)),
  );
  if (tuned) throw lacking(`these arguments of ${tuned.name}`);
  const enabling = (name: string, point: string): { weight?: number } | undefined =>
    sets[point]?.enabled?.find((each) => each.name === name);
  /** An extension point's own lists come before those for all points. */
  const isOn = (name: string, point: string): boolean =>
    enabling(name, point) !== undefined ||
    (!sets[point]?.disabled?.some((each) => [name, "*"].includes(each.name)) &&
      (point === "multiPoint" || isOn(name, "multiPoint")));
  return {
    name: schedulerName,
    percentage: percentageOfNodesToScore ?? usual,
    filters: plugins.filter(({ name, preFilter }) => preFilter && isOn(name, "filter")),
    scorers: plugins
      .filter(({ name, score }) => score && isOn(name, "score"))
      .map((plugin) => ({
        plugin,
        weight: (enabling(plugin.name, "score") ?? enabling(plugin.name, "multiPoint") ?? plugin).weight || 1,
        args: pluginConfig.find(({ name }) => name === plugin.name)?.args ?? {},
      })),
    preempts: isOn("DefaultPreemption", "postFilter"),
  };
}

export function schedulerSettings(given: unknown = {}, flags: readonly string[] = []): SchedulerSettings {
  if (!isObject(given)) throw new StartRefused("the scheduler's configuration is not a map");
  const stranger = Object.keys(given).find((name) => !fields.includes(name));
  if (stranger !== undefined) throw new StartRefused(`strict decoding error: unknown field ${quote(stranger)}`);
  const {
    podInitialBackoffSeconds = 1,
    podMaxBackoffSeconds = 10,
    percentageOfNodesToScore = 0,
    profiles = [{}],
    extenders = [],
  }: Configuration = given;
  const problems = problemsOf(given);
  if (problems.length > 0) throw new StartRefused(aggregate(problems));
  if (extenders.some((extender) => "bindVerb" in extender || "preemptVerb" in extender))
    throw lacking("extenders that bind or preempt");
  let longestInPool = 300_000;
  for (const [name, value = ""] of flags.map((flag) => flag.split("="))) {
    if (name !== "--pod-max-in-unschedulable-pods-duration") throw lacking(String(name));
    longestInPool = parseDuration(value) ?? Number.NaN;
    if (Number.isNaN(longestInPool)) throw new StartRefused(`invalid argument ${quote(value)} for "${name}" flag`);
  }
  return {
    backoff: { initial: podInitialBackoffSeconds * 1000, longest: podMaxBackoffSeconds * 1000 },
    longestInPool,
    profiles: profiles.map((profile) => profileOf(profile, percentageOfNodesToScore)),
    extenders,
  };
}
