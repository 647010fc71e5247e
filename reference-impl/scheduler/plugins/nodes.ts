import type { Node, PodSpec } from "../../core/api.generated.ts";
import {
  hostPortsOf,
  isAffine,
  matchesTerm,
  portsClash,
  preferred,
  required,
  tolerates,
} from "../../core/placement.ts";
import { type Filter, final, normalised, type Plugin, resolvable } from "../plugin.ts";

const megabyte: number = 1024 * 1024;

/** A plugin whose verdict depends on the Node object alone. An event helps if it turns that verdict. */
function byNode(
  name: string,
  reason: string,
  admits: (spec: PodSpec, node: Node) => boolean,
): Required<Pick<Plugin, "name" | "preFilter" | "helps">> & Plugin {
  const rejection = final(reason);
  return {
    name,
    lacksPreFilter: true,
    preFilter:
      ({ pod }) =>
      ({ node }) =>
        admits(pod.spec, node) ? undefined : rejection,
    helps: ({ pod: { spec } }, { label, node: { before, after } = {} }) =>
      label === "UnschedulablePodUpdatePodToleration" ||
      (after !== undefined && admits(spec, after) && !(before && admits(spec, before))),
  };
}

export const nodeUnschedulable: Plugin = byNode(
  "NodeUnschedulable",
  "node(s) were unschedulable",
  ({ tolerations }, { spec }) =>
    !spec.unschedulable || tolerates(tolerations, { key: "node.kubernetes.io/unschedulable", effect: "NoSchedule" }),
);

export const nodeName: Plugin = byNode(
  "NodeName",
  "node(s) didn't match the requested node name",
  (spec, { metadata }) => (spec.nodeName ?? metadata.name) === metadata.name,
);

export function toleratesNode({ tolerations }: PodSpec, { spec }: Node): boolean {
  return spec.taints?.every((taint) => taint.effect === "PreferNoSchedule" || tolerates(tolerations, taint)) ?? true;
}

export const taintToleration: Plugin = {
  ...byNode("TaintToleration", "node(s) had untolerated taint(s)", toleratesNode),
  weight: 3,
  score({ pod }, nodes) {
    const counts = nodes.map(
      ({ node }) =>
        node.spec.taints?.filter(
          (taint) => taint.effect === "PreferNoSchedule" && !tolerates(pod.spec.tolerations, taint),
        ).length ?? 0,
    );
    return normalised(counts).map((score) => 100 - score);
  },
};

const affine = byNode("NodeAffinity", "node(s) didn't match Pod's node affinity/selector", isAffine);

export const nodeAffinity: Plugin = {
  ...affine,
  lacksPreFilter: false,
  preFilter(info, view) {
    const { nodeSelector, affinity } = info.pod.spec;
    const terms = affinity?.nodeAffinity?.[required]?.nodeSelectorTerms;
    if (!nodeSelector && !terms) return undefined;
    const filter = affine.preFilter(info, view) as Filter;
    const named = terms?.map(({ matchFields = [] }) =>
      matchFields.filter(({ operator }) => operator === "In").map(({ values = [] }) => values),
    );
    if (!named?.length || named.some((lists) => lists.length === 0)) return filter;
    filter.only = new Set(
      named.flatMap((lists) => lists.reduce((both, list) => both.filter((name) => list.includes(name)))),
    );
    return filter.only.size > 0 ? filter : final("pod affinity terms conflict");
  },
  weight: 2,
  score({ pod }, nodes) {
    const wishes = pod.spec.affinity?.nodeAffinity?.[preferred];
    return (
      wishes &&
      normalised(
        nodes.map(({ node }) =>
          wishes.reduce((sum, { weight, preference }) => sum + (matchesTerm(preference, node) ? weight : 0), 0),
        ),
      )
    );
  },
};

export const nodePorts: Plugin = {
  name: "NodePorts",
  preFilter({ ports }) {
    if (ports.length === 0) return undefined;
    const rejection = resolvable("node(s) didn't have free ports for the requested pod ports");
    return ({ pods }) => ([...pods].some((other) => portsClash(ports, other.ports)) ? rejection : undefined);
  },
  helps: ({ ports }, { label, pod }) =>
    label === "NodeAdd" ||
    (label === "AssignedPodDelete" && pod !== undefined && portsClash(ports, hostPortsOf(pod.spec))),
};

export const imageLocality: Plugin = {
  name: "ImageLocality",
  weight: 1,
  score({ pod: { spec } }, nodes, { cache }) {
    if (!nodes.some(({ node }) => node.status.images)) return undefined;
    const sizeOn = ({ status }: Node, image: string): number =>
      status.images?.find(({ names }) => names?.includes(image))?.sizeBytes ?? 0;
    const images = [...(spec.initContainers ?? []), ...spec.containers].map(({ image = "" }) =>
      /:[^/]*$/.test(image) ? image : `${image}:latest`,
    );
    // An image that few nodes have counts for less, or all its pods would crowd there.
    const spreads = images.map(
      (image) => cache.nodes.filter(({ node }) => sizeOn(node, image) > 0).length / cache.nodes.length,
    );
    const least = 23 * megabyte;
    const most = 1000 * megabyte * images.length;
    return nodes.map(({ node }) => {
      const size = images.reduce((sum, image, index) => sum + sizeOn(node, image) * (spreads[index] ?? 0), 0);
      return Math.floor((100 * (Math.min(most, Math.max(least, size)) - least)) / (most - least));
    });
  },
};
