import type { Job, Pod, PodTemplateSpec } from "../core/api.generated.ts";
import { isActive } from "./pod-control.ts";
import { withLabels } from "./template-hash.ts";

const indexKey = "batch.kubernetes.io/job-completion-index";

function indexesOf(pods: Pod[]): number[] {
  return pods.flatMap(({ metadata }) => metadata.annotations?.[indexKey] ?? []).map(Number);
}

/** The status remembers the indexes whose pods are gone. */
function completed({ status }: Job, pods: Pod[]): Set<number> {
  const noted = (status.completedIndexes?.match(/\d+(-\d+)?/g) ?? []).flatMap((range) => {
    const [first = 0, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
  return new Set([...noted, ...indexesOf(pods.filter((pod) => pod.status.phase === "Succeeded"))]);
}

/** Such as `0-2,4,5`: only a run of three or more is a range. */
export function completedIndexes(job: Job, pods: Pod[]): string {
  const runs: number[][] = [];
  for (const index of [...completed(job, pods)].sort((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === index - 1) runs.at(-1)?.push(index);
    else runs.push([index]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join(","))).join(",");
}

export function freeIndexes(job: Job, pods: Pod[], count: number): number[] {
  const taken = new Set([...completed(job, pods), ...indexesOf(pods.filter(isActive))]);
  return Array.from({ length: job.spec.completions ?? 0 }, (_, index) => index)
    .filter((index) => !taken.has(index))
    .slice(0, count);
}

/** A pod learns its index from its name, its hostname, a label, an annotation and a variable. */
export function numbered({ metadata: { name } }: Job, template: PodTemplateSpec, index: number): PodTemplateSpec {
  const mark = { [indexKey]: String(index) };
  const { metadata, spec } = withLabels(template, mark);
  const fieldRef = { apiVersion: "v1", fieldPath: `metadata.labels['${indexKey}']` };
  const variable = { name: "JOB_COMPLETION_INDEX", valueFrom: { fieldRef } };
  const containers = spec.containers?.map((each) => ({ ...each, env: [...(each.env ?? []), variable] })) ?? null;
  return {
    metadata: { ...metadata, annotations: { ...metadata.annotations, ...mark }, generateName: `${name}-${index}-` },
    spec: { ...spec, hostname: `${name}-${index}`, containers },
  };
}
