import type { Counters } from "../core/metrics.ts";
import type { NodeInfo, PodInfo } from "./cache.ts";
import type { Profile } from "./configuration.ts";
import { type Filter, final, type Plugin, type Rejection, type View } from "./plugin.ts";

interface Check {
  plugin: Plugin;
  filter: Filter;
  runs: number;
}

const fewestSought = 100;

/** How many feasible nodes are enough to choose from. */
function soughtOf(nodes: number, percentage: number): number {
  const share = percentage || Math.max(5, 50 - Math.floor(nodes / 125));
  return Math.max(fewestSought, Math.floor((nodes * share) / 100));
}

/** Such as `0/3 nodes are available: 1 Too many pods, 2 Insufficient cpu.` */
export function summaryOf(nodes: number, reasons: string[] | string): string {
  const counts = new Map<string, number>();
  for (const reason of typeof reasons === "string" ? [] : reasons) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const text =
    typeof reasons === "string"
      ? reasons
      : [...counts]
          .map(([reason, count]) => `${count} ${reason}`)
          .sort()
          .join(", ");
  return `0/${nodes} nodes are available:${text && ` ${text}.`}`;
}

/** One try at finding nodes for one pod, by a profile's plugins. */
export class Attempt {
  readonly pod: PodInfo;
  readonly view: View;
  /** By node name. */
  readonly rejections = new Map<string, Rejection>();
  readonly rejectors = new Set<Plugin>();
  /** A rejection of the pod as such, before any node was looked at. */
  refusal: Rejection | undefined;
  /** How many nodes the search looked at. */
  visited = 0;
  readonly #profile: Profile;
  readonly #counters: Counters;
  /** By node name, the pods that have been promised room there and do not rank below this one. */
  readonly #rivals = new Map<string, PodInfo[]>();

  constructor(pod: PodInfo, profile: Profile, view: View, counters: Counters, nominated: Iterable<[PodInfo, string]>) {
    this.pod = pod;
    this.view = view;
    this.#profile = profile;
    this.#counters = counters;
    for (const [other, name] of nominated)
      if (other.uid !== pod.uid && other.priority >= pod.priority)
        this.#rivals.set(name, [...(this.#rivals.get(name) ?? []), other]);
  }

  /** The feasible nodes that a search from the given position finds before it has enough. */
  search(start: number): NodeInfo[] {
    const checks = this.#prepare(true);
    if (!Array.isArray(checks)) {
      this.refusal = checks;
      return [];
    }
    this.#count("Filter");
    const candidates = this.#candidates(checks);
    const feasible: NodeInfo[] = [];
    const sought: number = soughtOf(candidates.length, this.#profile.percentage);
    const promised = this.view.cache.node(this.pod.pod.status.nominatedNodeName);
    if (promised && !this.verdictOn(promised)) return [promised];
    for (; this.visited < candidates.length && feasible.length < sought; this.visited++) {
      const info = candidates[(start + this.visited) % candidates.length] as NodeInfo;
      const rejection = this.#withRivals(info) ?? this.#filter(checks, info);
      if (rejection) this.rejections.set(info.node.metadata.name, rejection);
      else feasible.push(info);
    }
    for (const { plugin, runs } of checks) this.#note("Filter", plugin, runs);
    return feasible;
  }

  /** Looks at one node afresh, for a caller who has changed the cache to see what would be. */
  verdictOn(info: NodeInfo): Rejection | undefined {
    return this.#withRivals(info) ?? this.#afresh(info);
  }

  /** The weighted sum of the plugins' scores, for each node. */
  score(nodes: NodeInfo[]): number[] {
    const totals = nodes.map(() => 0);
    this.#count("Score");
    for (const { plugin, weight, args } of this.#profile.scorers) {
      const scores = plugin.score?.(this.pod, nodes, this.view, args) ?? [];
      for (let index = 0; index < scores.length; index++)
        totals[index] = (totals[index] ?? 0) + weight * (scores[index] ?? 0);
    }
    return totals;
  }

  summary(): string {
    const reasons = this.refusal?.reasons.join(", ") ?? [...this.rejections.values()].flatMap((each) => each.reasons);
    return summaryOf(this.view.cache.nodes.length, reasons);
  }

  #count(point: string): void {
    const labels = { extension_point: point, profile: this.#profile.name, status: "Success" };
    this.#counters.add("scheduler_framework_extension_point_duration_seconds_count", labels);
  }

  #note(point: string, { name }: Plugin, runs: number): void {
    this.#counters.add(
      "scheduler_plugin_evaluation_total",
      { extension_point: point, plugin: name, profile: this.#profile.name },
      runs,
    );
  }

  #prepare(isCounted = false): Check[] | Rejection {
    const checks: Check[] = [];
    for (const plugin of this.#profile.filters) {
      const outcome = plugin.preFilter?.(this.pod, this.view);
      if (isCounted && !plugin.lacksPreFilter) this.#note("PreFilter", plugin, 1);
      if (typeof outcome === "function") checks.push({ plugin, filter: outcome, runs: 0 });
      else if (outcome) return this.#rejected(plugin, outcome);
    }
    return checks;
  }

  #candidates(checks: Check[]): readonly NodeInfo[] {
    const { plugin, filter } = checks.find((check) => check.filter.only) ?? {};
    if (!plugin) return this.view.cache.nodes;
    const rejection = this.#rejected(plugin, final(`node(s) didn't satisfy plugin(s) [${plugin.name}]`));
    return this.view.cache.nodes.filter(
      ({ node: { metadata } }) => filter?.only?.has(metadata.name) || !this.rejections.set(metadata.name, rejection),
    );
  }

  #rejected(plugin: Plugin, rejection: Rejection): Rejection {
    this.rejectors.add(plugin);
    return rejection;
  }

  #filter(checks: Check[], info: NodeInfo): Rejection | undefined {
    for (const check of checks) {
      check.runs++;
      const rejection = check.filter(info);
      if (rejection) return this.#rejected(check.plugin, rejection);
    }
    return undefined;
  }

  #afresh(info: NodeInfo): Rejection | undefined {
    const checks = this.#prepare();
    return Array.isArray(checks) ? this.#filter(checks, info) : checks;
  }

  #withRivals(info: NodeInfo): Rejection | undefined {
    const rivals = this.#rivals.size > 0 && this.#rivals.get(info.node.metadata.name);
    if (!rivals) return undefined;
    for (const rival of rivals) this.view.cache.book(rival, info.node.metadata.name);
    const rejection = this.#afresh(info);
    for (const { uid } of rivals) this.view.cache.release(uid);
    return rejection;
  }
}
