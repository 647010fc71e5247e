import type { Node, Pod, PodSpec, PodTemplateSpec, Toleration } from "../../core/api.generated.ts";
import { isAffine, required, tolerates } from "../../core/placement.ts";

/** A daemon stays on its node through the troubles that drive other pods off. */
function tolerationsOf({ tolerations = [], hostNetwork }: PodSpec): Toleration[] {
  const troubles = {
    NoExecute: ["not-ready", "unreachable"],
    NoSchedule: ["disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"],
  };
  if (hostNetwork) troubles.NoSchedule.push("network-unavailable");
  const added = Object.entries(troubles).flatMap(([effect, names]) =>
    names.map((name) => ({ key: `node.kubernetes.io/${name}`, operator: "Exists", effect })),
  );
  const isReplaced = (own: Toleration): boolean =>
    added.some(({ key, operator, effect }) => own.key === key && own.operator === operator && own.effect === effect);
  return [...tolerations.filter((own) => !isReplaced(own)), ...added];
}

/** `effects` are those of the taints that count: a running pod is not bothered by NoSchedule. */
export function suits(spec: PodSpec, node: Node, effects: string[]): boolean {
  return (
    (spec.nodeName ?? node.metadata.name) === node.metadata.name &&
    isAffine(spec, node) &&
    (node.spec.taints ?? []).every((taint) => !effects.includes(taint.effect) || tolerates(tolerationsOf(spec), taint))
  );
}

export function pinned({ metadata, spec }: PodTemplateSpec, node: string): PodTemplateSpec {
  const nodeSelectorTerms = [{ matchFields: [{ key: "metadata.name", operator: "In", values: [node] }] }];
  const nodeAffinity = { ...spec.affinity?.nodeAffinity, [required]: { nodeSelectorTerms } };
  return {
    metadata,
    spec: { ...spec, affinity: { ...spec.affinity, nodeAffinity }, tolerations: tolerationsOf(spec) },
  };
}

export function nodeOf({ spec }: Pod): string | undefined {
  return (
    spec.nodeName ?? spec.affinity?.nodeAffinity?.[required]?.nodeSelectorTerms?.[0]?.matchFields?.[0]?.values?.[0]
  );
}
