export const nodes = {
  nodes: "a node that runs pods",
  "two-nodes": "two nodes that run pods, and a network between them",
} as const;

export function nodeCapabilities(count: number): (keyof typeof nodes)[] {
  return (["nodes", "two-nodes"] as const).slice(0, count);
}
