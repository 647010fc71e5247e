/** What a test may add to the bare API server that envtest has. */
export const additions = ["garbage-collection", "namespaces", "pods"] as const;

export type Addition = (typeof additions)[number];

/** Overrides what `kube-tck envtest --with` has chosen. */
export const additionsVariable = "KUBE_TCK_WITH";

export function additionsIn(text: string): Addition[] {
  const names = text.split(",").filter(Boolean) as Addition[];
  const stranger = names.find((name) => !additions.includes(name));
  if (stranger !== undefined) throw new Error(`"${stranger}" is none of ${additions.join(", ")}`);
  return names;
}
