export const nodes = {
  nodes: "a node that runs pods",
  "two-nodes": "two nodes that run pods, and a network between them",
  "host-access": "nodes on which a pod may be privileged, or use the host's namespaces and files",
} as const;

export function nodeCapabilities(count: number): (keyof typeof nodes)[] {
  return (["nodes", "two-nodes"] as const).slice(0, count);
}
