import type { Node, Pod, PodAffinityTerm } from "../../core/api.generated.ts";
import { preferred, required } from "../../core/placement.ts";
import { matchesSelector } from "../../core/selectors.ts";
import { final, type Plugin, resolvable, type View } from "../plugin.ts";

/** A number for each topology domain, such as a zone. */
class Tally {
  readonly #byKey = new Map<string, Map<string, number>>();

  get isEmpty(): boolean {
    return this.#byKey.size === 0;
  }

  add(node: Node | undefined, { topologyKey }: PodAffinityTerm, amount = 1): void {
    const domain = node?.metadata.labels?.[topologyKey];
    const domains = this.#byKey.get(topologyKey) ?? new Map();
    if (domain !== undefined) this.#byKey.set(topologyKey, domains.set(domain, (domains.get(domain) ?? 0) + amount));
  }

  /** Of the node's domain under one key, or of all its domains. */
  at({ metadata: { labels = {} } }: Node, only?: string): number {
    let sum = 0;
    for (const [key, domains] of this.#byKey)
      if ((only ?? key) === key && key in labels) sum += domains.get(labels[key] ?? "") ?? 0;
    return sum;
  }
}

function selects(
  term: PodAffinityTerm,
  owner: Pod,
  { metadata: { namespace = "", labels } }: Pod,
  view: View,
): boolean {
  const isInScope =
    term.namespaces || term.namespaceSelector
      ? term.namespaces?.includes(namespace) ||
        matchesSelector(term.namespaceSelector, view.namespaces.get(namespace)?.metadata.labels)
      : namespace === owner.metadata.namespace;
  return isInScope && matchesSelector(term.labelSelector, labels);
}

function forEachPod({ cache }: View, visit: (pod: Pod, node: Node) => void): void {
  for (const { node, pods } of cache.nodes) for (const { pod } of pods) visit(pod, node);
}

/** The pod's preferences, of which those against count less than nothing. */
function wishesOf({ spec: { affinity } }: Pod): [PodAffinityTerm, number][] {
  return [affinity?.podAffinity, affinity?.podAntiAffinity].flatMap((half, isAgainst) =>
    (half?.[preferred] ?? []).map(({ podAffinityTerm, weight }): [PodAffinityTerm, number] => [
      podAffinityTerm,
      isAgainst ? -weight : weight,
    ]),
  );
}

export const podAffinity: Plugin = {
  name: "InterPodAffinity",
  preFilter({ pod }, view) {
    const near = pod.spec.affinity?.podAffinity?.[required] ?? [];
    const far = pod.spec.affinity?.podAntiAffinity?.[required] ?? [];
    const friends = new Tally();
    const foes = new Tally();
    const objectors = new Tally();
    for (const [{ pod: other }, { node }] of view.cache.opinionated)
      for (const term of other.spec.affinity?.podAntiAffinity?.[required] ?? [])
        if (selects(term, other, pod, view)) objectors.add(node, term);
    if (near.length + far.length === 0 && objectors.isEmpty) return undefined;
    const isFriend = (other: Pod): boolean => near.every((term) => selects(term, pod, other, view));
    forEachPod(view, (other, node) => {
      if (isFriend(other)) for (const term of near) friends.add(node, term);
      for (const term of far) if (selects(term, pod, other, view)) foes.add(node, term);
    });
    // The first of a group that wants to be together has nobody to join.
    const isFirst = friends.isEmpty && isFriend(pod);
    return ({ node }) => {
      if (
        !near.every(
          ({ topologyKey }) =>
            topologyKey in (node.metadata.labels ?? {}) && (isFirst || friends.at(node, topologyKey) > 0),
        )
      )
        return final("node(s) didn't match pod affinity rules");
      if (foes.at(node) > 0) return resolvable("node(s) didn't match pod anti-affinity rules");
      return objectors.at(node) > 0
        ? resolvable("node(s) didn't satisfy existing pods anti-affinity rules")
        : undefined;
    };
  },
  helps: (_, { label }) => /Pod(Add|Delete|UpdatePodLabel)$|^Node(Add|UpdateNodeLabel)$/.test(label),
  weight: 2,
  score({ pod }, nodes, view) {
    const tally = new Tally();
    const wishes = wishesOf(pod);
    if (wishes.length > 0)
      forEachPod(view, (other, node) => {
        for (const [term, weight] of wishes) if (selects(term, pod, other, view)) tally.add(node, term, weight);
      });
    for (const [{ pod: other }, { node }] of view.cache.opinionated) {
      for (const term of other.spec.affinity?.podAffinity?.[required] ?? [])
        if (selects(term, other, pod, view)) tally.add(node, term);
      for (const [term, weight] of wishesOf(other)) if (selects(term, other, pod, view)) tally.add(node, term, weight);
    }
    if (tally.isEmpty) return undefined;
    const sums = nodes.map(({ node }) => tally.at(node));
    const least = Math.min(...sums);
    const most = Math.max(...sums);
    return sums.map((sum) => Math.floor((100 * (sum - least)) / (most - least || 1)));
  },
};
