export const nodes = {
  nodes: "a node that runs pods",
  "known-busybox": "nodes whose image is Debian's build of busybox, or a simulation of it",
  "two-nodes": "two nodes that run pods, and a network between them",
  "host-access": "nodes on which a pod may be privileged, or use the host's namespaces and files",
} as const;

export function nodeCapabilities(count: number): (keyof typeof nodes)[] {
  return (["nodes", "two-nodes"] as const).slice(0, count);
}
